"""A grinder in play."""

from typing import Literal

from tableside.games.bastard.characters.grinders import Grinder, Pool
from tableside.games.bastard.underworld.wares import Effect, Effects
from tableside.kit import Record

Condition = Literal["awake", "out", "dying", "dead"]
Errand = Literal["fence", "haven"]


class Boon(Record):
    """Effects that last until the heist ends."""

    name: str
    effects: Effects


class Member(Record):
    """A grinder in play. Pools, Health and Affinity are their present values."""

    seat: int
    grinder: Grinder
    brawn: int
    brain: int
    health: int
    affinity: int
    luck: int = 0
    owed: int = 0
    statics: tuple[str, ...] = ()
    condition: Condition = "awake"
    rolled_in: bool = False
    ready: bool = False
    shifted: bool = False
    boons: tuple[Boon, ...] = ()
    prayed: tuple[str, ...] = ()
    """The wonders asked for in this heist."""
    refused: tuple[str, ...] = ()
    """What was asked for in vain in this heist, so that a bot does not nag."""
    errands: tuple[Errand, ...] = ()
    """Those that the player has finished since the last heist."""

    @property
    def effects(self) -> list[Effect]:
        effects = self.grinder.effects
        for boon in self.boons:
            effects += boon.effects
        return effects

    @property
    def ac(self) -> int:
        return self.grinder.ac_with(self.effects)

    @property
    def name(self) -> str:
        return self.grinder.name

    @property
    def able(self) -> bool:
        return self.condition == "awake" and self.rolled_in

    @property
    def wounds(self) -> int:
        return max(0, self.grinder.health - self.health)

    @property
    def usable_affinity(self) -> int:
        return max(0, self.affinity - self.grinder.taint)

    def pool(self, pool: Pool) -> int:
        return self.brawn if pool == "brawn" else self.brain
