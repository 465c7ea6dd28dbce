"""Making a grinder. Whatever is not picked is rolled."""

from collections.abc import Container, Iterable, Sequence
from typing import Annotated, Literal

from msgspec import UNSET, Meta

from tableside.games.bastard.characters.breeds import Breed, breed_called, unknown_breed
from tableside.games.bastard.characters.dodges import DODGES, DodgeName
from tableside.games.bastard.characters.grinders import MOST_HEALTH, SAVES, Grinder, Saves
from tableside.games.bastard.characters.ties import suggested_ties
from tableside.games.bastard.characters.traits import FREE_TRAITS, Trait
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.underworld.first_spells import FIRST_SPELLS
from tableside.games.bastard.underworld.wares import MOST_AMOUNT, Spell, Weapon, save_name
from tableside.kit import Chance, Malformed, Record, replace
from tableside.kit.files import sound
from tableside.kit.story import Ties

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
_REAL_DICE, _MOST_REROLLS = (4, 6, 8, 10, 12, 20, 100), 20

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
    breed: str | None = None
    dodge: DodgeName | None = None
    trait: Trait | None = None
    free_brawn: int | None = None
    higher: Higher = None
    saves: PickedSaves = PickedSaves()
    ties: Ties | None = None


def picked_breed(name: str | None, breeds: Sequence[Breed]) -> Breed | None:
    """None if it is left to a roll."""
    if not name:
        return breeds[0] if len(breeds) == 1 else None
    if breed := breed_called(name, breeds):
        return breed
    raise Malformed(str(unknown_breed(name, breeds)))


def _breed_and_dodge(
    picks: Picks, chance: Chance, vitals_die: int, breeds: Sequence[Breed]
) -> tuple[Breed, DodgeName]:
    """The breed takes the smallest die that people own. Its faces go round the list evenly."""
    breed = picked_breed(picks.breed, breeds)
    sides = next(each for each in _REAL_DICE if each >= len(breeds))
    chance.together(
        (int(not breed), sides, "Your grinder's breed"),
        (int(not picks.dodge), len(DODGES), "Your grinder's dodge"),
        *(_handfuls(picks, breed, vitals_die) if breed else ()),
    )
    face = 1 if breed else chance.die(sides)
    dodge = picks.dodge or list(DODGES)[chance.die(len(DODGES)) - 1]
    for _ in range(_MOST_REROLLS):
        if face <= sides - sides % len(breeds):
            break
        face = chance.die(sides, f"Your grinder's breed again, since {face} is nobody's")
    return breed or breeds[(face - 1) % len(breeds)], dodge


def _rolled_trait(breed: Breed, chance: Chance) -> Trait:
    """One that the breed has already gives way to the next."""
    at = chance.die(len(FREE_TRAITS)) - 1
    return next(x for x in FREE_TRAITS[at:] + FREE_TRAITS[:at] if x not in breed.traits)


def _first_spells(packs: tuple[Pack, ...]) -> list[Spell]:
    """Where packs have changed the spells, a Whisperer starts with any of level 1."""
    spells = Pack.combined(packs).spells
    theirs = [] if spells == Pack.own().spells else [x for x in spells if x.level == 1]
    return theirs or list(FIRST_SPELLS)


def make(
    picks: Picks,
    chance: Chance,
    vitals_die: int = 6,
    taken: Container[str] = (),
    packs: tuple[Pack, ...] = (),
) -> Grinder:
    breed, dodge = _breed_and_dodge(picks, chance, vitals_die, Pack.combined(packs).breeds)
    chance.together(*_handfuls(picks, breed, vitals_die))
    traits = breed.traits
    if breed.picks_trait:
        traits += (picks.trait or _rolled_trait(breed, chance),)
    free = breed.free_dice + ("No Trait" in traits)
    to_brawn = chance.below(free + 1) if picks.free_brawn is None else min(free, picks.free_brawn)
    saves = [getattr(picks.saves, save) or sum(sorted(chance.dice(3))[1:]) for save in SAVES]
    handle = " ".join(
        chance.pick([w for w in words if w not in taken] or words) for words in (_EPITHETS, _NAMES)
    )
    grinder = Grinder(
        picks.name or handle,
        breed.name,
        dodge,
        traits,
        breed.brawn + to_brawn,
        breed.brain + free - to_brawn,
        health=0,
        affinity=0,
        saves=Saves(*saves),
        coins=sum(chance.dice(breed.coin_dice)),
        weapon=Weapon("Sledge", two_handed=True) if "Giant" in traits else Weapon(),
        spells=(chance.pick(_first_spells(packs)),) if dodge == "Whisperer" else (),
        ties=picks.ties or suggested_ties(picks.name or handle, breed.name, dodge),
    )
    grinder = with_vitals(grinder.of_breed(breed), picks.higher, chance.dice(2, vitals_die))
    return sound(replace(grinder, affinity=max(grinder.affinity, 3 * (dodge == "Whisperer"))))


def _handfuls(picks: Picks, breed: Breed, vitals_die: int) -> list[tuple[int, int, str]]:
    """What is left to roll once the breed is known, in the order that `make` rolls it."""
    saves = [save_name(save) for save in SAVES if not getattr(picks.saves, save)]
    return [
        (int(breed.picks_trait and not picks.trait), len(FREE_TRAITS), "Your trait"),
        *[(3, 6, f"Your {save} save") for save in saves],
        (breed.coin_dice, 6, "Your coins"),
        (2, vitals_die, "Your Health and Affinity"),
    ]


def random_grinder(
    chance: Chance, packs: tuple[Pack, ...] = (), taken: Container[str] = ()
) -> Grinder:
    return make(Picks(), chance, taken=taken, packs=packs)


def completed(grinder: Grinder, packs: tuple[Pack, ...]) -> Grinder:
    """A sheet that only names a pack's breed takes a copy. One that is sound as it is stays so."""
    if not packs or grinder.breed_rule is not UNSET or not grinder.faults_of_breed():
        return grinder
    breeds = Pack.combined(packs).breeds
    if breed := breed_called(grinder.breed, breeds):
        return grinder.of_breed(breed)
    if not grinder.people:
        faults = [unknown_breed(grinder.breed, breeds), *grinder.faults_of_the_rest()]
        raise Malformed("; ".join(map(str, faults)))
    return grinder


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
