"""The page and the notation that a game has until it writes its own."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec import inspect

from tableside.kit import readouts
from tableside.kit.notation import Notation, Slot, Verb, flat_fields
from tableside.kit.panels import Panel
from tableside.kit.reading import bare, type_info
from tableside.kit.readouts import Readout, label_for
from tableside.kit.records import Record
from tableside.kit.rules import Move
from tableside.kit.story.leads import Follow

_ONE_WORD = (inspect.StrType, inspect.IntType, inspect.LiteralType, inspect.BoolType)


class Words(Record):
    """A field of a move that its player may rewrite."""

    name: str
    label: str
    suggested: str
    most: int
    is_prose: bool


class Control(Record):
    label: str
    kind: str
    fixed: dict[str, str]
    words: tuple[Words, ...]


class PlainBoard(Panel):
    template = "plain_board.html"

    readouts: tuple[Readout, ...]


class PlainMoves(Panel):
    template = "plain_moves.html"

    secrets: tuple[Readout, ...]
    controls: tuple[Control, ...]


class PlainSheets(Panel):
    template = "plain_sheets.html"


def plain_panels(view: Any, offers: Sequence[Move]) -> dict[str, Panel | None]:
    return {
        "board": PlainBoard(readouts.public_readouts(view)),
        "move": PlainMoves(
            readouts.secret_readouts(view), tuple(_control(view, m) for m in offers)
        ),
        "sheets": PlainSheets(),
    }


def plain_words(view: Any, move: Move) -> str:
    """A move that its game has no words for: a lead's own text, or else its button's label."""
    if isinstance(move, Follow):
        return next(str(lead.text) for lead in view.plot.leads if lead.scene == move.lead)
    return _control(view, move).label


def _control(view: Any, move: Move) -> Control:
    # Text with a stated limit is a `Name`, `Phrase` or `Prose`. A bare `str` is a key.
    words = {
        field.name: Words(
            field.encode_name,
            label_for(field.name),
            getattr(move, field.name),
            text.max_length,
            "lines" in (getattr(field.type, "extra", None) or {}),
        )
        for field in readouts.fields_of(move)
        if isinstance(text := bare(field.type), inspect.StrType) and text.max_length
    }
    fixed = flat_fields(move)
    for name in ("type", *(each.name for each in words.values())):
        fixed.pop(name, None)
    chosen = readouts.readouts_of(move, readouts.players_in(view), but=list(words))
    choice = str(chosen[0]) if len(chosen) == 1 else readouts.in_a_line(chosen)
    label = str(move) if readouts.has_own_words(move) else f"{label_for(move.tag_name())} {choice}"
    return Control(label.strip(), move.tag_name(), fixed, tuple(words.values()))


def plain_notation(moves: Sequence[type[Move]]) -> Notation:
    """A move's tag and then its fields in order, as in `bid 3 with a wink`."""
    return Notation(moves, [Verb(kind.tag_name(), kind, _slots(kind)) for kind in moves])


def _slots(kind: type[Move]) -> tuple[Slot, ...]:
    info = type_info(kind)
    assert isinstance(info, inspect.StructType)
    simple = list(takewhile(lambda field: isinstance(bare(field.type), _ONE_WORD), info.fields))
    return tuple(
        Slot(field.encode_name, takes="rest" if field is simple[-1] else "one") for field in simple
    )
