"""Who is on stage, and what they look like."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self
from zlib import crc32

from tableside.kit.chance import Chance
from tableside.kit.records import Event, Record
from tableside.kit.refusal import Malformed
from tableside.kit.rules import Move
from tableside.kit.text import fold

_LOOK = re.compile(r"([a-z]{0,20})\.([a-z]{0,20})\.([0-9a-f]{1,8})")


class Figure(Record, omit_defaults=True):
    """A character, as everyone may see them."""

    name: str
    look: str
    seat: int | None = None
    """Whose character this is."""
    about: str = ""
    """A line about them, for a chronicle's cast."""


@lru_cache(maxsize=4096)
def look(kind: str, name: str, detail: str = "", roll: int = 0) -> str:
    """`kind` and `detail` are words, such as "hero" and "flame". The rest follows from the name."""
    words = (re.sub("[^a-z]", "", word.lower())[:20] for word in (kind, detail))
    return f"{'.'.join(words)}.{crc32(f'{fold(name)} {roll}'.encode()):x}"


def read_look(text: str) -> tuple[str, str, Chance]:
    """Its kind, its detail, and chance that is the same for it every time."""
    if not (found := _LOOK.fullmatch(text)):
        raise Malformed("There is no such portrait.")
    return found[1], found[2], Chance(int(found[3], 16))


class Restyled(Event, tag="restyled"):
    seat: int
    character: int
    """For a game in which a seat has several."""


class Restyle(Move):
    """Roll another portrait. A game's subclass has the tag "restyle", and says who may."""

    character: int = 0

    @classmethod
    def candidates(cls, view: Any) -> list[Self]:
        return []  # It does nothing for play, so it is never among a seat's offers.

    def decide(self, state: Any, seat: int, chance: Chance) -> Sequence[Event]:
        return [Restyled(seat, self.character)]
