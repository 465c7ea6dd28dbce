"""A heist, as the Skipper writes it. Only its name, briefing and rumours are public."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tableside.games.bastard.characters.grinders import Pool
from tableside.games.bastard.characters.traits import Tag
from tableside.games.bastard.underworld.wares import Amount, SaveName, Sides
from tableside.kit import Fault, Record
from tableside.kit.files import Document, size_faults
from tableside.kit.story import Conditions, facts_in
from tableside.kit.text import Name, Phrase, Prose, fold, quoted, suggestion

MOST_CHALLENGES, MOST_FOES, MOST_WAYS, MOST_OPTIONS = 30, 12, 8, 4
TOUGHEST_GUARD = 4
"""Random heists leave out foes with more hit dice than this."""
Title = Annotated[str, Meta(max_length=80)]
Difficulty = Annotated[int, Meta(ge=1, le=20)]
Rumours = Annotated[tuple[Name, ...], Meta(max_length=12)]
Harm = Annotated[int, Meta(ge=0, le=20)]


class Foe(Record, omit_defaults=True):
    name: Name
    hit_dice: Annotated[int, Meta(ge=1, le=20)] = 1
    damage: Sides = 6
    difficulty: Difficulty = 1
    unholy: bool = False
    """A demon, or undead: a Crowscare can Repel it."""


class Way(Record, omit_defaults=True):
    """One grinder's part in a challenge."""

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


class Challenge(Record, omit_defaults=True):
    name: Title = ""
    kind: Literal["task", "save", "fight", "salvage", "choice"] = "task"
    text: Prose = ""
    pool: Pool = "brain"
    subject: Name = ""
    difficulty: Difficulty = 3
    tags: Annotated[tuple[Tag, ...], Meta(max_length=8)] = ()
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
    when: Conditions = ()
    """It is on the crew's route only if these hold."""
    options: Annotated[tuple[Option, ...], Meta(max_length=MOST_OPTIONS)] = ()
    ways: Annotated[tuple[Way, ...], Meta(max_length=MOST_WAYS)] = ()
    success: Prose = ""
    failure: Prose = ""
    notes: Prose = ""
    """For the Skipper."""

    def facts(self) -> list[str]:
        """Those that it can set, as a person would write them."""
        if self.kind == "choice":
            return [f"chose:{option.name}" for option in self.options]
        return [f"passed:{self.name}", f"failed:{self.name}"]

    def results(self) -> list[str]:
        return [fold(fact) for fact in self.facts()]

    def faults(self, place: str) -> list[Fault]:
        faults = [] if self.name else [Fault(place, "a challenge needs a name")]
        if self.kind == "fight" and not self.foes:
            faults.append(Fault(place, "a fight needs at least one foe"))
        if self.kind != "fight" and self.foes:
            faults.append(Fault(place, "it has foes, so its kind must be “fight”"))
        if not all(foe.name for foe in self.foes):
            faults.append(Fault(place, "each foe needs a name"))
        if self.kind == "choice" and len({fold(each.name) for each in self.options}) < 2:
            faults.append(Fault(place, "a choice needs at least two different options"))
        if self.kind != "choice" and self.options:
            faults.append(Fault(place, "it has options, so its kind must be “choice”"))
        if not all(option.name for option in self.options):
            faults.append(Fault(place, "each option needs a name"))
        if not all(way.does for way in self.ways):
            faults.append(Fault(place, "each way must say what the grinder does"))
        return faults


Challenges = Annotated[tuple[Challenge, ...], Meta(max_length=MOST_CHALLENGES)]


def faults_among(challenges: Sequence[Challenge], field: str, stands_alone: bool) -> list[Fault]:
    """In a leg of an adventure, a condition may also name what other legs decide."""
    faults: list[Fault] = []
    for at, challenge in enumerate(challenges):
        place, earlier = f"{field}[{at + 1}]", challenges[:at]
        faults += challenge.faults(place)
        if challenge.name and any(fold(each.name) == fold(challenge.name) for each in earlier):
            faults.append(Fault(place, f"{quoted(challenge.name)} is used twice"))
        written = [fact for each in earlier for fact in each.facts()]
        for fact in sorted(facts_in(challenge.when).difference(map(fold, written))):
            if stands_alone or any(fact in each.results() for each in challenges):
                hint = f"; {suggestion(fact, written)}" if written else ""
                faults.append(
                    Fault(f"{place}.when", f"no earlier challenge sets {quoted(fact)}{hint}")
                )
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

    def faults(self) -> list[Fault]:
        faults = [] if self.name else [Fault("name", "a heist needs a name")]
        faults += faults_among(self.challenges, "challenges", stands_alone=True)
        return faults + size_faults("bastard", self)
