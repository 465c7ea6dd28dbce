"""What makes a character the same one under a new name, or at another table."""

from functools import reduce
from hashlib import sha256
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
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable, Slice, plot_of
from tableside.table.features.take_backs.feature import TookBack

MOST_BEHIND = 200
_MARKS_KEPT = 200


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

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was = mark_of(table, self.seat)
        before = len(plot_of(table.state).campaign.chapters)
        chapters = was.chapters if was.career.id == self.career.id else before
        marks = (*Careers.of(table).marks, Mark(entry.seq, self.seat, self.career, chapters))
        return Careers.change(table, marks=marks[-_MARKS_KEPT:])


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


def _character_after(table: AnyTable, draft: Draft) -> Document | None:
    states = draft.states or [reduce(table.game.evolve, draft.game, table.state)]
    return character_at(table, draft.seat, states[-1])


def with_career(table: AnyTable, draft: Draft, career: Career) -> Draft:
    """For a move that has just given its seat this character."""
    character = _character_after(table, draft)
    if draft.seat is None or not character:
        return draft
    behind = (*career.behind, digest(character))[-MOST_BEHIND:]
    career = Career(career.id or f"{table.id}-{draft.seat}-{table.version}", career.source, behind)
    return replace(draft, table=[*draft.table, CareerSet(draft.seat, career)])


def _is_someone_else(was: Document, now: Document) -> bool:
    changed = {name for name, value in asdict(now).items() if value != getattr(was, name)}
    return fold(was.name) != fold(now.name) and not changed <= {*COSMETIC, "ties"}


def noting_newcomers(asking: Asking, draft: Draft) -> Draft:
    """Whoever takes another's place at a seat has a career of their own."""
    table = asking.table
    if draft.seat is None or not any(map(has_document, draft.game)):
        return draft
    if any(type(event) is CareerSet for event in draft.table):
        return draft
    was, now = character_at(table, draft.seat), _character_after(table, draft)
    is_new = now and (not was or _is_someone_else(was, now))
    return with_career(table, draft, Career()) if is_new else draft


def after_take_backs(table: AnyTable, entry: AnyEntry) -> AnyTable:
    for event in entry.table:
        if type(event) is TookBack and (marks := Careers.of(table).marks):
            table = Careers.change(table, marks=tuple(m for m in marks if m.seq < event.to))
    return table
