"""What a pack can add to BASTARD!, or replace."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tableside.games.bastard.characters.breeds import MOST_BREEDS, Breed
from tableside.games.bastard.story.adventure import Adventure
from tableside.games.bastard.story.heists import TOUGHEST_GUARD, Foe
from tableside.games.bastard.underworld.wares import (
    SHELVES,
    Effect,
    Gear,
    God,
    Machine,
    Modification,
    Spell,
    Weapon,
)
from tableside.kit import Fault, packs
from tableside.kit.story import facts_in, read_lines
from tableside.kit.text import fold, quoted

_UNVOICED = (
    *("again", "luck", "owed", "breezed", "countered", "helped", "slipped", "brawn", "stealth"),
    *("talk", "traps", "locks", "magic", "constructs", "faith", "salvage", "machines", "repair"),
    "recon",
)
"""Moments, and what a task takes, for which no line of ours would be true everywhere."""


class Pack(packs.Pack):
    part_type = Adventure
    own_files = ("lists.toml", "underworld/underworld.toml")
    lesson_moments = (
        *("planning", "rolled_in", "task", "vital", "save", "fight", "choice"),
        *("six", "one", "threat", "leg_over"),
    )

    breeds: tuple[Breed, ...] = ()
    foes: tuple[Foe, ...] = ()
    gear: tuple[Gear, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    spells: tuple[Spell, ...] = ()
    gods: tuple[God, ...] = ()
    machines: tuple[Machine, ...] = ()
    modifications: tuple[Modification, ...] = ()
    parts: tuple[Adventure, ...] = ()

    def faults(self) -> list[Fault]:
        faults = super().faults()
        for at, breed in enumerate(self.breeds, 1):
            faults += breed.faults(f"breeds[{at}]")
        for key in ("gear", "weapons", "spells", "machines", "modifications"):
            for at, ware in enumerate(getattr(self, key), 1):
                faults += _faults_of_effects(f"{key}[{at}]", ware.effects)
        for at, god in enumerate(self.gods, 1):
            for number, wonder in enumerate(god.wonders, 1):
                place = f"gods[{at}].wonders[{number}]"
                faults += [] if wonder.name else [Fault(f"{place}.name", "is blank")]
                faults += _faults_of_effects(place, wonder.effects)
        return faults

    def gaps(self) -> list[Fault]:
        gaps = []
        if not 1 <= len(self.breeds) <= MOST_BREEDS:
            cause = f"there would be {len(self.breeds)}, and a table needs 1 to {MOST_BREEDS}"
            gaps.append(Fault("breeds", cause))
        if not any(foe.hit_dice <= TOUGHEST_GUARD for foe in self.foes):
            cause = f"random heists need a foe with {TOUGHEST_GUARD} hit dice or fewer"
            gaps.append(Fault("foes", cause))
        shelves: dict[str, str] = {}
        for key in SHELVES:
            for ware in getattr(self, key):
                if (first := shelves.setdefault(fold(ware.name), key)) != key:
                    cause = f"{quoted(ware.name)} is also in {first}, and the Fence sells by name"
                    gaps.append(Fault(key, cause))
        return gaps

    def moments(self) -> Iterable[str]:
        ours = read_lines(Path(__file__).with_name("story") / "lines.toml")
        return sorted({*_UNVOICED, *(fact for line in ours for fact in facts_in(line.when))})


def _faults_of_effects(place: str, effects: Iterable[Effect]) -> Iterator[Fault]:
    for at, effect in enumerate(effects, 1):
        if effect.kind in ("dice", "difficulty") and not effect.subject:
            yield Fault(f"{place}.effects[{at}].subject", "is missing; say what it helps with")
