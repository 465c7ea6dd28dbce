"""A heist, as the Skipper writes it. Only its name, briefing and rumours are public."""

from collections.abc import Collection, Iterator, Sequence
from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta

from tableside.games.bastard.characters.breeds import BREEDS
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.characters.traits import TRAITS, Tag
from tableside.games.bastard.story.spelling import joined, with_names_joined
from tableside.games.bastard.underworld.wares import Amount, SaveName, Sides
from tableside.kit import Fault, Record, replace, story
from tableside.kit.files import Document, size_faults
from tableside.kit.story import Conditions, Outcome, Step, facts_in, facts_set_by, holds
from tableside.kit.text import Name, Phrase, Prose, fold, quoted, suggestion

MOST_CHALLENGES, MOST_FOES, MOST_WAYS, MOST_OPTIONS = 30, 12, 8, 4
TOUGHEST_GUARD = 4
"""Random heists leave out foes with more hit dice than this."""
Title = Annotated[str, Meta(max_length=80)]
Difficulty = Annotated[int, Meta(ge=1, le=20)]
Rumours = Annotated[tuple[Name, ...], Meta(max_length=12)]
Harm = Annotated[int, Meta(ge=0, le=20)]
Tags = Annotated[tuple[Tag, ...], Meta(max_length=8)]
QUALITIES = (
    *(f"breed:{name}" for name in BREEDS),
    *(f"dodge:{name}" for name in DODGES),
    *(f"trait:{name}" for name in TRAITS),
)


class Foe(Record, omit_defaults=True):
    name: Name
    hit_dice: Annotated[int, Meta(ge=1, le=20)] = 1
    damage: Sides = 6
    difficulty: Difficulty = 1
    unholy: bool = False
    """A demon, or undead: a Crowscare can Repel it."""
    when: Conditions = ()
    cast: Name = ""
    """Which of an adventure's cast it is. They do not fight once they are gone, or have turned."""

    @property
    def conditions(self) -> Sequence[str]:
        states = [f"{state}:{self.cast}" for state in ("gone", "turned") if self.cast]
        return [*self.when, *(f"not {x}" for x in states if fold(x) not in facts_in(self.when))]


class Deed(story.Deed, omit_defaults=True, kw_only=True):
    """What it leaves out is as its challenge has it."""

    pool: Pool | None = None
    subject: Name | None = None
    difficulty: Difficulty | None = None
    tags: Tags | None = None
    harm: Harm | None = None
    save: SaveName | None = None
    hard: bool | None = None


_ROLLED = ("pool", "subject", "difficulty", "tags")
DECIDES = {
    "task": (*_ROLLED, "harm", "instead"),
    "salvage": (*_ROLLED, "harm", "instead"),
    "save": ("save", "hard", "tags", "harm"),
    "fight": _ROLLED,
    "choice": (),
}


class Way(Record, omit_defaults=True):
    """A deed that takes whatever its challenge does."""

    does: Phrase
    """The rest of a sentence that starts with the grinder's name, without its full stop."""
    good: Phrase = ""
    bad: Phrase = ""


class Option(Record, omit_defaults=True):
    name: Title
    text: Prose = ""
    """What comes of choosing it."""


def result(name: str, passed: bool) -> str:
    return fold(f"{'passed' if passed else 'failed'}:{name}")


def chose(option: str) -> str:
    return fold(f"chose:{option}")


class Problem(story.Problem, omit_defaults=True, kw_only=True):
    deeds: Annotated[tuple[Deed, ...], Meta(max_length=story.MOST_DEEDS)] = ()


