"""The peoples, and the dice and traits that each starts with. Ours are in `lists.toml`."""

import tomllib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tableside.games.bastard.characters.traits import Trait
from tableside.kit import Fault, Record
from tableside.kit.files import read
from tableside.kit.text import Name, Phrase, fold, quoted, suggestion

LARGEST_POOL, MOST_BREEDS = 5, 100
Dice = Annotated[int, Meta(ge=0, le=LARGEST_POOL)]
Head = Literal[
    "human", "elve", "dwarf", "goblin", "ratfolk", "fairy", "halftroll", "clockwerck",
    "demon", "dead", "hound",
]  # fmt: skip


class Breed(Record, omit_defaults=True):
    name: Name
    brawn: Dice = 0
    brain: Dice = 0
    free_dice: Dice = 0
    traits: Annotated[tuple[Trait, ...], Meta(max_length=4)] = ()
    picks_trait: bool = False
    coin_dice: Annotated[int, Meta(ge=0, le=6)] = 0
    """How many d6 of coins it starts with."""
    spellings: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    head: Head = "human"
    """What its portraits look like."""
    text: Phrase = ""

    def faults(self, place: str) -> Iterator[Fault]:
        if "|" in self.name or "=" in self.name:
            yield Fault(f"{place}.name", "cannot have “|” or “=” in it")
        if not self.brawn + self.brain + self.free_dice:
            yield Fault(place, "needs at least one die, in brawn, brain or free_dice")
        spare = self.free_dice + (self.picks_trait or "No Trait" in self.traits)
        if (most := max(self.brawn, self.brain) + spare) > LARGEST_POOL:
            cause = f"with free dice and No Trait, a pool could have {most} dice"
            yield Fault(place, f"{cause}; the limit is {LARGEST_POOL}")
        if len({*self.traits}) < len(self.traits):
            yield Fault(f"{place}.traits", "has a trait twice")
        if {"Small", "Giant"} <= {*self.traits}:
            yield Fault(f"{place}.traits", "cannot be both Small and Giant")


# A sheet is checked against these, whatever packs there are, so they are read ahead of the rest.
_OURS = tomllib.loads((Path(__file__).parents[1] / "lists.toml").read_text("utf-8"))["breeds"]
BREEDS = {breed.name: breed for breed in read(tuple[Breed, ...], _OURS)}
# The API's schema lists ours, and allows a pack's.
BreedName = Annotated[
    Name, Meta(extra_json_schema={"anyOf": [{"enum": sorted(BREEDS)}, {"type": "string"}]})
]


def breed_called(name: str, breeds: Iterable[Breed] = BREEDS.values()) -> Breed | None:
    """A breed's own name comes before another's spelling."""
    key, spelt = fold(name), None
    for breed in breeds:
        if fold(breed.name) == key:
            return breed
        if not spelt and key in map(fold, breed.spellings):
            spelt = breed
    return spelt


def unknown_breed(name: str, breeds: Iterable[Breed] = BREEDS.values()) -> Fault:
    return Fault(
        "breed", f"{quoted(name)} is unknown; {suggestion(name, [x.name for x in breeds])}"
    )
