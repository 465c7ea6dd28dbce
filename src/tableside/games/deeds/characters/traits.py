"""The trait table: its eight columns, and the packs that fill them."""

from typing import Literal

from tableside.games.deeds.cards import MOODS
from tableside.kit import Fault, Record
from tableside.kit.packs import Pack
from tableside.kit.text import Name, Phrase

Category = Literal[
    "origin", "value", "method", "physical", "intellectual", "personality", "superpower", "identity"
]


class Column(Record):
    title: str
    question: str
    traits: dict[str, str] = {}
    """Each name, with its hint."""


CATEGORIES: dict[Category, Column] = {
    "origin": Column("Origin", "How did it all begin?"),
    "value": Column("Value", "Why do you do it?"),
    "method": Column("Method", "How do you go about a problem?"),
    "physical": Column("Physical", "What can your body be counted on for?"),
    "intellectual": Column("Intellectual", "What can your mind be counted on for?"),
    "personality": Column("Personality", "What is your way with people?"),
    "superpower": Column("Superpower", "What makes you super?"),
    "identity": Column("Civilian identity", "What is your day job?"),
}


class Listed(Record, omit_defaults=True):
    name: Name
    hint: Phrase = ""


class TraitPack(Pack):
    lesson_moments = ("dealt", "turned", "tallied", *MOODS)

    origin: tuple[Listed, ...] = ()
    value: tuple[Listed, ...] = ()
    method: tuple[Listed, ...] = ()
    physical: tuple[Listed, ...] = ()
    intellectual: tuple[Listed, ...] = ()
    personality: tuple[Listed, ...] = ()
    superpower: tuple[Listed, ...] = ()
    identity: tuple[Listed, ...] = ()

    def listed(self, category: Category) -> tuple[Listed, ...]:
        return getattr(self, category)  # type: ignore[no-any-return]

    def columns(self) -> dict[Category, Column]:
        return {
            key: Column(column.title, column.question, {t.name: t.hint for t in self.listed(key)})
            for key, column in CATEGORIES.items()
        }

    def gaps(self) -> list[Fault]:
        cause = "is replaced with nothing; a hero needs a trait from it"
        return [Fault(key, cause) for key in CATEGORIES if not self.listed(key)]

    def moments(self) -> list[str]:
        return [f"trait:{trait.name}" for key in CATEGORIES for trait in self.listed(key)]


Packs = tuple[TraitPack, ...]
