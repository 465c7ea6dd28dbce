"""What happened while someone was away, cut down to one screen."""

from collections.abc import Iterator
from itertools import dropwhile, groupby
from typing import Self

from tableside.kit import Line, Record
from tableside.table.core import markup
from tableside.table.core.state import AnyTable, Passage
from tableside.table.core.telling import STORY_KEPT
from tableside.table.core.views import story_since
from tableside.table.features.handouts.feature import handout_in
from tableside.table.features.whispers.feature import hearer_of

MOST_SHOWN = 7

# What stays when not everything fits. Among equals, the latest does.
_WEIGHTS = {"ending": 5, "scene": 4, "correction": 3, "plain": 1} | dict.fromkeys(
    ("good", "bad", "story", "cue"), 2
)

_MOMENT, _OWN_WORDS = 3, 2


class Happening(Record):
    line: Line
    weight: int
    who: str = ""
    """Whose own words these are, if anyone's."""
    is_chat: bool = False
    to: str = ""
    """Whom they were whispered to."""


class Recap(Record):
    in_your_name: tuple[Happening, ...]
    """The moves that a bot or someone else made for the reader. None is left out."""
    happenings: tuple[Happening, ...]
    left_out: int
    has_gap: bool
    """Whether still more happened, before the earliest passage that the table keeps in hand."""

    @classmethod
    def of(cls, table: AnyTable, seen: int, reader: int, told: int = 0) -> Self:
        """`seen` is the last passage that their device showed, and `told` its last recap, or 0."""
        moved = next((step.seq for step in reversed(table.steps) if step.by == reader), 0)
        # A page that was left open has shown moves that nobody was there to read.
        since = max(told, min(seen or moved, moved))
        theirs = {p.seq: p for p in _in_the_name_of(table, since, reader)}
        left = max(seen, moved) or min(theirs, default=table.version)
        missed = (p for p in _standing(table, left, reader) if p.seq not in theirs)
        every = [each for passage in missed for each in _happenings(passage)]
        ranked = sorted(range(len(every)), key=lambda place: (every[place].weight, place))
        shown = tuple(every[place] for place in sorted(ranked[-MOST_SHOWN:]))
        for_them = (each for passage in theirs.values() for each in _happenings(passage))
        return cls(
            tuple(each for each, _ in groupby(for_them)),
            shown,
            len(every) - len(shown),
            len(table.story) == STORY_KEPT and table.story[0].seq > left + 1,
        )


def _standing(table: AnyTable, since: int, reader: int) -> list[Passage]:
    passages = story_since(table, since, reader)
    undone = {seq for passage in passages for seq in passage.undoes}
    return [passage for passage in passages if passage.seq not in undone]


def _in_the_name_of(table: AnyTable, since: int, reader: int) -> Iterator[Passage]:
    """With what then befell their character, although that is the GM's move."""
    seats = {seat.number for seat in table.roster.seats if seat.owner == reader}
    passages = dropwhile(lambda each: each.moved_for != reader, _standing(table, since, reader))
    for passage in passages:
        if passage.moved_for == reader or any(line.befalls in seats for line in passage.lines):
            yield passage


def _happenings(passage: Passage) -> Iterator[Happening]:
    if words := markup.plain(passage.narration) or passage.chat:
        yield Happening(
            Line(words, "story"),
            _OWN_WORDS,
            passage.teller,
            not passage.narration,
            hearer_of(passage),
        )
    if handout := handout_in(passage):
        yield Happening(Line(f"{passage.who} hands out “{handout.title}”."), _MOMENT)
    for line in passage.lines:
        if line.tone != "lesson":
            yield Happening(line, max(_WEIGHTS.get(line.tone, 0), _MOMENT if line.moment else 0))
