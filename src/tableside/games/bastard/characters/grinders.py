"""A grinder's sheet: what lasts from one session to the next."""

from typing import Annotated, Any, Literal, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import astuple, replace

from tableside.games.bastard.characters.breeds import (
    BREEDS,
    Breed,
    BreedName,
    Dice,
    breed_called,
    unknown_breed,
)
from tableside.games.bastard.characters.dodges import Dodge
from tableside.games.bastard.characters.traits import FREE_TRAITS, Trait
from tableside.games.bastard.underworld.descriptions import always, in_words, when_used
from tableside.games.bastard.underworld.effects import bonus
from tableside.games.bastard.underworld.wares import (
    HIGHEST_LEVEL,
    Amount,
    Effect,
    Gear,
    Machine,
    Modification,
    SaveName,
    Spell,
    Weapon,
    Wonder,
)
from tableside.kit import Fault, Record
from tableside.kit.files import Document
from tableside.kit.portraits import Rolls
from tableside.kit.story import Ties
from tableside.kit.text import Name, Phrase, Prose, count, fold, series

Pool = Literal["brawn", "brain"]
SAVES: dict[SaveName, str] = {
    "withstand": "force",
    "reflex": "surprise",
    "stomach": "poison and disease",
    "sanity": "horrors",
    "stress": "keeping cool",
    "good_will": "the impression you make",
}
BRAIN_SAVES = tuple(SAVES)[3:]

LONGEST_LIST, MOST_HEALTH, MOST_WARES = 100, 999, 20
SaveValue = Annotated[int, Meta(ge=2, le=12 + HIGHEST_LEVEL)]
UNARMOURED = 9
_NO_TIES = Ties()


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
    breed: BreedName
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
    breed_rule: Breed | UnsetType = UNSET
    """A pack's breed, carried so that the sheet needs no pack."""
    ties: Ties = _NO_TIES

    @property
    def people(self) -> Breed | None:
        if self.breed_rule is not UNSET:
            return breed_called(self.breed, [self.breed_rule])
        return BREEDS.get(self.breed) or breed_called(self.breed)

    def of_breed(self, breed: Breed) -> Self:
        is_ours = breed == BREEDS.get(breed.name)
        return replace(self, breed=breed.name, breed_rule=UNSET if is_ours else breed)

    def settled(self) -> Self:
        return self.of_breed(self.people) if self.people else self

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
        return self.ac_with(self.effects)

    def ac_with(self, effects: list[Effect]) -> int:
        size = 2 * ("Giant" in self.traits) - 2 * ("Small" in self.traits)
        return UNARMOURED - self.armour - bonus(effects, "armour") + size

    @property
    def usable(self) -> list[Gear | Machine]:
        things: list[Gear | Machine] = [*self.items, *self.machines]
        return [each for each in things if each.uses]

    @property
    def things(self) -> list[tuple[str, str]]:
        """Gear and machines, each with what it does."""
        things: list[Gear | Machine] = [*self.items, *self.machines]
        return [(each.name, in_words(each)) for each in things]

    @property
    def powers(self) -> list[tuple[str, str]]:
        """Spells and wonders, likewise."""
        spells = [(x.name, in_words(x) if x.effects else f"Level {x.level}.") for x in self.spells]
        wonders = [(x.name, f"Pray, {x.difficulty}: {when_used(x.effects)}.") for x in self.wonders]
        return spells + wonders

    @property
    def weapon_does(self) -> str:
        return always(self.weapon.effects)

    @property
    def modifications_do(self) -> list[str]:
        return [always(each.effects) for each in self.modifications]

    @property
    def can_invoke(self) -> bool:
        return bool(self.wonders or any(spell.effects for spell in self.spells) or self.usable)

    @property
    def effects(self) -> list[Effect]:
        """Those that always work. A second thing of the same name adds nothing."""
        if not (self.items or self.machines or self.modifications):
            return [*self.weapon.effects]
        carried = {x.name: x.effects for x in self.items if not x.uses}
        carried |= {x.name: x.effects for x in self.machines if not x.uses}
        carried |= {x.name: x.effects for x in self.modifications}
        return [*self.weapon.effects, *(x for effects in carried.values() for x in effects)]

    def modification_dice(self, subject: str) -> int:
        fitted = self.modifications if subject else ()
        return sum([each.dice for each in fitted if fold(each.subject) == fold(subject)])

    @classmethod
    def faults_as_written(cls, fields: dict[str, Any]) -> list[Fault]:
        given = {fold(key): value for key, value in fields.items()}
        name = given.get("breed")
        is_unknown = isinstance(name, str) and "breedrule" not in given and not breed_called(name)
        return [unknown_breed(str(name))] if is_unknown else []

    def faults_of_breed(self) -> list[Fault]:
        breed, carried = self.people, self.breed_rule
        if not breed:
            return [unknown_breed(self.breed, BREEDS.values() if carried is UNSET else [carried])]
        faults = [] if carried is UNSET else list(carried.faults("breed_rule"))
        faults += [] if breed.name else [Fault("breed", "is blank")]
        picked = [trait for trait in self.traits if trait not in breed.traits]
        if (
            len(self.traits) != len(breed.traits) + breed.picks_trait
            or len(picked) != breed.picks_trait
            or not {*breed.traits} <= {*self.traits} <= {*breed.traits, *FREE_TRAITS}
        ):
            due = [*breed.traits, *["any one trait from No Trait to Force"] * breed.picks_trait]
            faults.append(Fault("traits", f"a {breed.name} has {series(due)}"))
        dice = breed.brawn + breed.brain + breed.free_dice + ("No Trait" in self.traits)
        if self.brawn + self.brain != dice or self.brawn < breed.brawn or self.brain < breed.brain:
            least = f"at least {breed.brawn} in Brawn and {breed.brain} in Brain"
            faults.append(Fault("brawn", f"this {breed.name} has {dice} dice in all, {least}"))
        return faults

    def faults(self) -> list[Fault]:
        return self.faults_of_breed() + self.faults_of_the_rest()

    def faults_of_the_rest(self) -> list[Fault]:
        faults = [] if self.name else [Fault("name", "a grinder needs a handle")]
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
