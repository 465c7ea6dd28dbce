"""Choosing what to say: the most particular line that fits, and that the table has not heard."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from zlib import crc32

import msgspec

from tableside.kit.records import Record
from tableside.kit.story.conditions import Conditions, holds
from tableside.kit.text import Prose, fold

SLOT = re.compile(r"\{([^{}]{1,40})\}")
_SHORTEST_TELLTALE = 12


class Storyline(Record, omit_defaults=True):
    """Words with slots, such as `{hero}`, for when some conditions hold. `{Hero}` starts a sentence."""

    text: Prose
    when: Conditions = ()


def read_lines(path: Path) -> tuple[Storyline, ...]:
    """A game's own lines. Each key of the file is conditions, joined by commas, for a list of texts."""
    groups = msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, list[str]])
    return tuple(
        Storyline(text, tuple(each.strip() for each in when.split(",")))
        for when, texts in groups.items()
        for text in texts
    )


@lru_cache(maxsize=4096)
def _parts(text: str) -> tuple[frozenset[str], str]:
    """A line's slots, and the longest stretch of it that is the same whoever it is about."""
    pieces = SLOT.split(text)
    return frozenset(map(str.lower, pieces[1::2])), max(pieces[::2], key=len)


class Voice:
    """Speaks at one table. The same moment always gets the same line, so it can be offered first."""

    def __init__(self, heard: Sequence[str] = (), seed: str = "") -> None:
        self._heard, self._seed = heard, crc32(seed.encode())
        self.facts: Sequence[str] = ()
        """What has happened in the plot."""
        self.slots: Mapping[str, str] = {}
        """Those that any line may use."""
        self.own_lines: Sequence[Storyline] = ()
        """The adventure's, which come before the game's."""
        self.narrated = False
        """Whether the move being recounted came with words of its own."""

    @cached_property
    def _memory(self) -> str:
        return "\n".join(self._heard)

    def fill(self, text: str, /, **slots: str) -> str:
        known = {**self.slots, **slots}

        def word(slot: re.Match[str]) -> str:
            found = known.get(slot[1].lower(), slot[0])
            return found[:1].upper() + found[1:] if slot[1][0].isupper() else found

        return SLOT.sub(word, text)

    def say(self, lines: Iterable[Storyline], facts: Iterable[str] = (), /, **slots: str) -> str:
        """The best of these lines and the adventure's. With none left unheard, silence."""
        return self._best([self.own_lines, lines], facts, slots)

    def pick(self, lines: Iterable[Storyline], facts: Iterable[str] = (), /, **slots: str) -> str:
        """Like `say`, from these lines alone."""
        return self._best([lines], facts, slots)

    def once(self, text: str, /, **slots: str) -> str:
        """These words, unless the table has heard them lately."""
        return self.pick([Storyline(text)], **slots) if text else ""

    def _best(
        self, sources: list[Iterable[Storyline]], facts: Iterable[str], slots: dict[str, str]
    ) -> str:
        true = {*self.facts, *map(fold, facts)}
        known = {name for name, word in {**self.slots, **slots}.items() if word}
        ranked = sorted(
            (source, -len(line.when), self._lot(line.text), line.text)
            for source, lines in enumerate(sources)
            for line in lines
            if holds(line.when, true) and _parts(line.text)[0] <= known
        )
        for *_, text in ranked:
            words, telltale = self.fill(text, **slots), _parts(text)[1]
            if (telltale if len(telltale) >= _SHORTEST_TELLTALE else words) not in self._memory:
                self._memory += f"\n{words}"
                return words
        return ""

    def _lot(self, text: str) -> int:
        """An order of its own for each table."""
        return hash((self._seed, crc32(text.encode())))
