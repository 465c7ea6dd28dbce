"""What makes a character the same one under a new name, or at another table."""

from collections.abc import Collection, Iterable, Iterator
from functools import cache, reduce
from hashlib import sha256
from inspect import isclass
from itertools import pairwise, product
from typing import Annotated, get_args

import msgspec
from msgspec.structs import asdict, fields, replace

from tableside.kit import GM, Record
from tableside.kit.files import Document
from tableside.kit.game import AnyGame
from tableside.kit.growth import COSMETIC
from tableside.kit.portraits import Figure
from tableside.kit.story.campaigns import Chapter
from tableside.kit.text import Name, fold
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


class Careers(Slice):
    marks: tuple[Mark, ...] = ()
    casts: tuple[tuple[str, ...], ...] = ()
    """For each chapter of the campaign, the careers of those who were in it."""


class CareerSet(TableEvent, tag="career_set"):
    is_told = False
    is_talk = True

    seat: int
    career: Career

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        marks = (*Careers.of(table).marks, Mark(entry.seq, self.seat, self.career))
        return Careers.change(table, marks=latest_of_each(marks, lambda mark: mark.seat))


def mark_of(table: AnyTable, seat: int) -> Mark:
    marks = (mark for mark in reversed(Careers.of(table).marks) if mark.seat == seat)
    return next(marks, None) or Mark(0, seat, Career(f"{table.id}-{seat}"))


def digest(character: Document) -> str:
    return sha256(msgspec.json.encode(character)).hexdigest()[:10]


def character_at(table: AnyTable, seat: int | None, state: object = None) -> Document | None:
    game = table.game
    return None if seat in (None, GM) else game.own_character(game.view(state or table.state, seat))


def characters_in_view(game: AnyGame, view: object) -> dict[str, Document]:
    """By name, without any other kind of document."""
    characters = (each for each in game.documents(view) if each.kind == Document.kind)
    return {game.document_name(view, each): each for each in characters}


def own_seat_of(table: AnyTable, person: int | None) -> int | None:
    return next((seat.number for seat in table.roster.seats if seat.owner == person), None)


def is_on_stage(table: AnyTable, seat: int | None) -> bool:
    """Whether a seat's own character is in the story. Their player may have taken another part."""
    game, character = table.game, character_at(table, seat)
    name = character and game.document_name(game.view(table.state, seat), character)
    return any(figure.name == name for figure in game.figures(game.view(table.state, None)))


def chapters_of(table: AnyTable, career: Career) -> tuple[Chapter, ...]:
    chapters = zip(plot_of(table.state).campaign.chapters, Careers.of(table).casts, strict=False)
    return tuple(chapter for chapter, cast in chapters if career.id in cast)


def figures_at_ending(table: AnyTable) -> list[Figure]:
    """Without any character who came too late for the adventure."""
    cast = next(reversed(Careers.of(table).casts), ())
    return [
        each
        for each in table.game.figures(table.game.view(table.state, None))
        if mark_of(table, each.seat or 0).career.id in cast or not is_on_stage(table, each.seat)
    ]


def last_seated(moments: Iterable[AnyTable], people: Collection[int]) -> dict[int, AnyTable]:
    """When each last had a character of their own. Someone else may have played them since."""
    found = {}
    for before, after in pairwise(moments):
        for person in people:
            seat = own_seat_of(before, person)
            if own_seat_of(after, person) != seat and character_at(before, seat):
                found[person] = before
    return found


def character_left(moments: Iterable[AnyTable], person: int) -> Document | None:
    table = last_seated(moments, [person]).get(person)
    return character_at(table, own_seat_of(table, person)) if table else None


def _arrival(table: AnyTable, seat: int, career: Career, character: Document | None) -> CareerSet:
    behind = (*career.behind, digest(character))[-MOST_BEHIND:] if character else ()
    own_id = career.id or f"{table.id}-{seat}-{table.version}"
    return CareerSet(seat, Career(own_id, career.source, behind))


def with_career(table: AnyTable, draft: Draft, career: Career) -> Draft:
    """For a move that gives its seat a character from another table."""
    states = draft.states or [reduce(table.game.evolve, draft.game, table.state)]
    if draft.seat is None or not (character := character_at(table, draft.seat, states[-1])):
        return draft
    return replace(draft, table=[*draft.table, _arrival(table, draft.seat, career, character)])


def is_someone_else(was: Document, now: Document) -> bool:
    changed = {name for name, value in asdict(now).items() if value != getattr(was, name)}
    # A new name can cost one of the `changes` that a character has earned.
    return fold(was.name) != fold(now.name) and not changed <= {*COSMETIC, "ties", "changes"}


def renamings(was: dict[str, Document], now: dict[str, Document]) -> Iterator[tuple[str, str]]:
    """The old and the new name of each character who is still the same one."""
    for old, new in product(was.keys() - now.keys(), now.keys() - was.keys()):
        if type(was[old]) is type(now[new]) and not is_someone_else(was[old], now[new]):
            yield old, new


@cache
def _may_hold_document(kind: type) -> bool:
    """An event that takes a character away holds none, but could."""
    types = (each for field in fields(kind) for each in (field.type, *get_args(field.type)))
    return any(isclass(each) and issubclass(each, Document) for each in types)


def may_change_characters(entry: AnyEntry) -> bool:
    return any(map(_may_hold_document, map(type, entry.game)))


def noting_newcomers(
    before: AnyTable, entry: AnyEntry, table: AnyTable
) -> tuple[AnyEntry, AnyTable]:
    """Whoever takes another's place at a person's seat has a career of their own."""
    if not may_change_characters(entry) or CareerSet in map(type, entry.table):
        return entry, table
    for seat in (seat.number for seat in before.roster.seats if seat.owner):
        was, now = character_at(before, seat), character_at(table, seat)
        if is_someone_else(was, now) if was and now else was or now:
            event = _arrival(before, seat, Career(), now)
            entry, table = replace(entry, table=(*entry.table, event)), event.apply(table, entry)
    return entry, table


def after_entry(table: AnyTable, entry: AnyEntry) -> AnyTable:
    for event in entry.table:
        if type(event) is TookBack and (marks := Careers.of(table).marks):
            table = Careers.change(table, marks=tuple(m for m in marks if m.seq < event.to))
    casts, chapters = Careers.of(table).casts, len(plot_of(table.state).campaign.chapters)
    if len(casts) == chapters:
        return table
    return Careers.change(table, casts=(*casts, _cast(table))[:chapters])


def _cast(table: AnyTable) -> tuple[str, ...]:
    """Of the adventure that has just ended. Someone who has only arrived was too late for it."""
    last_moves = {step.seat: step.seq for step in table.steps}
    marks = (mark_of(table, seat.number) for seat in table.roster.seats)
    return tuple(
        mark.career.id
        for mark in marks
        if last_moves.get(mark.seat) != mark.seq and is_on_stage(table, mark.seat)
    )
