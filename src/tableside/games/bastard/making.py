"""Making a grinder, levelling one, and fitting modifications."""

from collections.abc import Container
from typing import Literal

from msgspec.structs import replace

from tableside.games.bastard import moves as m
from tableside.games.bastard.grinders import (
    MOST_AMOUNT,
    MOST_HEALTH,
    Grinder,
    Modification,
    Saves,
    Spell,
    Weapon,
)
from tableside.games.bastard.kinds import BREEDS, DODGES, FREE_TRAITS, SAVES
from tableside.kit.chance import Chance
from tableside.kit.files import sound
from tableside.kit.refusal import require
from tableside.kit.text import count, fold

# fmt: off
_EPITHETS = ("Sooty", "Two-Bit", "Lefty", "Gaslight", "Rusty", "Mad", "Quiet", "Lanky", "Old", "Tin-Ear", "Gutter", "Saint")
_NAMES = ("Moll", "Jack", "Nib", "Grizel", "Cobb", "Wren", "Dob", "Sal", "Fenn", "Brick", "Maud", "Pike")
_SPELLS = ("Snuff", "Rust", "False Footsteps", "Cinder Dart")
# fmt: on


def make(
    wish: m.MakeGrinder, chance: Chance, vitals_die: int = 6, taken: Container[str] = ()
) -> Grinder:
    """Whatever was not picked is rolled."""
    name = wish.breed or list(BREEDS)[chance.die(len(BREEDS)) - 1]
    breed, dodge = BREEDS[name], wish.dodge or list(DODGES)[chance.die(len(DODGES)) - 1]
    traits = breed.traits
    if breed.picks_trait:
        traits += (wish.trait or FREE_TRAITS[chance.die(len(FREE_TRAITS)) - 1],)
    free = breed.free_dice + ("No Trait" in traits)
    to_brawn = chance.below(free + 1) if wish.free_brawn is None else min(free, wish.free_brawn)
    saves = [getattr(wish.saves, save) or sum(sorted(chance.dice(3))[1:]) for save in SAVES]
    handle = " ".join(
        chance.pick([w for w in words if w not in taken] or words) for words in (_EPITHETS, _NAMES)
    )
    grinder = Grinder(
        wish.name or handle, name, dodge, traits, breed.brawn + to_brawn, breed.brain + free - to_brawn,
        health=0, affinity=0, saves=Saves(*saves),
        coins=sum(chance.dice(3)) if name == "Clockwerck-Automat" else 0,
        weapon=Weapon("Sledge", two_handed=True) if "Giant" in traits else Weapon(),
        spells=(Spell(chance.pick(_SPELLS)),) if dodge == "Whisperer" else (),
    )  # fmt: skip
    grinder = _with_vitals(grinder, wish.higher, chance.dice(2, vitals_die))
    return sound(replace(grinder, affinity=max(grinder.affinity, 3 * (dodge == "Whisperer"))))


def random_grinder(chance: Chance) -> Grinder:
    return make(m.MakeGrinder(), chance)


def _with_vitals(
    grinder: Grinder, higher: Literal["health", "affinity"] | None, dice: tuple[int, ...]
) -> Grinder:
    if "Small" in grinder.traits or "Giant" in grinder.traits:
        higher = "affinity" if "Small" in grinder.traits else "health"
    higher = higher or ("affinity" if grinder.dodge == "Whisperer" else "health")
    health, affinity = sorted(dice, reverse=higher == "health")
    return replace(
        grinder,
        health=min(MOST_HEALTH, grinder.health + health + ("Tough" in grinder.traits)),
        affinity=min(MOST_AMOUNT, grinder.affinity + affinity + ("Powerful" in grinder.traits)),
    )


def levelled(grinder: Grinder, move: m.LevelUp, status: str, dice: tuple[int, ...]) -> Grinder:
    saves = replace(grinder.saves, **{move.save: getattr(grinder.saves, move.save) + 1})
    risen = replace(grinder, level=grinder.level + 1, saves=saves, status=status)
    return _with_vitals(risen, move.higher, dice)


def taint_die(grinder: Grinder) -> int:
    return 3 if "Strong Soul" in grinder.traits else 4


def fitted(grinder: Grinder, move: m.Fit, chance: Chance) -> tuple[Grinder, tuple[int, ...], int]:
    """The new sheet, the Taint dice and the d100."""
    require(move.name, "Say what the modification is.")
    require(
        move.slots <= grinder.free_slots,
        f"{grinder.name} has {count(grinder.free_slots, 'free slot')}.",
    )
    dice = chance.dice(move.slots, taint_die(grinder))
    new = Modification(move.name, move.subject, move.slots, move.dice, sum(dice))
    grinder, d100 = replace(grinder, modifications=(*grinder.modifications, new)), chance.die(100)
    shows = grinder.taint_shows or d100 <= grinder.taint or grinder.taint > grinder.affinity
    return replace(grinder, taint_shows=shows), dice, d100


def modification_dice(grinder: Grinder, subject: str) -> int:
    return sum(
        each.dice
        for each in grinder.modifications
        if subject and fold(each.subject) == fold(subject)
    )
