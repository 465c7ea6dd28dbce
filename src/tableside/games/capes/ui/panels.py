"""The page's panels, cut small so that few are drawn again after a move."""

from tableside.games.capes.state import View
from tableside.games.capes.ui.board import board_panels
from tableside.games.capes.ui.cast import cast_panels
from tableside.games.capes.ui.move import move_panels
from tableside.games.capes.ui.stakes import stakes
from tableside.kit import Panel


def panels(view: View) -> dict[str, Panel | None]:
    return turn_panels(view) | board_panels(view.board) | cast_panels(view)


def turn_panels(view: View) -> dict[str, Panel | None]:
    return {"stakes": stakes(view), **move_panels(view)}
