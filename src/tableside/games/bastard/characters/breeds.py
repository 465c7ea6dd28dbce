"""The peoples, and the dice and traits that each starts with."""

from typing import Annotated, Literal

from msgspec import Meta

from tableside.games.bastard.characters.traits import Trait
from tableside.kit import Record

BreedName = Literal[
    "Human", "Elve", "Dwarf", "Goblin", "Ratfolk", "Fairy", "Halftroll", "Clockwerck-Automat"
]
_SPELLINGS = {"Elf": "Elve"} | dict.fromkeys(
    ("Clockwork", "Clockwork-Automat", "Clockwerck", "Automat"), "Clockwerck-Automat"
)
Breed = Annotated[BreedName, Meta(extra={"spellings": _SPELLINGS})]


class BreedRule(Record):
    brawn: int
    brain: int
    free_dice: int
    traits: tuple[Trait, ...]
    picks_trait: bool
    hint: str


BREEDS: dict[BreedName, BreedRule] = {
    "Human": BreedRule(
        0, 0, 3, (), True, "What the Imperium burns for fuel. There are always more."
    ),
    "Elve": BreedRule(
        1, 2, 0, ("Resist Magic",), False, "The forests are gone. The nose for magic is not."
    ),
    "Dwarf": BreedRule(2, 1, 0, ("Form Stone",), False, "Lost the war, and found the bottle."),
    "Goblin": BreedRule(1, 1, 0, ("Small",), True, "Has been kicked for the last time."),
    "Ratfolk": BreedRule(
        1, 1, 1, ("Resilient",), False, "Was in the slums before they were slums."
    ),
    "Fairy": BreedRule(
        0, 3, 0, ("Small", "Flying"), False, "A thief with wings and a grudge, and doing well."
    ),
    "Halftroll": BreedRule(3, 1, 0, ("Giant",), False, "Born of slaves. Happiest under a bridge."),
    "Clockwerck-Automat": BreedRule(
        3, 0, 0, ("Force",), False, "Sold a body, and got a machine in part exchange."
    ),
}
