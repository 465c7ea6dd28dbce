"""Choosing what to say: the most particular line that fits, and that the table has not heard."""

import tomllib
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated
from zlib import crc32

import msgspec

from tableside.kit.lines import Line
from tableside.kit.records import Record
from tableside.kit.story.conditions import Conditions, holds
from tableside.kit.story.slots import fill, slots_in
from tableside.kit.text import Name, Prose, fold

Keys = Annotated[tuple[Name, ...], msgspec.Meta(max_length=12)]
"""People and things that are only remembered here, and so may be named although they are gone."""


class Storyline(Record, omit_defaults=True):
    """Words with slots, such as `{hero}`, for when some conditions hold. `{Hero}` starts a sentence."""

    text: Prose
    when: Conditions = ()
    recalls: Keys = ()


def read_lines(path: Path) -> tuple[Storyline, ...]:
    """A game's own lines. Each key of the file is conditions, joined by commas, for a list of texts."""
    groups = msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, list[str]])
    return tuple(
        Storyline(text, tuple(each.strip() for each in when.split(",")))
        for when, texts in groups.items()
        for text in texts
    )


def identity(text: str) -> int:
    """Of a line as it is written, whoever it is told about. It is stored."""
    return crc32(text.encode())


class Voice:
    """Chooses optional lines at one table. What must be told never goes through it.

    The same moment always gets the same line, so that it can be offered first.
    """

    def __init__(self, heard: Container[int] = (), seed: str = "") -> None:
        self._heard, self._seed = heard, crc32(seed.encode())
        self.told: list[int] = []
        """The identities of the lines that it has chosen."""
        self.facts: Sequence[str] = ()
        """What has happened in the plot."""
        self._slots: Callable[[], Mapping[str, str]] = dict
        self.lessons: Sequence[Storyline] = ()
        self.own_lines: Sequence[Storyline] = ()
        """The adventure's, which come before the game's."""
        self.pack_lines: Sequence[Storyline] = ()
        """These come between the two."""
        self.is_true: Callable[[str], bool] = bool
        """Whether a line names nobody and nothing that is gone."""
        self.narrated = False
        """Whether the move being recounted came with words of its own."""

    def attend(self, facts: Sequence[str], slots: Callable[[], Mapping[str, str]]) -> None:
        """Move on to another moment, with the slots that any line may use in it."""
        self.facts, self._slots = facts, cache(slots)

    def fill(self, text: str, /, **slots: str) -> str:
        return fill(text, {**self._slots(), **slots}) if "{" in text or "}" in text else text

    def say(self, lines: Iterable[Storyline], facts: Iterable[str] = (), /, **slots: str) -> str:
        """The best of these, the adventure's and the packs'. With none left unheard, silence."""
        return self._best([self.own_lines, self.pack_lines, lines], facts, slots)

    def stock(self, lines: Iterable[Storyline], facts: Iterable[str] = (), /, **slots: str) -> str:
        """Like `say`, at a moment that packs have lines for, and adventures do not."""
        return self._best([self.pack_lines, lines], facts, slots)

    def pick(self, lines: Iterable[Storyline], facts: Iterable[str] = (), /, **slots: str) -> str:
        """Like `say`, from these lines alone."""
        return self._best([lines], facts, slots)

    def once(self, text: str, /, **slots: str) -> str:
        """These words, unless the table has heard them lately."""
        return self.pick([Storyline(text)], **slots) if text else ""

    def has_heard(self, text: str) -> bool:
        """Whether the table has been told these words lately, however their slots were filled."""
        return identity(text) in self._heard or identity(text) in self.told

    def teach(self, *facts: str, **slots: str) -> Line:
        """The adventure's lesson for this moment. Like any line, it is dropped if it is empty."""
        return Line(self.pick(self.lessons, facts, **slots), "lesson")

    def _best(
        self, sources: list[Iterable[Storyline]], facts: Iterable[str], slots: dict[str, str]
    ) -> str:
        true = {*self.facts, *map(fold, facts)}
        ranked = sorted(
            (source, -len(line.when), self._lot(line.text), line.text)
            for source, lines in enumerate(sources)
            for line in lines
            if holds(line.when, true) and (line.recalls or self.is_true(line.text))
        )
        for *_, text in ranked:
            needs = map(str.lower, slots_in(text))
            if not self.has_heard(text) and all(slots.get(n, self._slots().get(n)) for n in needs):
                self.told.append(identity(text))
                return self.fill(text, **slots)
        return ""

    def _lot(self, text: str) -> int:
        """An order of its own for each table."""
        return hash((self._seed, identity(text)))
