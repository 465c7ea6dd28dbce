"""Making a grinder. Whatever is not picked is rolled."""

from collections.abc import Container, Iterable
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.bastard.characters.breeds import BREEDS, BreedName
from tableside.games.bastard.characters.dodges import DODGES, DodgeName
from tableside.games.bastard.characters.grinders import MOST_HEALTH, SAVES, Grinder, Saves
from tableside.games.bastard.characters.traits import FREE_TRAITS, Trait
from tableside.games.bastard.underworld.wares import MOST_AMOUNT, Spell, Weapon
from tableside.kit import Chance, Record
from tableside.kit.files import sound

_EPITHETS = (
    "Sooty",
    "Two-Bit",
    "Lefty",
    "Gaslight",
    "Rusty",
    "Mad",
    "Quiet",
    "Lanky",
    "Old",
    "Tin-Ear",
    "Gutter",
    "Saint",
)
_NAMES = (
    "Moll",
    "Jack",
    "Nib",
    "Grizel",
    "Cobb",
    "Wren",
    "Dob",
    "Sal",
    "Fenn",
    "Brick",
    "Maud",
    "Pike",
)
_SPELLS = ("Snuff", "Rust", "False Footsteps", "Cinder Dart")

Higher = Literal["health", "affinity"] | None
PickedSave = Annotated[int, Meta(ge=2, le=12)] | None


class PickedSaves(Record, omit_defaults=True):
    withstand: PickedSave = None
    reflex: PickedSave = None
    stomach: PickedSave = None
    sanity: PickedSave = None
    stress: PickedSave = None
    good_will: PickedSave = None


class Picks(Record):
    name: str = ""
    breed: BreedName | None = None
    dodge: DodgeName | None = None
    trait: Trait | None = None
    free_brawn: int | None = None
    higher: Higher = None
    saves: PickedSaves = PickedSaves()


def make(picks: Picks, chance: Chance, vitals_die: int = 6, taken: Container[str] = ()) -> Grinder:
    chance.together(
        (int(not picks.breed), len(BREEDS), "Your grinder's breed"),
        (int(not picks.dodge), len(DODGES), "Your grinder's dodge"),
        *(_handfuls(picks, picks.breed, vitals_die) if picks.breed else ()),
    )
    name = picks.breed or list(BREEDS)[chance.die(len(BREEDS)) - 1]
    breed, dodge = BREEDS[name], picks.dodge or list(DODGES)[chance.die(len(DODGES)) - 1]
    chance.together(*_handfuls(picks, name, vitals_die))
    traits = breed.traits
    if breed.picks_trait:
        traits += (picks.trait or FREE_TRAITS[chance.die(len(FREE_TRAITS)) - 1],)
    free = breed.free_dice + ("No Trait" in traits)
    to_brawn = chance.below(free + 1) if picks.free_brawn is None else min(free, picks.free_brawn)
    saves = [getattr(picks.saves, save) or sum(sorted(chance.dice(3))[1:]) for save in SAVES]
    handle = " ".join(
        chance.pick([w for w in words if w not in taken] or words) for words in (_EPITHETS, _NAMES)
    )
    grinder = Grinder(
        picks.name or handle,
        name,
        dodge,
        traits,
        breed.brawn + to_brawn,
        breed.brain + free - to_brawn,
        health=0,
        affinity=0,
        saves=Saves(*saves),
        coins=sum(chance.dice(3)) if name == "Clockwerck-Automat" else 0,
        weapon=Weapon("Sledge", two_handed=True) if "Giant" in traits else Weapon(),
        spells=(Spell(chance.pick(_SPELLS)),) if dodge == "Whisperer" else (),
    )
    grinder = with_vitals(grinder, picks.higher, chance.dice(2, vitals_die))
    return sound(replace(grinder, affinity=max(grinder.affinity, 3 * (dodge == "Whisperer"))))


def _handfuls(picks: Picks, breed: BreedName, vitals_die: int) -> list[tuple[int, int, str]]:
    """What is left to roll once the breed is known, in the order that `make` rolls it."""
    saves = [save.replace("_", " ").title() for save in SAVES if not getattr(picks.saves, save)]
    return [
        (int(BREEDS[breed].picks_trait and not picks.trait), len(FREE_TRAITS), "Your trait"),
        *[(3, 6, f"Your {save} save") for save in saves],
        (3 * (breed == "Clockwerck-Automat"), 6, "Your coins"),
        (2, vitals_die, "Your Health and Affinity"),
    ]


def random_grinder(chance: Chance) -> Grinder:
    return make(Picks(), chance)


def vitals_die_goes_to(grinder: Grinder, wanted: Higher) -> Higher:
    """Where the better of the two dice goes. Size leaves no choice."""
    if "Small" in grinder.traits or "Giant" in grinder.traits:
        return "affinity" if "Small" in grinder.traits else "health"
    return wanted or ("affinity" if grinder.dodge == "Whisperer" else "health")


def with_vitals(grinder: Grinder, higher: Higher, faces: Iterable[int]) -> Grinder:
    health, affinity = sorted(faces, reverse=vitals_die_goes_to(grinder, higher) == "health")
    return replace(
        grinder,
        health=min(MOST_HEALTH, grinder.health + health + ("Tough" in grinder.traits)),
        affinity=min(MOST_AMOUNT, grinder.affinity + affinity + ("Powerful" in grinder.traits)),
    )
