"""The one way that a move changes a game, at a table or in the lab."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from tableside.core.chance import Chance
from tableside.core.game import Event, Game, Move, State, View


def play(
    game: Game[State, View, Move, Event], state: State, seat: int, move: Move, chance: Chance
) -> tuple[State, list[Event]]:
    return unfold(game, state, game.decide(state, seat, move, chance), chance)


def by_kind(moves: Iterable[Move]) -> dict[str, list[Move]]:
    """Moves by their tag. A kind that is not there is an empty list."""
    kinds: dict[str, list[Move]] = defaultdict(list)
    for move in moves:
        kinds[move.__struct_config__.tag].append(move)  # type: ignore[attr-defined]
    return kinds


def unfold(
    game: Game[State, View, Move, Event], state: State, events: Sequence[Event], chance: Chance
) -> tuple[State, list[Event]]:
    """Apply events, then every step that needs nobody."""
    happened: list[Event] = []
    while events:
        for event in events:
            state = game.evolve(state, event)
        happened += events
        events = game.advance(state, chance)
    return state, happened
