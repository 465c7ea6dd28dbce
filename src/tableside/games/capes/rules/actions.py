"""Each character has one action a page. Story Tokens buy more."""

from collections.abc import Iterator
from typing import Self

from tableside.games.capes.events import TokensMoved, TurnEnded, TurnSet
from tableside.games.capes.rules.checks import (
    actor,
    actors,
    own_role,
    own_turn,
    require_token,
    token_spent,
    turn_marked,
)
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Move, applies, require


class Pass(Move, tag="pass"):
    """Pass, or end a turn."""

    idle = True

    character: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_turn(view)

    def check(self, view: View) -> None:
        if _is_action(view.board):
            actor(view.board, self.character)

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return map(cls, turn_takers(view.board))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        if _is_action(state):
            return [TurnEnded(actor(state, self.character).character)]
        return [TurnEnded(passed=True)]


class BuyAction(Move, tag="buy_action"):
    lasting = True

    character: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(own_turn(view).offer, "Further actions are bought once every character has acted.")
        require_token(view, "A further action")

    def check(self, view: View) -> None:
        own_role(view.board, view.seat, self.character)

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(role.character) for role in view.board.this_scene.roles_of(view.seat)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        buyer = own_role(state, seat, self.character).character
        return [token_spent(seat), turn_marked(state, offer=False, bought=True, character=buyer)]


def turn_takers(state: State) -> list[int | None]:
    """The characters that this turn could be for, or None if it is the player's own."""
    return [role.character for role in actors(state)] if _is_action(state) else [None]


def _is_action(state: State) -> bool:
    return state.this_scene.phase == "actions" and not state.this_turn.offer


@applies(TokensMoved)
def tokens_moved(state: State, event: TokensMoved) -> State:
    return state.with_purse(event.seat, tokens=state.purse(event.seat).tokens + event.tokens)


@applies(TurnSet)
def _turn_set(state: State, event: TurnSet) -> State:
    return state.with_scene(turn=event.turn)


@applies(TurnEnded)
def _turn_ended(state: State, event: TurnEnded) -> State:
    scene, turn = state.this_scene, state.this_turn
    # The round of buying starts from the Starter, so the free actions before it leave no mark.
    in_round = scene.phase == "claims" or turn.bought or turn.offer
    if event.character is not None:
        state = state.with_role(event.character, has_acted=True)
    return state.with_scene(
        turn=None,
        last_turn=turn.seat if in_round else scene.last_turn,
        passed=(*scene.passed, turn.seat) if event.passed else (),
    )
