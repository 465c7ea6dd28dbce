"""What happened while someone was away, cut down to one screen."""

from collections.abc import Iterator
from typing import Self

from tableside.kit import Line, Record
from tableside.kit.refusal import Refusal
from tableside.table import markup
from tableside.table.log.telling import STORY_KEPT
from tableside.table.state import AnyTable, Passage
from tableside.table.views import story_since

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
    happenings: tuple[Happening, ...]
    left_out: int
    has_gap: bool
    """Whether still more happened, before the earliest passage that the table keeps in hand."""

    @classmethod
    def of(cls, table: AnyTable, seen: int, reader: int | None = None) -> Self:
        missed = story_since(table, seen, reader)
        undone = {seq for passage in missed for seq in passage.undoes}
        every = [each for p in missed if p.seq not in undone for each in _happenings(p)]
        if not every:
            raise Refusal("Nothing has happened since you left.")
        ranked = sorted(range(len(every)), key=lambda place: (every[place].weight, place))
        shown = tuple(every[place] for place in sorted(ranked[-MOST_SHOWN:]))
        has_gap = len(table.story) == STORY_KEPT and table.story[0].seq > seen + 1
        return cls(shown, len(every) - len(shown), has_gap)


def _happenings(passage: Passage) -> Iterator[Happening]:
    if words := markup.plain(passage.narration) or passage.chat:
        yield Happening(
            Line(words, "story"), _OWN_WORDS, passage.teller, not passage.narration, passage.to
        )
    if passage.handout:
        yield Happening(Line(f"{passage.who} hands out “{passage.handout.title}”."), _MOMENT)
    for line in passage.lines:
        if line.tone != "lesson":
            yield Happening(line, max(_WEIGHTS.get(line.tone, 0), _MOMENT if line.moment else 0))
