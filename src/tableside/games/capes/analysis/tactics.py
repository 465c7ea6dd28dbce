"""The best move of each kind that a character has on a card, and the deed that goes with it."""

from collections.abc import Container, Iterator
from typing import TypeVar

from tableside.games.capes.conflicts import FACES, Colour, Conflict, Offer, Spot, Tactic, shared_out
from tableside.games.capes.rules.all_in import AllIn
from tableside.games.capes.rules.deeds import open_deeds, trait_for
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import StakeDebt, staking_choices
from tableside.games.capes.rules.traits import fresh_traits, trait_named
from tableside.games.capes.state import Role, View
from tableside.games.capes.story.wording import wording_for
from tableside.kit import replace

Attempt = Roll | React | Inspire | AllIn
A = TypeVar("A", bound=Attempt)


def trait_to_use(view: View, role: Role, face: int, *, power: bool) -> str:
    """The lowest that will do, of the kind that is wanted if there is one."""
    able = fresh_traits(view.board, role, face)
    return min(able, key=lambda t: (t.super != power, t.rank)).name if able else ""


def best_roll(view: View, role: Role, card: Conflict, colour: Colour, *, up: bool) -> Roll | None:
    """Of our lowest die or, with a power for choice, of the highest of theirs within reach."""
    others = [side for side in card.sides if side.colour != colour]
    side = card.side(colour) if up else max(others, key=lambda side: side.total)
    for at, face in sorted(enumerate(side.dice), key=lambda die: die[1] if up else -die[1]):
        if (up or face > 1) and (trait := trait_to_use(view, role, face, power=not up)):
            move = Roll(Spot(card.id, side.colour, at), trait, role.character, None, face)
            return move.if_legal(view)
    return None


def best_all_in(view: View, role: Role, card: Conflict, colour: Colour) -> AllIn | None:
    """Of our highest die, for the least Debt that allows it."""
    dice = card.side(colour).dice
    face = max(dice)
    if face < 2 or not (trait := trait_to_use(view, role, face // 2, power=False)):
        return None
    move = AllIn(Spot(card.id, colour, dice.index(face)), trait, 0, None, role.character, face)
    wagers = staking_choices(view.board, card, role.character)
    stakes = sorted((m for m in wagers if isinstance(m, StakeDebt)), key=lambda m: m.debt)
    moves = (move, *(replace(move, debt=stake.debt, drive=stake.drive) for stake in stakes))
    return next((each for each in moves if each.if_legal(view)), None)


def best_inspiration(view: View, role: Role, card: Conflict, colour: Colour) -> Inspire | None:
    """The lowest that takes the lead, or else the one that does most."""

    def lead(move: Inspire) -> int:
        return card.with_die(move.spot, move.rank).lead(colour)

    helpful = [
        move
        for move in Inspire.offers(view)
        if (move.spot.conflict, move.character) == (card.id, role.character)
        and lead(move) > card.lead(colour)
    ]
    return max(helpful, key=lambda move: (min(lead(move), 1), -move.rank), default=None)


def leads_after(card: Conflict, colour: Colour, move: Attempt) -> list[int]:
    """Our lead after each of the faces that the move is as likely to give."""
    assert move.spot
    spot = move.spot
    if isinstance(move, AllIn):
        pieces = shared_out(card.side(spot.side).dice[spot.die], 2)
        card, spot = card.with_die(spot, *pieces), move.roll.spot
    faces = [move.rank] if isinstance(move, Inspire) else FACES
    return [card.with_die(spot, face).lead(colour) for face in faces]


def as_deeds(
    view: View, move: A, colour: Colour, taken: Container[int] = (), *, same_cost: bool = False
) -> Iterator[A]:
    """The move as each deed that it could be for this side, with the trait that the deed takes."""
    assert move.spot and move.character
    state = view.board
    role, side = (
        state.this_scene.role(move.character),
        state.this_scene.card(move.spot.conflict).root(colour),
    )
    kinds: dict[type, Tactic] = {AllIn: "stake", Inspire: "inspiration"}
    offers = open_deeds(view, role, move.spot, kinds.get(type(move), "any"))
    # One that would do for any move is kept for the moves that have none of their own.
    for offer in sorted(offers, key=lambda offer: offer.move == "any"):
        if offer.side != side or offer.number in taken:
            continue
        deed = replace(move, deed=offer.number)
        if trait := trait_for(role, offer):
            if isinstance(move, Inspire):
                continue
            was, now = (trait_named(state, role, name).super for name in (move.trait, trait))
            if same_cost and was != now:
                continue
            deed = replace(deed, trait=trait)
        if deed.if_legal(view):
            yield deed


def offer_of(view: View, move: Attempt) -> Offer | None:
    if not (move.spot and move.deed):
        return None
    offers = wording_for(view, view.board.this_scene.card(move.spot.conflict)).deeds
    return next((offer for offer in offers if offer.number == move.deed), None)
