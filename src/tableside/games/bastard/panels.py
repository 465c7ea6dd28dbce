"""What each panel of the page shows."""

from collections import defaultdict

from tableside.games.bastard import moves as m
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.offers import offers, unmet
from tableside.games.bastard.state import Board, View
from tableside.kit.records import Record


class Seat(Record):
    view: View

    def can(self) -> dict[str, list[m.Move]]:
        return by_kind(offers(self.view))

    def unmet(self) -> list[Challenge]:
        return unmet(self.view)


def panels(view: View) -> dict[str, object]:
    return {"board": view.board, "move": Seat(view), "sheets": Sheets(view.seat, view.board)}


class Sheets(Record):
    seat: int | None
    board: Board


def by_kind(moves: list[m.Move]) -> dict[str, list[m.Move]]:
    kinds: dict[str, list[m.Move]] = defaultdict(list)
    for move in moves:
        kinds[move.tag_name()].append(move)
    return kinds
