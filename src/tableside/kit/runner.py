"""The one way that a move changes a game, at a table or in the lab."""

from collections.abc import Sequence

from tableside.kit.chance import Chance
from tableside.kit.game import Game, State, View
from tableside.kit.records import Event
from tableside.kit.rules import Move


def play(
    game: Game[State, View], state: State, seat: int, move: Move, chance: Chance
) -> tuple[State, list[Event]]:
    return unfold(game, state, game.decide(state, seat, move, chance), chance)


def unfold(
    game: Game[State, View], state: State, events: Sequence[Event], chance: Chance
) -> tuple[State, list[Event]]:
    """Apply events, then every step that needs nobody."""
    happened: list[Event] = []
    while events:
        for event in events:
            state = game.evolve(state, event)
        happened += events
        events = game.advance(state, chance)
    return state, happened
