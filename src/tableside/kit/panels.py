"""The parts of a page."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import ClassVar, TypeVar

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed

Board = TypeVar("Board")
T = TypeVar("T")


class Panel(Record):
    """A part of the page, drawn again only when its fields change. Hold just what it shows.

    Its template sees its public attributes by name. Properties are worked out only as it is drawn.
    """

    template: ClassVar[str]
    """A file in the game's `ui/templates`."""


def once_a_board(work: Callable[[Board], T]) -> Callable[[Board], T]:
    """For what all seats see alike: they are served in a row, so the first works it out for all."""
    latest: tuple[Board, T] | None = None

    def shared(board: Board) -> T:
        nonlocal latest
        found = latest
        if not found or found[0] is not board:
            found = latest = (board, work(board))
        return found[1]

    return shared


Sheets = Mapping[str, Callable[..., Panel | None]]


def open_sheet(sheets: Sheets, view: object, address: str) -> Panel | None:
    """An address is a sheet's name and then its arguments, as in `die/3/red`."""
    name, *words = address.split("/")
    sheet = sheets.get(name)
    wanted = list(signature(sheet, eval_str=True).parameters.values())[1:] if sheet else []
    if not sheet or len(words) != len(wanted):
        raise Malformed("There is no such sheet.")
    return sheet(view, *(read(p.annotation, word) for p, word in zip(wanted, words, strict=True)))
