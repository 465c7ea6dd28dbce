"""Any record as labelled readouts, for a game that has written no words or pages of its own."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect

from tableside.kit.reading import type_info
from tableside.kit.records import Record
from tableside.kit.seating import Player, name_of


class Readout(Record):
    """A label with its text, or with a row of readouts for each record under it."""

    label: str
    text: str = ""
    rows: tuple[tuple["Readout", ...], ...] = ()

    def __str__(self) -> str:
        return self.text or "; ".join(map(in_a_line, self.rows))


def label_for(name: str) -> str:
    return name.replace("_", " ").capitalize()


def fields_of(record: Any) -> tuple[inspect.Field, ...]:
    kind: type = type(record)
    info = type_info(kind)
    return info.fields if isinstance(info, inspect.StructType) else ()


def has_own_words(record: object) -> bool:
    return type(record).__str__ is not object.__str__


def readouts_of(
    record: Any, players: Sequence[Player], but: Sequence[str] = ()
) -> tuple[Readout, ...]:
    """A readout for each field, with empty text where it holds nothing or is false."""
    return tuple(
        _readout(label_for(field.name), getattr(record, field.name), _is_seat(field.type), players)
        for field in fields_of(record)
        if field.name not in but
    )


def players_in(view: Any) -> Sequence[Player]:
    return getattr(view.board, "players", ())


def public_readouts(view: Any) -> tuple[Readout, ...]:
    return readouts_of(view.board, players_in(view), but=["players"])


def secret_readouts(view: Any) -> tuple[Readout, ...]:
    return readouts_of(view, players_in(view), but=["seat", "board"])


def in_a_line(readouts: Sequence[Readout]) -> str:
    return ", ".join(f"{readout.label} {readout}" for readout in readouts if str(readout))


def as_lines(readouts: Sequence[Readout]) -> Iterator[str]:
    for readout in filter(str, readouts):
        yield f"{readout.label}: {readout.text}".rstrip()
        yield from (f"  {in_a_line(row)}" for row in readout.rows)


def changes(before: Sequence[Readout], after: Sequence[Readout]) -> Iterator[str]:
    for was, now in zip(before, after, strict=True):
        if now.rows:
            yield from (f"{now.label}: {in_a_line(row)}" for row in now.rows if row not in was.rows)
        elif now != was:
            yield f"{now.label}: {now.text or 'none'}"


def _readout(label: str, value: object, is_seat: bool, players: Sequence[Player]) -> Readout:
    items = value if isinstance(value, tuple | list) else [value]
    if any(isinstance(item, Record) and not has_own_words(item) for item in items):
        return Readout(label, rows=tuple(readouts_of(item, players) for item in items))
    return Readout(label, _text(value, is_seat, players))


def _text(value: object, is_seat: bool, players: Sequence[Player]) -> str:
    match value:
        case None | False:
            return ""
        case True:
            return "✓"
        case int() if is_seat:
            return name_of(tuple(players), value)
        case tuple() | list():
            return ", ".join(_text(item, is_seat, players) or "–" for item in value)
        case dict():
            return ", ".join(f"{key} {_text(item, False, players)}" for key, item in value.items())
    return str(value)


def _is_seat(info: inspect.Type) -> bool:
    match info:
        case inspect.Metadata():
            return "seat" in (info.extra or {}) or _is_seat(info.type)
        case inspect.UnionType():
            return any(map(_is_seat, info.types))
        case inspect.CollectionType():
            return _is_seat(info.item_type)
    return False
