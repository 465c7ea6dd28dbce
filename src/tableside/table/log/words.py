"""People's own words in the story: whispers, and what is edited or withdrawn later."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from tableside.table.log import entries as e
from tableside.table.state import AnyTable, Passage, Rewording

WHISPERS_KEPT = 60
"""For each two people, so that no whisper pushes out anyone else's."""
REWORDINGS_KEPT = 60

Private = TypeVar("Private", Passage, Rewording)


def with_whisper(table: AnyTable, entry: e.AnyEntry, event: e.Whispered) -> AnyTable:
    name = table.roster.name
    told = Passage(
        entry.seq,
        entry.at,
        name(event.by),
        chat=event.text,
        by=event.by,
        between=event.between,
        to=name(event.to),
    )
    return replace(table, whispers=_latest((*table.whispers, told), WHISPERS_KEPT))


def with_rewording(table: AnyTable, seq: int, event: e.Reworded) -> AnyTable:
    """Earlier wordings are forgotten, so that no reader can be given one."""
    change = Rewording(seq, event.of, event.kind, event.text, event.by_another, event.between)
    others = (each for each in table.rewordings if each.of != event.of)
    return replace(
        table,
        story=tuple(reworded(each, change) for each in table.story),
        whispers=tuple(reworded(each, change) for each in table.whispers),
        rewordings=_latest((*others, change), REWORDINGS_KEPT),
    )


def reworded(passage: Passage, change: Rewording) -> Passage:
    if passage.seq != change.of:
        return passage
    if not change.text:
        speaker = None if passage.voiced else passage.speaker
        passage = replace(passage, speaker=speaker, voiced=False, likeness="")
        passage = replace(passage, handout=None, picture="")
    return replace(
        passage,
        narration=passage.narration and change.text,
        prose=passage.prose and change.text,
        chat=passage.chat and change.text,
        handout=passage.handout and replace(passage.handout, text=change.text),
        changed=change.mark,
    )


def latest_rewordings(entries: Iterable[e.AnyEntry]) -> dict[int, e.Reworded]:
    """By the entry whose words they change."""
    return {
        event.of: event
        for entry in entries
        for event in entry.table
        if isinstance(event, e.Reworded)
    }


def as_read_by(
    entries: Iterable[e.AnyEntry], reader: int, latest: Mapping[int, e.Reworded]
) -> Iterator[e.AnyEntry]:
    """A log without other people's whispers, or any words that were edited out or withdrawn."""

    def standing(seq: int, text: str) -> str:
        return text and (latest[seq].text or "…") if seq in latest else text

    def as_read(seq: int, event: e.TableEvent) -> e.TableEvent:
        match event:
            case e.Whispered() | e.Reworded() if event.between and reader not in event.between:
                return e.NotebookChanged()
            case e.Reworded():
                return replace(event, text=latest[event.of].text)
            case e.Said() | e.Whispered() | e.ModelTold():
                return replace(event, text=standing(seq, event.text))
            case e.HandedOut() if seq in latest:
                return replace(event, title=event.title if latest[seq].text else "…", text="…")
        return event

    return (
        replace(
            entry,
            narration=standing(entry.seq, entry.narration),
            voice=None if entry.seq in latest and not latest[entry.seq].text else entry.voice,
            table=tuple(as_read(entry.seq, event) for event in entry.table),
        )
        for entry in entries
    )


def _latest(things: Sequence[Private], most: int) -> tuple[Private, ...]:
    seen = Counter[tuple[int, ...]]()
    kept = []
    for each in reversed(things):
        seen[each.between] += 1
        if seen[each.between] <= most:
            kept.append(each)
    return tuple(reversed(kept))