class Challenge(Problem, omit_defaults=True):
    name: Title = ""
    kind: Literal["task", "save", "fight", "salvage", "choice"] = "task"
    pool: Pool = "brain"
    subject: Name = ""
    difficulty: Difficulty = 3
    tags: Tags = ()
    save: SaveName = "reflex"
    hard: bool = False
    foes: Annotated[tuple[Foe, ...], Meta(max_length=MOST_FOES)] = ()
    unaware: bool = False
    parts: Annotated[int, Meta(ge=1, le=99)] = 6
    """The most that a salvage can yield."""
    harm: Harm = 0
    """The sides of the die of harm that failing brings, if any."""
    vital: bool = False
    """The heist cannot be won without it."""
    options: Annotated[tuple[Option, ...], Meta(max_length=MOST_OPTIONS)] = ()
    ways: Annotated[tuple[Way, ...], Meta(max_length=MOST_WAYS)] = ()
    repelled: Prose | Outcome = ""
    """Told in place of the text of a fight's success, if a foe was driven off and left no body."""
    notes: Prose = ""
    """For the Skipper."""

    @property
    def answers(self) -> Sequence[Deed]:
        ways = [Deed(does=way.does, good=way.good, bad=way.bad) for way in self.ways]
        options = [
            Deed(text=x.name, good=x.text, sets=(joined(f"chose:{x.name}"),)) for x in self.options
        ]
        return [*self.deeds, *(options if self.kind == "choice" else ways)]

    def marks(self, won: bool) -> Sequence[str]:
        """A retry takes the place of the failure."""
        if self.kind == "choice":
            return ()
        passed, failed, *_ = self.facts()
        return (passed, f"not {failed}") if won else (failed, f"not {passed}")

    def facts(self) -> list[str]:
        """Those that it can set without being told to, as a person would write them."""
        if self.kind == "choice":
            return [joined(f"chose:{option.name}") for option in self.options]
        kinds = ["passed", "failed", *["repelled"] * any(foe.unholy for foe in self.foes)]
        return [joined(f"{kind}:{self.name}") for kind in kinds]

    def results(self) -> list[str]:
        return [fold(fact) for fact in self.facts()]

    def foes_there(self, facts: Collection[str]) -> tuple[Foe, ...]:
        return tuple(foe for foe in self.foes if holds(foe.conditions, facts))

    def is_on_route(self, facts: Collection[str]) -> bool:
        return holds(self.when, facts) and (not self.foes or bool(self.foes_there(facts)))

    def first_try(self, number: int | None, place: str = "") -> list[Step]:
        """What comes of a deed that fails with a try still left. It settles nothing."""
        if not number:
            return []
        deed = self.answers[number - 1]
        return [
            Step(sets=deed.sets) if deed.instead else deed.step(False, f"{place}.deeds[{number}]")
        ]

    def routed(self, told: Step) -> list[Step]:
        """A fight that is won with a foe repelled. Its success keeps its facts and its echoes."""
        marks = Step(sets=[*self.marks(True), joined(f"repelled:{self.name}")])
        return [marks, told, replace(self.outcome(True).step(), text="")]

    def _faults_of_deeds(self, place: str) -> Iterator[Fault]:
        if len(self.answers) > story.MOST_DEEDS:
            yield Fault(place, f"it can have at most {story.MOST_DEEDS} deeds")
        for at, deed in enumerate(self.deeds, 1):
            given = [x for x in (*_ROLLED, "harm", "save", "hard") if getattr(deed, x) is not None]
            given += ["instead"] * deed.instead + ["bad"] * bool(deed.bad and self.kind == "choice")
            for field in (x for x in given if x not in DECIDES[self.kind]):
                yield Fault(f"{place}.deeds[{at}].{field}", f"does nothing in a {self.kind}")
        if self.repelled and not any(foe.unholy for foe in self.foes):
            yield Fault(f"{place}.repelled", "only an unholy foe can be repelled")

    def faults(self, place: str) -> list[Fault]:
        faults = [] if self.name else [Fault(place, "a challenge needs a name")]
        faults += [*super().faults(place), *self._faults_of_deeds(place)]
        if self.kind == "fight" and not self.foes:
            faults.append(Fault(place, "a fight needs at least one foe"))
        if self.kind != "fight" and self.foes:
            faults.append(Fault(place, "it has foes, so remove them or make it a “fight”"))
        if not all(foe.name for foe in self.foes):
            faults.append(Fault(place, "each foe needs a name"))
        if self.kind == "choice" and len({fold(x.label("")) for x in self.answers}) < 2:
            faults.append(Fault(place, "a choice needs at least two different options"))
        if self.kind != "choice" and self.options:
            faults.append(Fault(place, "it has options, so remove them or make it a “choice”"))
        if not all(option.name for option in self.options):
            faults.append(Fault(place, "each option needs a name"))
        if not all(way.does for way in self.ways):
            faults.append(Fault(place, "each way must say what the grinder does"))
        return faults


Challenges = Annotated[tuple[Challenge, ...], Meta(max_length=MOST_CHALLENGES)]


def faults_among(challenges: Sequence[Challenge], field: str) -> list[Fault]:
    faults: list[Fault] = []
    for at, challenge in enumerate(challenges):
        place, earlier = f"{field}[{at + 1}]", challenges[:at]
        faults += challenge.faults(place)
        if challenge.name and any(fold(each.name) == fold(challenge.name) for each in earlier):
            faults.append(Fault(place, f"{quoted(challenge.name)} is used twice"))
        later = {fact for each in challenges[at:] for fact in each.results()}
        written = [fact for each in earlier for fact in each.facts()]
        faults += _unset(f"{place}.when", facts_in(challenge.when) & later, written)
    return faults


def _unset(place: str, read: set[str], written: Sequence[str]) -> list[Fault]:
    faults = []
    for fact in sorted(read.difference(map(fold, written))):
        hint = f"; {suggestion(fact, written)}" if written else ""
        faults.append(Fault(place, f"no earlier challenge sets {quoted(fact)}{hint}"))
    return faults


class Heist(Document, omit_defaults=True):
    kind: ClassVar[str] = "heist"

    name: Title
    briefing: Prose = ""
    rumours: Rumours = ()
    """Subjects that the crew has heard will come up."""
    xp: Amount = 500
    challenges: Challenges = ()
    notes: Prose = ""
    """For the Skipper."""
    sets: Annotated[tuple[Phrase, ...], Meta(max_length=600)] = ()
    """How things stand as it starts. In a leg, this is what earlier legs decided."""
    won: Prose = ""
    lost: Prose = ""
    """One of these is told at its end."""

    def ending(self, won: bool) -> str:
        return self.won if won else self.lost

    def settled(self) -> Self:
        return with_names_joined(self, (x for each in self.challenges for x in each.facts()))

    def faults(self) -> list[Fault]:
        heist = self.settled()
        faults = [] if self.name else [Fault("name", "a heist needs a name")]
        faults += faults_among(heist.challenges, "challenges")
        written = facts_set_by([Step(sets=self.sets)])
        marks = {fact for each in heist.challenges for fact in each.results()}
        for at, challenge in enumerate(heist.challenges, 1):
            place = f"challenges[{at}]"
            faults += _unset(f"{place}.when", facts_in(challenge.when) - marks, written)
            routed = Outcome.of(challenge.repelled).step()
            written += [*challenge.facts(), *facts_set_by([challenge.step(""), routed])]
            deeds, foes = [x.when for x in challenge.deeds], [x.when for x in challenge.foes]
            for field, parts in (("deeds", deeds), ("foes", foes)):
                for number, when in enumerate(parts, 1):
                    read = facts_in(when).difference(map(fold, QUALITIES))
                    faults += _unset(f"{place}.{field}[{number}].when", read, written)
        return faults + size_faults("bastard", self)
