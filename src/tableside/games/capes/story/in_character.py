"""Playing a part in an adventure: whom to pick, and which moves keep to its scene."""

from collections.abc import Sequence

from tableside.games.capes.conflicts import Colour, Conflict
from tableside.games.capes.rules.casting import Bring, Create, parts_open
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.staking import BreakAway, Split, StakeDebt
from tableside.games.capes.state import State, View
from tableside.kit import Move


def in_character(view: View, moves: Sequence[Move]) -> list[Move]:
    """The moves that keep to an adventure's scene, so that it ends when its conflicts do."""
    scene = view.board.scene
    if not (scene and scene.parts):
        return list(moves)
    if scene.phase == "casting":
        newcomer = [Bring(number) for number in parts_open(view)[:1]] or Create.offers(view)
        return list(newcomer or moves)
    departures = Introduce | AddExemplarConflict | Bring | Create
    return [
        move
        for move in moves
        if not isinstance(move, departures)
        and _card_of(move) not in scene.waiting
        # Whoever claims a side picks its outcome, so a companion leaves that to people.
        and not (
            isinstance(move, Claim)
            and is_companion(view.board, view.seat, scene.card(move.conflict), move.side)
        )
    ]


def _card_of(move: Move) -> int | None:
    if isinstance(move, Claim | StakeDebt):
        return move.conflict
    return move.spot.conflict if isinstance(move, Roll | Inspire | Split | BreakAway) else None


def is_companion(state: State, seat: int | None, card: Conflict, colour: Colour) -> bool:
    """Whether this is a bot's seat, and a person is on this side of the card."""
    people = state.people()
    allies = (state.this_scene.role(who) for who, side in card.allies if side == colour)
    return seat not in people and any(role.seat in people and not role.has_left for role in allies)


def may_speak(state: State, seat: int | None, *, is_reaction: bool = False) -> bool:
    """Bots have one line between them until a person has had one, and react only in answer."""
    people, last = state.people(), state.this_scene.last_teller
    return seat in people or last in people or not (is_reaction or last)
