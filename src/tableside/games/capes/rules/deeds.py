"""A roll or an Inspiration can be one of a card's written deeds. Each is told once."""

from collections.abc import Iterator
from typing import Self

from tableside.games.capes.conflicts import Conflict, Offer, Spot, Tactic
from tableside.games.capes.events import DeedDone
from tableside.games.capes.rules.checks import Few
from tableside.games.capes.state import Role, State, View
from tableside.games.capes.story import wording
from tableside.kit import Event, Move, applies, present, replace, require
from tableside.kit.story import Step
from tableside.kit.text import fold

_AGAIN = ("Next, ", "Then ", "After that, ")
"""So that one player's deeds in a row are no roll call."""


class DeedMove(Move, kw_only=True):
    deed: Few | None = None

    def in_own_words(self) -> Self:
        return replace(self, deed=None)


def open_deeds(view: View, role: Role, spot: Spot, tactic: Tactic) -> Iterator[Offer]:
    """Those that suit this die, the character's own first. "any" is a plain roll of it."""
    card = view.board.this_scene.card(spot.conflict)
    offers = wording.wording_for(view, card).deeds
    for offer in sorted(offers, key=lambda offer: not offer.is_own):
        if role.character in offer.who and offer.move in ("any", _as(card, spot, offer, tactic)):
            yield offer


def _as(card: Conflict, spot: Spot, offer: Offer, tactic: Tactic) -> Tactic:
    if tactic != "any":
        return tactic
    return "up" if card.root(spot.side) == offer.side else "down"


def trait_for(role: Role, offer: Offer) -> str:
    """The trait that a deed takes. Any will do for someone who has the part and not the trait."""
    return next((t.name for t in role.traits if fold(t.name) == fold(offer.trait)), "")


def check_deed(
    view: View, role: Role, spot: Spot, deed: int | None, trait: str = "", tactic: Tactic = "any"
) -> None:
    if deed is None:
        return
    found = (offer for offer in open_deeds(view, role, spot, tactic) if offer.number == deed)
    needed = trait_for(role, present(next(found, None), "That deed is not open for this move."))
    require(not needed or fold(needed) == fold(trait), f"That deed takes “{needed}”.")


def attempt(state: State, role: Role, spot: Spot, deed: int | None, trait: str = "") -> list[Event]:
    if deed is None:
        return []
    card = state.this_scene.card(spot.conflict)
    _, chosen = wording.deeds_of(state, card)[deed - 1]
    is_again = state.this_scene.last_teller == role.seat and card.done
    opener = _AGAIN[len(card.done) % len(_AGAIN)] if is_again else ""
    step = Step(text=chosen.attempt(f"{opener}{{actor}}"), sets=chosen.sets)
    slots = wording.slots(state, card, role.character) | {"trait": trait or "an Inspiration"}
    return [DeedDone(card.id, deed, role.seat), *wording.happen(state, [step], **slots)]


@applies(DeedDone)
def _deed_done(state: State, event: DeedDone) -> State:
    card = state.this_scene.card(event.conflict)
    return state.with_card(replace(card, done=(*card.done, event.deed)), last_teller=event.seat)
