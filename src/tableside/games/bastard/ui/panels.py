"""The page's panels, cut small so that few are drawn again after a move."""

from tableside.games.bastard.rules.restyling import Restyle
from tableside.games.bastard.state import Board, View
from tableside.games.bastard.ui.board import board_panels
from tableside.games.bastard.ui.crew import column, crew_panels, roll_call
from tableside.games.bastard.ui.player import player_panels
from tableside.games.bastard.ui.skipper import skipper_panels
from tableside.games.bastard.ui.stakes import against, stakes, tallied
from tableside.kit import GM, Panel, once_a_board, replace

_roll_call = once_a_board(roll_call)


class Dock(Panel):
    """It has a place for each of a seat's controls."""

    template = "dock.html"


def panels(view: View) -> dict[str, Panel | None]:
    found = _public(view.board) | {"sheets": column(view, _roll_call(view.board))}
    if own := found.get(f"grinder-{view.seat}"):
        found[f"grinder-{view.seat}"] = replace(own, restyle=Restyle().if_legal(view))
    return found | turn_panels(view)


def turn_panels(view: View) -> dict[str, Panel | None]:
    found = _staged(view.board) | {"stakes": stakes(view.board, view.seat), "move": None}
    if view.seat is None:
        return found
    found |= {"move": Dock(), "aftermath": None}
    return found | (skipper_panels(view) if view.seat == GM else player_panels(view))


@once_a_board
def _staged(board: Board) -> dict[str, Panel | None]:
    return {"against": against(board), "spotlight": tallied(board)}


@once_a_board
def _public(board: Board) -> dict[str, Panel | None]:
    names = {member.seat: board.handle(member.seat) for member in board.members}
    return board_panels(board, names) | crew_panels(board, names)
