"""Gear, weapons, spells, gods, machines and modifications, and the effects that they have.

A sheet carries each thing whole, so a character file needs no pack. Prices are in parts.
"""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tableside.kit import Record
from tableside.kit.text import Name, Phrase

HIGHEST_LEVEL, MOST_AMOUNT = 20, 9999
Die = Literal[4, 6, 8, 10, 12]
Sides = Annotated[Die, Meta(extra={"spellings": {f"d{n}": n for n in (4, 6, 8, 10, 12)}})]
Amount = Annotated[int, Meta(ge=0, le=MOST_AMOUNT)]
Level = Annotated[int, Meta(ge=1, le=9)]
SaveName = Literal["withstand", "reflex", "stomach", "sanity", "stress", "good_will"]
Kind = Literal["dice", "difficulty", "damage", "healing", "armour"]


def save_name(save: str) -> str:
    return save.replace("_", " ").title()


class Effect(Record, omit_defaults=True):
    """What a thing does: always, if it is only carried, or else when it is used, cast or granted.

    kind        carried                                 used, cast or granted
    dice        `amount` more dice on `subject`         the same, until the heist ends
    difficulty  `subject` is `amount` easier            the same, until the heist ends
    armour      AC is `amount` better                   the same, until the heist ends
    damage      `amount` more of `die` on each hit      `amount` of `die` to one foe
    healing     `amount` more of `die` at each rest     `amount` of `die` to one grinder
    """

    kind: Kind
    amount: Annotated[int, Meta(ge=1, le=5)] = 1
    subject: Name = ""
    """A subject of tasks or, for difficulty, also the name of a save."""
    die: Sides = 6


Effects = Annotated[tuple[Effect, ...], Meta(max_length=4)]


class Gear(Record, omit_defaults=True):
    name: Name
    effects: Effects = ()
    uses: Annotated[int, Meta(ge=0, le=9)] = 0
    """How many are left. With 0 it is never used up, and works by being carried."""
    price: Amount = 0
    text: Phrase = ""


class Weapon(Record):
    """Its effects work while it is the grinder's weapon."""

    name: Name = "Cosh"
    die: Sides = 6
    two_handed: bool = False
    effects: Effects = ()
    price: Amount = 0
    text: Phrase = ""


class Spell(Record):
    """One with no effects does what the Skipper says."""

    name: Name
    level: Level = 1
    effects: Effects = ()
    price: Amount = 0
    text: Phrase = ""


class Wonder(Record, omit_defaults=True):
    name: Name
    effects: Effects = ()
    difficulty: Level = 2
    text: Phrase = ""


class God(Record, omit_defaults=True):
    name: Name
    wonders: Annotated[tuple[Wonder, ...], Meta(max_length=6)] = ()
    price: Amount = 0
    text: Phrase = ""


class Machine(Record, omit_defaults=True):
    """Anyone can buy one at its price. A Tinker can Make one, for 4 parts a level."""

    name: Name
    level: Level = 1
    effects: Effects = ()
    uses: Annotated[int, Meta(ge=0, le=9)] = 0
    """As for gear."""
    price: Amount = 0
    text: Phrase = ""


class Modification(Record):
    """Its effects work besides its `dice` on `subject`. Taint is rolled when it is fitted."""

    name: Name
    subject: Name
    slots: Annotated[int, Meta(ge=1, le=HIGHEST_LEVEL + 1)] = 1
    dice: Annotated[int, Meta(ge=0, le=3)] = 1
    taint: Amount = 0
    effects: Effects = ()
    price: Amount = 0
    text: Phrase = ""


Ware = Gear | Weapon | Spell | God | Machine | Modification
Shelf = Literal["gear", "weapons", "spells", "gods", "machines", "modifications"]
SHELVES: tuple[Shelf, ...] = get_args(Shelf)
