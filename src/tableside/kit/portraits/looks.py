"""Who is on stage, and what they look like."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Self, TypeVar
from zlib import crc32

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit.chance import Chance
from tableside.kit.records import Event, Record
from tableside.kit.refusal import Malformed
from tableside.kit.rules import Move
from tableside.kit.text import fold

_LOOK = re.compile(r"([a-z]{0,20})\.([a-z-]{0,80})\.([0-9a-f]{1,8})")
_SEED = re.compile("#[0-9a-f]{1,8}")
_MOST_ROLLS = 9999
Rolls = Annotated[int, Meta(ge=0, le=_MOST_ROLLS)]
"""How often a character's portrait has been rolled again. They keep it as `portrait`."""
R = TypeVar("R", bound=Record)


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
    """`kind` and `detail` are words, such as "hero" and "old flame". The rest follows from the name."""
    kind = re.sub("[^a-z]", "", kind.lower())[:20]
    detail = "-".join(re.findall("[a-z]+", detail.lower()))[:80]
    seed = name if _SEED.fullmatch(name) and not roll else seed_of(name, roll)
    return f"{kind}.{detail}.{seed[1:]}"


def seed_of(name: str, roll: int = 0) -> str:
    """As a name, it gives the same face, and does not give the name away."""
    return f"#{crc32(f'{fold(name)} {roll}'.encode()):x}"


def read_look(text: str) -> tuple[str, str, Chance]:
    """Its kind, its detail, and chance that is the same for it every time."""
    if not (found := _LOOK.fullmatch(text)):
        raise Malformed("There is no such portrait.")
    return found[1], found[2], Chance(int(found[3], 16))


def restyled(character: R) -> R:
    """The same character, with their next portrait."""
    rolls = character.portrait  # type: ignore[attr-defined]
    return replace(character, portrait=rolls % _MOST_ROLLS + 1)


class Restyled(Event, tag="restyled"):
    seat: int
    character: int
    """For a game in which a seat has several."""


class Restyle(Move):
    """Roll another portrait. A game's subclass has the tag "restyle", and says who may."""

    lasting = True

    character: int = 0

    @classmethod
    def candidates(cls, view: Any) -> list[Self]:
        return []  # It does nothing for play, so it is never among a seat's offers.

    def decide(self, state: Any, seat: int, chance: Chance) -> Sequence[Event]:
        return [Restyled(seat, self.character)]
