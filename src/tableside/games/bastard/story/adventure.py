"""An adventure for BASTARD! is a run of legs. Each leg is a short heist."""

from collections.abc import Container
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.bastard.story.heists import Challenge, Challenges, Heist, Rumours, faults_among
from tableside.games.bastard.underworld.wares import Amount
from tableside.kit import Fault, story
from tableside.kit.story import SLOT, Step, alternatives


class Leg(story.Scene, omit_defaults=True, kw_only=True):
    rumours: Rumours = ()
    xp: Amount = 150
    challenges: Challenges = ()

    def heist(self, facts: Container[str]) -> Heist:
        """What earlier legs decided is settled here, so that the heist stands alone."""
        kept: list[Challenge] = []
        for challenge in self.challenges:
            to_come = {fact for each in kept for fact in each.results()}
            left = [_still_open(condition, to_come, facts) for condition in challenge.when]
            if "" not in left:
                kept.append(replace(challenge, when=tuple(filter(None, left))))
        briefing = self.lead if SLOT.search(self.opening) else self.opening
        return Heist(self.title, briefing, self.rumours, self.xp, tuple(kept), self.notes)

    def play(self, place: str) -> list[Step]:
        """A leg can end before any one of its challenges is met."""
        return [
            Step(one_of=[Step(), *(Step(sets=[fact]) for fact in challenge.facts())])
            for challenge in self.challenges
        ]

    def faults(self, place: str) -> list[Fault]:
        if not self.challenges:
            return [Fault(f"{place}.challenges", "a leg needs at least one")]
        return faults_among(self.challenges, f"{place}.challenges", stands_alone=False) + [
            Fault(f"{place}.challenges[{number}].text", "slots are not filled in here")
            for number, challenge in enumerate(self.challenges, 1)
            if SLOT.search(challenge.text)
        ]


def _still_open(condition: str, to_come: set[str], facts: Container[str]) -> str | None:
    """The part of a condition that this leg decides. None if it holds, and "" if it never can."""
    parts = alternatives(condition)
    if all(fact in to_come for fact, _ in parts):
        return condition
    if any(fact not in to_come and (fact in facts) == wanted for fact, wanted in parts):
        return None
    return " or ".join("not " * (not wanted) + fact for fact, wanted in parts if fact in to_come)


class Adventure(story.Adventure):
    slots = ("crew",)
    line_slots = ("who", "foe", "weapon")
    moments = (
        *("planning", "rolled_in", "task", "vital", "salvage", "save", "fight", "choice"),
        *("breezed", "six", "one", "luck", "owed", "threat", "again", "leg_over"),
        *("hit", "missed", "felled", "falls", "struck", "out", "dying", "dead"),
    )

    scenes: Annotated[tuple[Leg, ...], Meta(max_length=story.MOST_SCENES)] = ()
