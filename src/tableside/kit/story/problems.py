"""A problem is a question, its deeds are the answers, and the rules say how the answer went.

What is told is the deed's own outcome and then the problem's, where every deed meets again. A
player's own words get the problem's alone, so it must claim nothing about how.
"""

from collections.abc import Collection, Sequence
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit.records import Record
from tableside.kit.refusal import Fault
from tableside.kit.story.attempts import as_act
from tableside.kit.story.changes import Facts
from tableside.kit.story.conditions import Conditions, holds
from tableside.kit.story.steps import Step, performed
from tableside.kit.story.voice import Keys, Storyline
from tableside.kit.text import Name, Phrase, Prose, as_sentence

MOST_DEEDS = 8
Echoes = Annotated[tuple[Storyline, ...], Meta(max_length=16)]
"""Sentences that depend on what has happened. Each one whose conditions hold is told."""


def line_steps(lines: Sequence[Storyline], place: str) -> list[Step]:
    return [
        Step(f"{place}[{at}]", line.text, line.when, recalls=line.recalls)
        for at, line in enumerate(lines, 1)
    ]


class Outcome(Record, omit_defaults=True):
    text: Prose = ""
    sets: Facts = ()
    echoes: Echoes = ()
    """They are told after the text, and see the facts that it has set."""
    recalls: Keys = ()

    @classmethod
    def of(cls, written: "str | Outcome") -> "Outcome":
        return cls(written) if isinstance(written, str) else written

    @property
    def is_told(self) -> bool:
        return bool(self.text or self.echoes)

    def step(self, place: str = "") -> Step:
        echoes = line_steps(self.echoes, f"{place}.echoes")
        where = place if self.text or self.sets else ""
        return Step(where, self.text, sets=self.sets, recalls=self.recalls, then=echoes)


class Deed(Record, omit_defaults=True, kw_only=True):
    """Each game adds what a deed takes under its rules."""

    text: Phrase = ""
    """The answer, as it is offered: "Climb up and peel off the ticket"."""
    does: Phrase = ""
    """The attempt, to follow a name, without its full stop. It settles nothing."""
    when: Conditions = ()
    risks: Phrase = ""
    """What a player is told that it costs or risks, besides what the rules say."""
    sets: Facts = ()
    """Whether it goes well or badly."""
    good: Prose | Outcome = ""
    bad: Prose | Outcome = ""
    instead: bool = False
    """Its outcomes take the place of the problem's."""
    recalls: Keys = ()

    def label(self, name: str) -> str:
        return self.text or f"{name} {self.does}"

    def attempt(self, name: str) -> str:
        if self.does:
            return f"{name} {self.does}{'' if self.does.endswith(_STOPS) else '.'}"
        if self.text.startswith(("“", '"')):
            return f"{name} says, {self.text}"
        if act := as_act(self.text):
            return f"{name} tries to {act}."
        return f"{name} decides: “{as_sentence(self.text)}”"

    def outcome(self, won: bool) -> Outcome:
        return Outcome.of(self.good if won else self.bad)

    def as_offered(self) -> Self:
        return replace(self, when=(), sets=(), good="", bad="", instead=False, recalls=())

    def step(self, won: bool, place: str = "") -> Step:
        outcome = self.outcome(won).step(f"{place}.{'good' if won else 'bad'}")
        return Step(sets=self.sets, recalls=self.recalls, then=[outcome])


_STOPS = (".", "!", "?", ".”", "!”", "?”")


