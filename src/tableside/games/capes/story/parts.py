"""Playing a part in an adventure: whom to pick, and which moves keep to its scene."""

from collections.abc import Sequence

from tableside.games.capes.rules.casting import Bring, Create, parts_open
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.state import View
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
    return [move for move in moves if not isinstance(move, departures)]
