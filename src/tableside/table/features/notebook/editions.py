"""A note's history: each wording that it has had, who wrote it, and who may read it."""

from collections.abc import Iterator, Sequence

import msgspec

from tableside.kit import Record, present
from tableside.kit.text import fold
from tableside.store.buckets import Buckets, addressed_to
from tableside.store.database import Blob
from tableside.table.core.telling import latest_of_each
from tableside.table.features.notebook.notes import Audience, Note, NoteKind, note_on

BUCKET = "history"
MOST_EDITIONS = 10
"""Of one note by one author, so that nobody's edits push out anyone else's."""


class Edition(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    edition: int
    title: str
    text: str
    kind: NoteKind
    by: int | None
    audience: Audience
    """Who could read it when it was written."""
    as_gm: bool = False
    """Whether it was for the GM. Only those are passed on with a GM's notes."""
    unproven: bool = False
    """Whether it came from a browser that was its author only on someone's word."""

    def blob(self, note: Note) -> Blob:
        """For those who could read it then, and can read the note now."""
        place, body = (bucket_of(note.number), self.edition), msgspec.json.encode(self)
        limits = [set(each) for each in (self.audience, note.audience) if each is not None]
        if not limits:
            return Blob(*place, "table", self.by, body)
        # One that nobody can reach still needs an owner, for an archive to carry it.
        owner, *others = sorted(set.intersection(*limits)) or self.audience or (note.owner or 0,)
        return Blob(*place, addressed_to(others[0]) if others else "me", owner, body)


decode = msgspec.json.Decoder(Edition).decode


def bucket_of(note: int) -> str:
    return f"{BUCKET}:{note}"


def edition_of(note: Note, by: int | None, unproven: bool = False) -> Edition:
    words = note.title, note.text, note.kind
    return Edition(note.edition, *words, by, note.audience, note.readers == "gm", unproven)


def history_of(buckets: Buckets, note: Note) -> list[Edition]:
    """The oldest first. Until its first change, a note is its own only edition."""
    author = note.owner if note.edition == note.number else None
    stored = [decode(blob.body) for blob in buckets.on(bucket_of(note.number))]
    return stored or [edition_of(note, author)]


def edition_on(buckets: Buckets, number: int, edition: int) -> tuple[Note, Edition]:
    note = note_on(buckets, number)
    found = (each for each in history_of(buckets, note) if each.edition == edition)
    return note, present(next(found, None), "This note has no such edition.")


def pruned(history: Sequence[Edition]) -> list[Edition]:
    """The last edition under each title outlives the rest, since links find the note by it."""
    titled = latest_of_each(history, lambda each: fold(each.title), 1)
    kept = {
        each.edition
        for some in (history, list(titled))
        for each in latest_of_each(some, lambda each: (each.by, each.unproven), MOST_EDITIONS)
    }
    return [each for each in history if each.edition in kept]


def titles_of(buckets: Buckets, note: Note) -> list[str]:
    """Its own, and then those that this reader has known it by."""
    history = history_of(buckets, note) if note.number and note.edition != note.number else []
    return list(dict.fromkeys([note.title, *(each.title for each in reversed(history))]))


def once_called(buckets: Buckets, notes: Sequence[Note], name: str) -> Note | None:
    """The note that a link was made to, before it was renamed. The table's own comes first."""
    ranked = sorted(notes, key=lambda note: (note.readers != "table", -note.edition))
    return next(
        (each for each in ranked if fold(name) in map(fold, titles_of(buckets, each))), None
    )


def contributions(note: Note, history: Sequence[Edition]) -> Iterator[Note]:
    """For each author, a private note of the lines that they brought, and did not take out."""
    authors: dict[str, int | None] = {}
    latest: dict[int | None, Edition] = {}
    before: list[str] = []
    for each in history:
        author, lines = each.by or note.owner, each.text.splitlines()
        for line in () if each.unproven else set(before) - set(lines):
            if authors.get(line) == author:
                del authors[line]
        for line in filter(str.strip, lines):
            authors.setdefault(line, author)
        latest[author], before = each, lines
    for author, last in latest.items():
        lines = [x for x in last.text.splitlines() if authors.get(x, author) == author]
        standing = set(lines)
        lines += [line for line, by in authors.items() if by == author and line not in standing]
        if author and (text := "\n".join(lines).strip()):
            yield Note(last.edition, last.title, text, "me", author, last.edition, last.kind, gm=0)