class Problem(Record, omit_defaults=True, kw_only=True):
    text: Prose = ""
    """What is happening, ending on the question."""
    when: Conditions = ()
    echoes: Echoes = ()
    """They are told before the text, so that it can end on its question."""
    speaker: Name = ""
    """Which of the cast is in the picture."""
    against: Name = ""
    """Which of the cast opposes the players here."""
    deeds: Annotated[tuple[Deed, ...], Meta(max_length=MOST_DEEDS)] = ()
    meanwhile: Annotated[tuple[Storyline, ...], Meta(max_length=6)] = ()
    """What a `{companion}` does. At most one is told, and it settles nothing."""
    success: Prose | Outcome = ""
    failure: Prose | Outcome = ""
    recalls: Keys = ()

    @property
    def conditions(self) -> Sequence[str]:
        return self.when

    @property
    def answers(self) -> Sequence[Deed]:
        """Its deeds, for a game that also reads them from another field. Moves count them from 1."""
        return self.deeds

    def marks(self, won: bool) -> Sequence[str]:
        """Facts that it sets without being told to."""
        return ()

    def outcome(self, won: bool) -> Outcome:
        return Outcome.of(self.success if won else self.failure)

    def open_deeds(self, facts: Collection[str]) -> dict[int, Deed]:
        """By number, and without what would come of them. `facts` has the character's own too."""
        numbered = enumerate(self.answers, 1)
        return {at: deed.as_offered() for at, deed in numbered if holds(deed.when, facts)}

    def question(self, facts: Sequence[str], moment: Sequence[str] = ()) -> str:
        """With its slots not yet filled."""
        texts, _ = performed(line_steps(self.echoes, ""), facts, moment)
        return " ".join(filter(None, (*texts, self.text)))

    def settling(self, deed: int | None, won: bool) -> list[Step]:
        """What comes of a deed, by its number, or of a player's own words."""
        chosen = self.answers[deed - 1] if deed else None
        own = [chosen.step(won)] if chosen else []
        shared = [] if chosen and chosen.instead else [self.outcome(won).step()]
        return [Step(sets=self.marks(won)), *own, *shared]

    def step(self, place: str, results: Sequence[bool] = (True, False)) -> Step:
        """Every way that it can go."""
        offers = [
            Step(f"{place}.deeds[{at}]", f"{deed.text}\n{deed.does}", deed.when, recalls=deed.recalls)
            for at, deed in enumerate(self.answers, 1)
        ]  # fmt: skip
        return Step(
            place, self.text, self.conditions, recalls=self.recalls,
            needs=[*filter(None, [self.speaker])], against=[*filter(None, [self.against])],
            then=[
                *line_steps(self.echoes, f"{place}.echoes"),
                Step(place, one_of=offers, lacks="it can come up with no deed open to everyone"),
                *line_steps(self.meanwhile, f"{place}.meanwhile"),
                Step(one_of=[way for won in results for way in self._ways(place, won)]),
            ],
        )  # fmt: skip

    def _ways(self, place: str, won: bool) -> list[Step]:
        field, outcome = "success" if won else "failure", self.outcome(won)
        shared = outcome.step(f"{place}.{field}")
        if not outcome.text:
            shared = _with_gaps(shared, place, f"it can be left with no {field} to tell")
        deeds = {True: list[Step](), False: [Step()]}
        for at, deed in enumerate(self.answers, 1):
            step = replace(deed.step(won, f"{place}.deeds[{at}]"), when=deed.when)
            deeds[deed.instead].append(step)
        marks = self.marks(won)
        rejoining = Step(sets=marks, one_of=deeds[False], then=[shared])
        return [rejoining, *(Step(when=s.when, sets=marks, then=[s]) for s in deeds[True])]

    def faults(self, place: str) -> list[Fault]:
        found = []
        for at, deed in enumerate(self.deeds, 1):
            if not (deed.text or deed.does):
                found.append(Fault(f"{place}.deeds[{at}].text", "is missing"))
            found += [
                Fault(f"{place}.deeds[{at}].{field}", "is missing, so the deed has no outcome")
                for field, won in (("good", True), ("bad", False))
                if deed.instead and not deed.outcome(won).is_told
            ]
        return found


def _with_gaps(outcome: Step, place: str, warning: str) -> Step:
    """An outcome with no text of its own is told only if one of its echoes holds."""
    echoes = [replace(echo, sets=["#told"]) for echo in outcome.then]
    gap = Step(place, when=["not #told"], warning=warning)
    return replace(outcome, then=[*echoes, gap, Step(sets=["not #told"])])
