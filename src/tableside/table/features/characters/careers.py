"""What makes a character the same one under a new name, or at another table."""

from collections.abc import Iterable
from functools import reduce
from hashlib import sha256
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec.structs import asdict, replace

from tableside.kit import GM, Record
from tableside.kit.files import Document
from tableside.kit.growth import COSMETIC
from tableside.kit.text import Name, fold
from tableside.table.core.documents import has_document
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.state import AnyTable, Slice, plot_of
from tableside.table.core.telling import latest_of_each
from tableside.table.features.take_backs.feature import TookBack

MOST_BEHIND = 200


class Career(Record, omit_defaults=True):
    id: Name = ""
    source: Name = ""
    """The table that the character came from."""
    behind: Annotated[tuple[Name, ...], msgspec.Meta(max_length=MOST_BEHIND)] = ()
    """The digests of the sheets that this one takes the place of. The last is how it arrived."""


class Mark(Record):
    seq: int
    seat: int
    career: Career
    chapters: int = 0
    """How many of the table's adventures were over before the character came."""


class Careers(Slice):
    marks: tuple[Mark, ...] = ()


class CareerSet(TableEvent, tag="career_set"):
    is_told = False
    is_talk = True

    seat: int
    career: Career
    chapters: int = 0

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        marks = (*Careers.of(table).marks, Mark(entry.seq, self.seat, self.career, self.chapters))
        return Careers.change(table, marks=latest_of_each(marks, lambda mark: mark.seat))


def mark_of(table: AnyTable, seat: int) -> Mark:
    marks = (mark for mark in reversed(Careers.of(table).marks) if mark.seat == seat)
    return next(marks, None) or Mark(0, seat, Career(f"{table.id}-{seat}"))


def digest(character: Document) -> str:
    return sha256(msgspec.json.encode(character)).hexdigest()[:10]


def character_at(table: AnyTable, seat: int | None, state: object = None) -> Document | None:
    game = table.game
    return None if seat in (None, GM) else game.own_character(game.view(state or table.state, seat))


def own_seat_of(table: AnyTable, person: int | None) -> int | None:
    return next((seat.number for seat in table.roster.seats if seat.owner == person), None)


def character_left(moments: Iterable[AnyTable], person: int) -> Document | None:
    """As they were when this person last gave up a seat. Someone else may have played them since."""
    left = None
    for before, after in pairwise(moments):
        seat = own_seat_of(before, person)
        if seat is not None and own_seat_of(after, person) != seat:
            left = character_at(before, seat) or left
        if before.roster.name(person) and not after.roster.name(person):
            break
    return left


def _arrival(table: AnyTable, seat: int, career: Career, character: Document | None) -> CareerSet:
    was, chapters = mark_of(table, seat), len(plot_of(table.state).campaign.chapters)
    behind = (*career.behind, digest(character))[-MOST_BEHIND:] if character else ()
    career = Career(career.id or f"{table.id}-{seat}-{table.version}", career.source, behind)
    return CareerSet(seat, career, was.chapters if was.career.id == career.id else chapters)


def with_career(table: AnyTable, draft: Draft, career: Career) -> Draft:
    """For a move that gives its seat a character from another table."""
    states = draft.states or [reduce(table.game.evolve, draft.game, table.state)]
    if draft.seat is None or not (character := character_at(table, draft.seat, states[-1])):
        return draft
    return replace(draft, table=[*draft.table, _arrival(table, draft.seat, career, character)])


def is_someone_else(was: Document, now: Document) -> bool:
    changed = {name for name, value in asdict(now).items() if value != getattr(was, name)}
    return fold(was.name) != fold(now.name) and not changed <= {*COSMETIC, "ties"}


def noting_newcomers(
    before: AnyTable, entry: AnyEntry, table: AnyTable
) -> tuple[AnyEntry, AnyTable]:
    """Whoever takes another's place at a person's seat has a career of their own."""
    if not any(map(has_document, entry.game)) or CareerSet in map(type, entry.table):
        return entry, table
    for seat in (seat.number for seat in before.roster.seats if seat.owner):
        was, now = character_at(before, seat), character_at(table, seat)
        if is_someone_else(was, now) if was and now else was or now:
            event = _arrival(before, seat, Career(), now)
            entry, table = replace(entry, table=(*entry.table, event)), event.apply(table, entry)
    return entry, table


def after_take_backs(table: AnyTable, entry: AnyEntry) -> AnyTable:
    for event in entry.table:
        if type(event) is TookBack and (marks := Careers.of(table).marks):
            table = Careers.change(table, marks=tuple(m for m in marks if m.seq < event.to))
    return table
