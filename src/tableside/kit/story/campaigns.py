"""What lasts from one adventure to the next. The players saw it all happen, so it is public."""

from collections.abc import Container, Iterable, Sequence
from typing import Literal, Self

from msgspec.structs import replace

from tableside.kit.records import Record
from tableside.kit.story.conditions import Conditions, holds
from tableside.kit.text import Name, Phrase, fold

PAST = "past:"
MOST_MEMORIES = 200
PARTS_REMEMBERED = 120
Pronouns = Literal["they", "she", "he"]
_FORMS = {"they": ("them", "their"), "she": ("her", "her"), "he": ("him", "his")}
TIE_SLOTS = ("lead", "dear", "dread", "they", "them", "their")


class Ties(Record, omit_defaults=True):
    """What a story can use of a character."""

    dear: Name = ""
    """The name of someone whom they care about."""
    dread: Name = ""
    """Something that they fear, such as "deep water"."""
    pronouns: Pronouns = "they"

    @property
    def fear(self) -> str:
        """The dread as part of a sentence, without a full stop that was typed after it."""
        return self.dread.rstrip(". ")


class Star(Record):
    """The player's character whom an adventure is about."""

    name: str
    ties: Ties = Ties()

    @property
    def slots(self) -> dict[str, str]:
        ties = self.ties
        them, their = _FORMS[ties.pronouns]
        dear, dread = ties.dear or "Robin", ties.fear or "the dark"
        words = (self.name, dear, dread, ties.pronouns, them, their)
        return dict(zip(TIE_SLOTS, words, strict=True))


class Memory(Record, omit_defaults=True):
    """Later adventures read it as the fact `past:KEY`."""

    key: Name
    text: Phrase = ""
    """As the players would put it. An adventure that gives none has the campaign forget it."""
    when: Conditions = ()
    """In an adventure, it is kept if these hold at the ending."""


class Chapter(Record, omit_defaults=True):
    """An adventure that was played to an ending."""

    key: str
    title: str
    ending: str
    won: bool
    endings: int = 0
    """How many it has."""


class Campaign(Record, omit_defaults=True):
    chapters: tuple[Chapter, ...] = ()
    memories: tuple[Memory, ...] = ()
    parts: tuple[str, ...] = ()
    """Those of the generated adventures that it has begun, the latest last."""

    @property
    def facts(self) -> list[str]:
        return [PAST + fold(memory.key) for memory in self.memories]

    def without(self, written: Iterable[Memory]) -> Self:
        """Less what an adventure with these `memories` can have left."""
        own = {fold(each.key) for each in written if each.text}
        return replace(self, memories=tuple(m for m in self.memories if fold(m.key) not in own))


def remembered(
    campaign: Campaign, written: Sequence[Memory], facts: Container[str]
) -> tuple[Memory, ...]:
    """An adventure that is played again takes the place of what it left last time."""
    memories = {fold(each.key): each for each in campaign.without(written).memories}
    for memory in (each for each in written if holds(each.when, facts)):
        memories[fold(memory.key)] = Memory(memory.key, memory.text)
    return tuple(each for each in memories.values() if each.text)[-MOST_MEMORIES:]
