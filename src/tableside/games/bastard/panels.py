"""What each panel of the page shows."""

from tableside.core.records import Record
from tableside.core.runner import by_kind
from tableside.games.bastard import moves as m
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.offers import offers, unmet
from tableside.games.bastard.state import Board, View


class Seat(Record, frozen=True):
    view: View

    def can(self) -> dict[str, list[m.Move]]:
        return by_kind(offers(self.view))

    def unmet(self) -> list[Challenge]:
        return unmet(self.view)


def panels(view: View) -> dict[str, object]:
    return {"board": view.board, "move": Seat(view), "sheets": Sheets(view.seat, view.board)}


class Sheets(Record, frozen=True):
    seat: int | None
    board: Board
