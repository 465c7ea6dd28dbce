"""A heist, as the Skipper writes it. Only its name, briefing and rumours are public."""

from collections import Counter
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tableside.games.bastard.characters.grinders import Amount, Pool, SaveName, Sides
from tableside.games.bastard.characters.traits import Tag
from tableside.kit import Fault, Record
from tableside.kit.files import Document
from tableside.kit.text import Name, Prose, fold, quoted

MOST_CHALLENGES, MOST_FOES = 30, 12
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


class Challenge(Record, omit_defaults=True):
    name: Title = ""
    kind: Literal["task", "save", "fight", "salvage"] = "task"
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

    def faults(self, place: str) -> list[Fault]:
        faults = [] if self.name else [Fault(place, "a challenge needs a name")]
        if self.kind == "fight" and not self.foes:
            faults.append(Fault(place, "a fight needs at least one foe"))
        if self.kind != "fight" and self.foes:
            faults.append(Fault(place, "it has foes, so its kind must be “fight”"))
        if not all(foe.name for foe in self.foes):
            faults.append(Fault(place, "each foe needs a name"))
        return faults


class Heist(Document, omit_defaults=True):
    kind: ClassVar[str] = "heist"

    name: Title
    briefing: Prose = ""
    rumours: Rumours = ()
    """Subjects that the crew has heard will come up."""
    xp: Amount = 500
    challenges: Annotated[tuple[Challenge, ...], Meta(max_length=MOST_CHALLENGES)] = ()

    def faults(self) -> list[Fault]:
        faults = [] if self.name else [Fault("name", "a heist needs a name")]
        seen: Counter[str] = Counter()
        for number, challenge in enumerate(self.challenges, 1):
            faults += challenge.faults(f"challenges[{number}]")
            seen[fold(challenge.name)] += 1
            if challenge.name and seen[fold(challenge.name)] > 1:
                faults.append(
                    Fault(f"challenges[{number}]", f"{quoted(challenge.name)} is used twice")
                )
        return faults
