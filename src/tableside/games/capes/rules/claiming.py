"""Claiming a side. The first claim on a page is free."""

from collections.abc import Iterator
from typing import Self

from tableside.games.capes.conflicts import Colour, Conflict, Side
from tableside.games.capes.events import Claimed
from tableside.games.capes.rules.checks import (
    Listed,
    on_table,
    own_turn,
    refuse,
    side_on,
    token_spent,
    turn_marked,
)
from tableside.games.capes.state import Scene, State, View
from tableside.kit import Chance, Event, applies, name_of, require


class Claim(Listed, tag="claim"):
    conflict: int
    side: Colour

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_turn(view)
        require(view.board.this_scene.phase == "claims", "Claims are made at the start of a page.")

    def check(self, view: View) -> None:
        card = on_table(view.board.this_scene, self.conflict)
        refuse(_why_no_claim(view, card, side_on(card, self.side)))

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        for card in view.board.this_scene.conflicts:
            for side in card.sides:
                if not _why_no_claim(view, card, side):
                    yield cls(card.id, side.colour)

    def is_lasting(self, view: View) -> bool:
        return not is_claim_free(view.board.this_scene, view.seat)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        cost = [] if is_claim_free(state.this_scene, seat) else [token_spent(seat)]
        return [*cost, Claimed(self.conflict, self.side, seat), turn_marked(state, acted=True)]


def is_claim_free(scene: Scene, seat: int | None) -> bool:
    return seat not in scene.claimed


def could_claim(state: State, seat: int) -> bool:
    """Whether this seat would have a side to claim, on its turn."""
    return any(Claim.candidates(View(seat, state)))


def _why_no_claim(view: View, card: Conflict, side: Side) -> str:
    state, scene, seat = view.board, view.board.this_scene, view.seat
    if side.claimant:
        return f"{name_of(state.players, side.claimant)} has claimed that side."
    if any(other.claimant == seat for other in card.sides):
        return "Nobody claims two sides of one conflict."
    allied = [colour for ally, colour in card.allies if scene.role(ally).seat == seat]
    if allied and side.colour not in allied:
        return "You can claim only a side that one of your characters is allied with."
    if not (is_claim_free(scene, seat) or state.purse(seat).tokens):
        return "A further claim costs a Story Token, and you have none."
    return ""


@applies(Claimed)
def _claimed(state: State, event: Claimed) -> State:
    state = state.with_side(event.conflict, event.side, claimant=event.seat)
    return state.with_scene(claimed=(*state.this_scene.claimed, event.seat))
