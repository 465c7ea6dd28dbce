"""A grinder's sheet: what lasts from one session to the next."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import astuple

from tableside.games.bastard.characters.breeds import BREEDS, Breed
from tableside.games.bastard.characters.dodges import Dodge
from tableside.games.bastard.characters.traits import FREE_TRAITS, Trait
from tableside.games.bastard.underworld.wares import (
    HIGHEST_LEVEL,
    Amount,
    Gear,
    Machine,
    Modification,
    Spell,
    Weapon,
    Wonder,
)
from tableside.kit import Fault, Record
from tableside.kit.files import Document
from tableside.kit.portraits import Rolls
from tableside.kit.text import Name, Phrase, Prose, count, fold, series

Pool = Literal["brawn", "brain"]
SaveName = Literal["withstand", "reflex", "stomach", "sanity", "stress", "good_will"]
SAVES: dict[SaveName, str] = {
    "withstand": "force",
    "reflex": "surprise",
    "stomach": "poison and disease",
    "sanity": "horrors",
    "stress": "keeping cool",
    "good_will": "the impression you make",
}
BRAIN_SAVES = tuple(SAVES)[3:]

LARGEST_POOL, LONGEST_LIST, MOST_HEALTH, MOST_WARES = 5, 100, 999, 20
Dice = Annotated[int, Meta(ge=0, le=LARGEST_POOL)]
SaveValue = Annotated[int, Meta(ge=2, le=12 + HIGHEST_LEVEL)]
UNARMOURED = 9


class Saves(Record):
    withstand: SaveValue
    reflex: SaveValue
    stomach: SaveValue
    sanity: SaveValue
    stress: SaveValue
    good_will: SaveValue


class Grinder(Document):
    """Pools, Health and Affinity are at their maximum here."""

    name: Name
    breed: Breed
    dodge: Dodge
    traits: tuple[Trait, ...]
    brawn: Dice
    brain: Dice
    health: Annotated[int, Meta(ge=1, le=MOST_HEALTH)]
    affinity: Amount
    saves: Saves
    level: Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)] = 0
    status: Name = "Scum"
    description: Prose = ""
    god: Name = ""
    coins: Amount = 0
    armour: Annotated[int, Meta(ge=0, le=9)] = 0
    weapon: Weapon = Weapon()
    gear: tuple[Phrase, ...] = ()
    spells: Annotated[tuple[Spell, ...], Meta(max_length=20)] = ()
    modifications: tuple[Modification, ...] = ()
    taint_shows: bool = False
    scars: tuple[Phrase, ...] = ()
    portrait: Rolls = 0
    items: Annotated[tuple[Gear, ...], Meta(max_length=MOST_WARES)] = ()
    """Gear with effects. `gear` is free text."""
    machines: Annotated[tuple[Machine, ...], Meta(max_length=MOST_WARES)] = ()
    wonders: Annotated[tuple[Wonder, ...], Meta(max_length=6)] = ()
    """What `god` grants."""

    @property
    def introduction(self) -> str:
        return self.description or f"{self.breed.capitalize()} {self.dodge.lower()}."

    @property
    def statics(self) -> int:
        return self.level + 1 + ("Skilled" in self.traits)

    @property
    def slots(self) -> int:
        return self.level + ("Small" not in self.traits)

    @property
    def free_slots(self) -> int:
        return self.slots - sum(fitted.slots for fitted in self.modifications)

    @property
    def taint(self) -> int:
        return sum(fitted.taint for fitted in self.modifications)

    @property
    def ac(self) -> int:
        return (
            UNARMOURED - self.armour - 2 * ("Small" in self.traits) + 2 * ("Giant" in self.traits)
        )

    def modification_dice(self, subject: str) -> int:
        fitted = self.modifications if subject else ()
        return sum([each.dice for each in fitted if fold(each.subject) == fold(subject)])

    def faults(self) -> list[Fault]:
        breed = BREEDS[self.breed]
        faults = [] if self.name else [Fault("name", "a grinder needs a handle")]
        picked = [trait for trait in self.traits if trait not in breed.traits]
        if (
            len(self.traits) != len(breed.traits) + breed.picks_trait
            or len(picked) != breed.picks_trait
            or not {*breed.traits} <= {*self.traits} <= {*breed.traits, *FREE_TRAITS}
        ):
            due = [*breed.traits, *["any one trait from No Trait to Force"] * breed.picks_trait]
            faults.append(Fault("traits", f"a {self.breed} has {series(due)}"))
        dice = breed.brawn + breed.brain + breed.free_dice + ("No Trait" in self.traits)
        if self.brawn + self.brain != dice or self.brawn < breed.brawn or self.brain < breed.brain:
            least = f"at least {breed.brawn} in Brawn and {breed.brain} in Brain"
            faults.append(Fault("brawn", f"this {self.breed} has {dice} dice in all, {least}"))
        if sum(max(0, value - 12) for value in astuple(self.saves)) > self.level:
            faults.append(Fault("saves", "a save starts at 12 at most, and one rises by 1 a level"))
        if self.weapon.two_handed and "Small" in self.traits:
            faults.append(Fault("weapon", "a Small grinder cannot use a two-handed weapon"))
        if self.free_slots < 0:
            faults.append(Fault("modifications", f"this grinder has {count(self.slots, 'slot')}"))
        for place, rows in (("spells", self.spells), ("modifications", self.modifications)):
            if not all(row.name for row in rows):
                faults.append(Fault(place, "each needs a name"))
        return faults
