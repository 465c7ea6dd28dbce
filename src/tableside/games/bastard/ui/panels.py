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


def panels(view: View) -> dict[str, Panel | None]:
    public = _public(view.board)
    found = {**public, "sheets": column(view, _roll_call(view.board)), "move": None}
    found["stakes"] = stakes(view.board, view.seat)
    if view.seat == GM:
        found |= skipper_panels(view)
    elif view.seat is not None:
        found |= player_panels(view)
        if own := public.get(f"grinder-{view.seat}"):
            found[f"grinder-{view.seat}"] = replace(own, restyle=Restyle().if_legal(view))
    return found


@once_a_board
def _public(board: Board) -> dict[str, Panel | None]:
    names = {member.seat: board.handle(member.seat) for member in board.members}
    staged: dict[str, Panel | None] = {"against": against(board), "spotlight": tallied(board)}
    return board_panels(board, names) | crew_panels(board, names) | staged
