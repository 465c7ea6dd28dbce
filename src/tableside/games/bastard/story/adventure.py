"""An adventure for BASTARD! is a run of legs. Each leg is a short heist."""

from collections.abc import Container, Sequence
from typing import Annotated, Self

from msgspec import Meta

from tableside.games.bastard.story.heists import QUALITIES, Challenges, Heist, Rumours, faults_among
from tableside.games.bastard.story.paths import DYING, LOST, paths
from tableside.games.bastard.story.spelling import with_names_joined
from tableside.games.bastard.underworld.wares import Amount
from tableside.kit import Fault, story
from tableside.kit.story import OVERRULED, SLOT, Step, count_of, facts_in, unknown
from tableside.kit.text import fold


class Leg(story.Scene, omit_defaults=True, kw_only=True):
    rumours: Rumours = ()
    xp: Amount = 150
    challenges: Challenges = ()

    def heist(self, facts: Container[str]) -> Heist:
        """It lists what it needs of earlier legs, so that it can be saved, and played alone."""
        read = facts_in(c for each in self.play("") for step in each.all() for c in step.when)
        own = {
            LOST,
            OVERRULED,
            *map(fold, QUALITIES),
            *(x for each in self.challenges for x in each.results()),
        }
        sets = tuple(f"{fact} = {count_of(fact, facts)}" for fact in sorted(read - own))
        briefing = self.lead if SLOT.search(self.opening) else self.opening
        return Heist(self.title, briefing, self.rumours, self.xp, self.challenges, self.notes, sets)

    def play(self, place: str) -> list[Step]:
        numbered = enumerate(self.challenges, 1)
        met = (paths(challenge, f"{place}.challenges[{at}]") for at, challenge in numbered)
        return [Step(sets=[f"not {LOST}"]), DYING, *met, DYING]

    def ends_when(self, won: bool) -> Sequence[str]:
        """With nothing vital in it, a Skipper may still call it lost."""
        is_decided = won or any(each.vital for each in self.challenges)
        return [f"{'not ' * won}{LOST} or {OVERRULED}"] * is_decided

    def faults(self, place: str) -> list[Fault]:
        if not self.challenges:
            return [Fault(f"{place}.challenges", "a leg needs at least one")]
        return faults_among(self.challenges, f"{place}.challenges")


class Adventure(story.Adventure):
    slots = ("crew",)
    line_slots = ("who", "foe", "weapon")
    qualities = QUALITIES
    moments = (
        *("planning", "rolled_in", "task", "vital", "salvage", "save", "fight", "choice"),
        *("breezed", "six", "one", "luck", "owed", "threat", "again", "leg_over"),
        *("hit", "missed", "felled", "falls", "struck", "out", "dying", "dead"),
    )

    scenes: Annotated[tuple[Leg, ...], Meta(max_length=story.MOST_SCENES)] = ()

    def settled(self) -> Self:
        facts = (x for leg in self.scenes for each in leg.challenges for x in each.facts())
        return with_names_joined(self, facts)

    def faults(self) -> list[Fault]:
        keys = [role.key for role in self.cast]
        strangers = [
            fault
            for at, leg in enumerate(self.scenes, 1)
            for number, challenge in enumerate(leg.challenges, 1)
            for foe in challenge.foes
            if foe.cast
            for fault in unknown(f"scenes[{at}].challenges[{number}].foes", [foe.cast], keys)
        ]
        return [*strangers, *story.Adventure.faults(self.settled())]
