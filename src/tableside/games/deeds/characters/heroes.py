"""A hero: eight scored traits, within two limits."""

from collections.abc import Container
from typing import Annotated, Literal, Self

from msgspec import UNSET, Meta, UnsetType
from msgspec.structs import replace

from tableside.games.deeds.characters.ties import suggested_ties
from tableside.games.deeds.characters.traits import CATEGORIES, Category, Packs, TraitPack
from tableside.kit import Chance, Fault, Record
from tableside.kit.files import Document
from tableside.kit.portraits import Rolls
from tableside.kit.story import Ties
from tableside.kit.text import Name, Phrase, Prose, count, fold

ORDINARY, LEGENDARY, WIDEST_GAP, STARTING_TOTAL = 2, 9, 5, 20
MOST_CHANGES = 999
Paragon = Literal["", "physical", "intellectual", "personality"]

# fmt: off
_TITLES = ("Captain", "Doctor", "Agent", "Kid", "Silver", "Midnight", "Iron", "Scarlet", "Neon",
           "Major", "Velvet", "Atomic")
_NAMES = ("Comet", "Moth", "Anvil", "Riptide", "Lantern", "Magpie", "Zenith", "Fathom", "Ember",
          "Quill", "Gale", "Lynx", "Static", "Halo")
_LOOKS = ("a cape two sizes too big", "goggles and a grin", "a hand-stitched mask",
          "a long grey coat", "armour that hums", "boots that have seen everything",
          "a hood, up in all weathers", "a visor with a crack in it", "apologising in mid-fight",
          "arriving by bus", "a costume that Gran takes in", "never using the door")
# fmt: on
_LISTED = {key: {fold(t.name): t.name for t in TraitPack.own().listed(key)} for key in CATEGORIES}
_NO_TIES = Ties()
SPREADS = ((4,), (3, 1), (2, 2), (2, 1, 1), (1, 1, 1, 1))


class Trait(Record):
    category: Annotated[Category, Meta(extra={"spellings": {"civilian identity": "identity"}})]
    name: Name
    score: Annotated[int, Meta(ge=ORDINARY, le=LEGENDARY)] = ORDINARY
    detail: Phrase = ""

    def settled(self) -> Self:
        return replace(self, name=_LISTED[self.category].get(fold(self.name), self.name))


class Hero(Document):
    name: Name
    traits: Annotated[tuple[Trait, ...], Meta(max_length=16)]
    description: Prose = ""
    paragon: Paragon = ""
    raises: Annotated[int, Meta(ge=0, le=52)] = 0
    portrait: Rolls = 0
    ties: Ties = _NO_TIES
    changes: Annotated[int, Meta(ge=0, le=MOST_CHANGES)] = 0
    """In a file, those that are earned and not yet taken. A table keeps its own count."""
    drawn_as: Name | UnsetType = UNSET
    """The name that their face follows from, if they have taken another since."""

    def trait(self, category: Category) -> Trait:
        for trait in self.traits:
            if trait.category == category:
                return trait
        raise KeyError(category)

    def with_trait(self, new: Trait) -> Self:
        traits = tuple(new if old.category == new.category else old for old in self.traits)
        return replace(self, traits=traits)

    def ceiling(self) -> int:
        return min(LEGENDARY, min([trait.score for trait in self.traits]) + WIDEST_GAP)

    def raisable(self) -> list[Trait]:
        ceiling = self.ceiling()
        return [trait for trait in self.traits if trait.score < ceiling]

    @property
    def is_paragon(self) -> bool:
        return any(t.category == "superpower" and fold(t.name) == "paragon" for t in self.traits)

    @property
    def introduction(self) -> str:
        best = sorted(self.traits, key=lambda trait: -trait.score)[:3]
        return self.description or f"{', '.join(trait.name for trait in best)}."

    def settled(self) -> Self:
        traits = tuple(self.trait(category).settled() for category in CATEGORIES)
        return replace(self, traits=traits, paragon=self.paragon if self.is_paragon else "")

    def faults(self) -> list[Fault]:
        faults = [] if self.name else [Fault("name", "a hero needs a name")]
        for category, column in CATEGORIES.items():
            found = [trait for trait in self.traits if trait.category == category]
            if len(found) != 1:
                faults.append(Fault("traits", f"needs one {column.title} trait, not {len(found)}"))
            elif not found[0].name:
                faults.append(Fault("traits", f"the {column.title} trait needs a name"))
        if self.is_paragon and not self.paragon:
            cause = "say which trait is superhuman: physical, intellectual or personality"
            faults.append(Fault("paragon", cause))
        if len(self.traits) != len(CATEGORIES):
            return faults
        scores = [trait.score for trait in self.traits]
        due = STARTING_TOTAL + self.raises
        if spare := due - sum(scores):
            fix = f"{'add' if spare > 0 else 'take off'} {count(abs(spare), 'point')}"
            faults.append(Fault("traits", f"the scores add up to {sum(scores)}, not {due}; {fix}"))
        if max(scores) - min(scores) > WIDEST_GAP:
            cause = f"no score may be more than {WIDEST_GAP} above the lowest, {min(scores)}"
            faults.append(Fault("traits", cause))
        return faults


def random_hero(chance: Chance, taken: Container[str] = (), packs: Packs = ()) -> Hero:
    """Roll a hero, with none of the `taken` words in their name, and no description that is taken."""
    names = _rolled_traits(chance, TraitPack.combined(packs))
    spread = chance.pick(SPREADS)
    points = dict(zip(chance.draw(list(CATEGORIES), len(spread)), spread, strict=True))
    traits = tuple(
        Trait(category, names[category], ORDINARY + points.get(category, 0))
        for category in CATEGORIES
    )
    grown: tuple[Paragon, ...] = ("physical", "intellectual", "personality")
    name = " ".join(
        chance.pick([word for word in words if word not in taken] or words)
        for words in (_TITLES, _NAMES)
    )
    fames = [f"Known for {look}." for look in _LOOKS]
    # The later ones only replace those that are taken, so a seed keeps giving the same hero.
    fame = chance.pick([each for each in fames if each not in taken][:6])
    ties = suggested_ties(name, names["value"], names["identity"])
    return Hero(name, traits, fame, chance.pick(grown), ties=ties).settled()


def _rolled_traits(chance: Chance, lists: TraitPack) -> dict[Category, str]:
    """A column of six takes a d6. Nobody owns a d7, so any other is drawn from."""
    sixes = [key for key in CATEGORIES if len(lists.listed(key)) == 6]
    why = f"Your hero's traits: {', '.join(sixes)}"
    faces = dict(zip(sixes, chance.dice(len(sixes), why=why), strict=True))
    return {
        key: (
            lists.listed(key)[faces[key] - 1] if key in faces else chance.pick(lists.listed(key))
        ).name
        for key in CATEGORIES
    }
