"""Any record as labelled facts, for a game that has written no words or pages of its own."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import inspect

from tableside.kit.reading import type_info
from tableside.kit.records import Record
from tableside.kit.seating import Player, name_of


class Fact(Record):
    """A label with its text, or with a row of facts for each record under it."""

    label: str
    text: str = ""
    rows: tuple[tuple["Fact", ...], ...] = ()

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


def facts_of(record: Any, players: Sequence[Player], but: Sequence[str] = ()) -> tuple[Fact, ...]:
    """A fact for each field, with empty text where it holds nothing or is false."""
    return tuple(
        _fact(label_for(field.name), getattr(record, field.name), _is_seat(field.type), players)
        for field in fields_of(record)
        if field.name not in but
    )


def players_in(view: Any) -> Sequence[Player]:
    return getattr(view.board, "players", ())


def public_facts(view: Any) -> tuple[Fact, ...]:
    return facts_of(view.board, players_in(view), but=["players"])


def secret_facts(view: Any) -> tuple[Fact, ...]:
    return facts_of(view, players_in(view), but=["seat", "board"])


def in_a_line(facts: Sequence[Fact]) -> str:
    return ", ".join(f"{fact.label} {fact}" for fact in facts if str(fact))


def as_lines(facts: Sequence[Fact]) -> Iterator[str]:
    for fact in filter(str, facts):
        yield f"{fact.label}: {fact.text}".rstrip()
        yield from (f"  {in_a_line(row)}" for row in fact.rows)


def changes(before: Sequence[Fact], after: Sequence[Fact]) -> Iterator[str]:
    for was, now in zip(before, after, strict=True):
        if now.rows:
            yield from (f"{now.label}: {in_a_line(row)}" for row in now.rows if row not in was.rows)
        elif now != was:
            yield f"{now.label}: {now.text or 'none'}"


def _fact(label: str, value: object, is_seat: bool, players: Sequence[Player]) -> Fact:
    items = value if isinstance(value, tuple | list) else [value]
    if any(isinstance(item, Record) and not has_own_words(item) for item in items):
        return Fact(label, rows=tuple(facts_of(item, players) for item in items))
    return Fact(label, _text(value, is_seat, players))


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
