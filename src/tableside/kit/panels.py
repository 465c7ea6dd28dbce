"""The parts of a page."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import ClassVar

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed


class Panel(Record):
    """A part of the page, drawn again only when its fields change. Hold just what it shows.

    Its template sees its public attributes by name. Properties are worked out only as it is drawn.
    """

    template: ClassVar[str]
    """A file in the game's `ui/templates`."""


Sheets = Mapping[str, Callable[..., Panel | None]]


def open_sheet(sheets: Sheets, view: object, address: str) -> Panel | None:
    """An address is a sheet's name and then its arguments, as in `die/3/red`."""
    name, *words = address.split("/")
    sheet = sheets.get(name)
    wanted = list(signature(sheet, eval_str=True).parameters.values())[1:] if sheet else []
    if not sheet or len(words) != len(wanted):
        raise Malformed("There is no such sheet.")
    return sheet(view, *(read(p.annotation, word) for p, word in zip(wanted, words, strict=True)))
