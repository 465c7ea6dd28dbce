"""A character: twelve ranked traits in three columns, and perhaps Drives."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from tableside.kit import Fault, Record
from tableside.kit.files import Document
from tableside.kit.portraits import Rolls
from tableside.kit.story import Ties
from tableside.kit.text import Name, Phrase, Prose, fold, quoted

DriveName = Literal[
    "Justice", "Truth", "Love", "Hope", "Duty", "Obsession", "Pride", "Power", "Despair", "Fear"
]
Reading = Literal["summary", "published"]
TraitName = Annotated[str, Meta(max_length=60)]
Debt = Annotated[int, Meta(ge=0)]

HEROIC: tuple[DriveName, ...] = ("Justice", "Truth", "Love", "Hope", "Duty")
VILLAINOUS: tuple[DriveName, ...] = ("Obsession", "Pride", "Power", "Despair", "Fear")
TRAITS, PILE_STRENGTH, PILE_STAKE = 12, 5, 3


class Style(Record):
    name: TraitName
    super: bool = False


class Drive(Record, omit_defaults=True):
    name: DriveName
    rank: Annotated[int, Meta(ge=1, le=5)]
    debt: Debt = 0
    exemplar: Name = ""
    conflict: Phrase = ""
    """The standing conflict with the Exemplar."""


class Trait(Record):
    name: str
    column: str
    rank: int
    super: bool


class Pile(Record):
    """Where Debt rests: a Drive or, with no name, the one pile of a super who has none."""

    drive: DriveName | None
    strength: int
    most_staked: int
    debt: int

    @property
    def is_overdrawn(self) -> bool:
        return self.debt > self.strength


class Character(Document, omit_defaults=True):
    """Each column is listed from rank 1 up."""

    name: Name
    description: Prose = ""
    powers: tuple[TraitName, ...] = ()
    skills: tuple[TraitName, ...] = ()
    attitudes: tuple[TraitName, ...] = ()
    styles: tuple[Style, ...] = ()
    drives: Annotated[tuple[Drive, ...], Meta(max_length=10)] = ()
    debt: Debt = 0
    look: Phrase = ""
    """Words for their portrait, if it is not to follow from the rest."""
    portrait: Rolls = 0
    ties: Ties = Ties()
    drawn_as: Name | UnsetType = UNSET
    """The name that their face follows from, if they have taken another since."""

    def traits(self) -> tuple[Trait, ...]:
        columns = {
            "Powers": [(name, True) for name in self.powers],
            "Skills": [(name, False) for name in self.skills],
            "Styles": [(style.name, style.super) for style in self.styles],
            "Attitudes": [(name, False) for name in self.attitudes],
        }
        return tuple(
            Trait(name, column, rank, is_super)
            for column, rows in columns.items()
            for rank, (name, is_super) in enumerate(rows, 1)
        )

    def piles(self) -> tuple[Pile, ...]:
        if self.drives:
            return tuple(Pile(d.name, d.rank, d.rank, d.debt) for d in self.drives)
        return (Pile(None, PILE_STRENGTH, PILE_STAKE, self.debt),) if self.powers else ()

    @property
    def total_debt(self) -> int:
        return self.debt + sum([drive.debt for drive in self.drives])

    def owing(self, drive: DriveName | None, more: int) -> Self:
        if drive is None:
            return replace(self, debt=self.debt + more)
        drives = (replace(d, debt=d.debt + more) if d.name == drive else d for d in self.drives)
        return replace(self, drives=tuple(drives))

    def after_renaming(self, old: str, new: str) -> Self:
        """Whether it is they who have the new name, or one of their Exemplars."""
        drives = (
            replace(d, exemplar=new) if fold(d.exemplar) == fold(old) else d for d in self.drives
        )
        after = replace(self, drives=tuple(drives))
        return (
            replace(after, name=new, drawn_as=self.drawn_as or old) if self.name == old else after
        )

    def with_drive(self, name: DriveName, **changes: Any) -> Self:
        drives = (replace(d, **changes) if d.name == name else d for d in self.drives)
        return replace(self, drives=tuple(drives))

    def drives_fault(self, reading: Reading) -> str:
        ranks, names = sorted(d.rank for d in self.drives), {d.name for d in self.drives}
        if not self.drives:
            return ""
        if reading == "published":
            return "" if len(ranks) == 5 and sum(ranks) == 9 else "five Drives, totalling 9"
        one_kind = names <= set(HEROIC) or names <= set(VILLAINOUS)
        if one_kind and ranks == list(range(1, len(ranks) + 1)):
            return ""
        return "Drives ranked 1, 2, 3…, all heroic or all villainous"

    def faults(self) -> list[Fault]:
        faults = [] if self.name else [Fault("name", "a character needs a name")]
        if self.powers and self.skills:
            faults.append(
                Fault("skills", "a super has Powers and anyone else has Skills, not both")
            )
        if not (self.powers or self.skills):
            faults.append(Fault("", "a character needs 3 to 5 Powers, or 3 to 5 Skills"))
        for place in ("powers", "skills", "styles", "attitudes"):
            column = getattr(self, place)
            if (column or place in ("styles", "attitudes")) and not 3 <= len(column) <= 5:
                cause = f"a character needs 3 to 5 {place.title()}, not {len(column)}"
                faults.append(Fault(place, cause))
        traits = self.traits()
        if len(traits) != TRAITS:
            faults.append(Fault("", f"a character needs {TRAITS} traits, not {len(traits)}"))
        if not all(style.name for style in self.styles):
            faults.append(Fault("styles", "each Style needs a name"))
        if self.skills and any(style.super for style in self.styles):
            faults.append(Fault("styles", "only a character with Powers has super Styles"))
        for place, names in (
            ("", [t.name for t in traits]),
            ("drives", [d.name for d in self.drives]),
        ):
            seen = Counter(map(fold, names))
            twice = {fold(name): name for name in names if seen[fold(name)] > 1}.values()
            faults += [Fault(place, f"{quoted(name)} is listed twice") for name in twice]
        ranked, totalled = self.drives_fault("summary"), self.drives_fault("published")
        if ranked and totalled:
            faults.append(Fault("drives", f"needs {ranked}; or {totalled}"))
        if self.debt and (self.drives or not self.powers):
            faults.append(Fault("debt", "only a super with no Drives has a single pile of Debt"))
        for drive in self.drives:
            if drive.conflict and not drive.exemplar:
                faults.append(Fault("drives", f"{drive.name} has a conflict, but no Exemplar"))
        return faults
