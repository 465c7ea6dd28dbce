"""A change to somebody's words, and what it does to the story and to an archive."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from tableside.kit import Record
from tableside.table.core.entries import AnyEntry, TableEvent, WordsKind
from tableside.table.core.state import AnyTable, Mark, Passage, Slice
from tableside.table.core.telling import latest_of_each


class Rewording(Record):
    """Entry `seq` changed the words of passage `of`."""

    seq: int
    of: int
    kind: WordsKind
    text: str
    by_another: bool
    between: tuple[int, ...]

    @property
    def mark(self) -> Mark:
        return "edited" if self.text else "removed" if self.by_another else "withdrawn"


class Edits(Slice):
    recent: tuple[Rewording, ...] = ()
    """For pages that show the words as they were."""
    latest: dict[int, int] = {}
    """Every entry whose words have changed, and the entry that last changed them."""


class Reworded(TableEvent, tag="reworded"):
    """The words of entry `of` now read `text`. With none, they are withdrawn."""

    of: int
    kind: WordsKind
    text: str = ""
    by_another: bool = False
    between: tuple[int, ...] = ()
    """The two people of a whisper."""

    is_told = False
    revises = True

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Edits.change(table, latest=Edits.of(table).latest | {self.of: entry.seq})

    def revise(self, table: AnyTable, seq: int) -> AnyTable:
        """Earlier wordings are forgotten, so that no reader can be given one."""
        change = self.made_at(seq)
        others = (each for each in Edits.of(table).recent if each.of != self.of)
        return replace(
            Edits.change(
                table, recent=latest_of_each((*others, change), lambda each: each.between)
            ),
            story=tuple(reworded(each, change) for each in table.story),
            asides=tuple(reworded(each, change) for each in table.asides),
        )

    def made_at(self, seq: int) -> Rewording:
        return Rewording(seq, self.of, self.kind, self.text, self.by_another, self.between)

    def only_for(self) -> tuple[int, ...]:
        return self.between

    @property
    def takes_room(self) -> bool:  # type: ignore[override]
        return bool(self.text)


def reworded(passage: Passage, change: Rewording) -> Passage:
    if passage.seq != change.of:
        return passage
    if passage.voiced and not change.text:
        passage = replace(passage, speaker=None, voiced=False)
    return replace(
        passage,
        narration=passage.narration and change.text,
        chat=passage.chat and change.text,
        parts=tuple(filter(None, (part.reworded(change.text) for part in passage.parts))),
        changed=change.mark,
    )


def latest_rewordings(entries: Iterable[AnyEntry]) -> dict[int, Reworded]:
    """By the entry whose words they change."""
    return {
        event.of: event for entry in entries for event in entry.table if isinstance(event, Reworded)
    }


def as_it_reads(entry: AnyEntry, latest: Mapping[int, Reworded]) -> AnyEntry:
    """The entry without any words that were edited out or withdrawn."""
    change = latest.get(entry.seq)

    def standing(event: TableEvent) -> TableEvent:
        if isinstance(event, Reworded):
            return replace(event, text=latest[event.of].text)
        return event.reworded(change.text) if change else event

    entry = replace(entry, table=tuple(map(standing, entry.table)))
    if not change:
        return entry
    narration = entry.narration and (change.text or "…")
    return replace(entry, narration=narration, voice=entry.voice if change.text else None)
