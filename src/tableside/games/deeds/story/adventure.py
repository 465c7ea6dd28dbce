"""What an adventure for Deeds holds: each scene's frame, and its problems."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, json

from tableside.games.deeds.cards import MOODS, ROUNDS, Mood, mood_deck
from tableside.games.deeds.characters.traits import CATEGORIES, Category, TraitPack
from tableside.kit import Fault, Record, replace, story
from tableside.kit.portraits import Figure
from tableside.kit.story import Step
from tableside.kit.text import Phrase, count, series

Approach = Literal["body", "mind", "talk"]
Target = Annotated[int, Meta(ge=-80, le=80)]
_SUITED: dict[Approach, tuple[Category, ...]] = {
    "body": ("origin", "physical", "superpower"),
    "mind": ("method", "intellectual", "identity"),
    "talk": ("value", "personality"),
}


class Deed(story.Deed, omit_defaults=True, kw_only=True):
    suits: Annotated[tuple[Category, ...], Meta(max_length=len(CATEGORIES))] = ()
    by: Approach | None = None
    """Short for a few categories."""

    @property
    def categories(self) -> tuple[Category, ...]:
        """Those of the traits that can cover a card for it. If it names none, any can."""
        return (*self.suits, *(_SUITED[self.by] if self.by else ())) or tuple(CATEGORIES)


class Problem(story.Problem, omit_defaults=True, kw_only=True):
    mood: Mood | None = None
    """With one, it waits for that mood's card, and has no place in the order."""
    deeds: Annotated[tuple[Deed, ...], Meta(max_length=story.MOST_DEEDS)] = ()

    @property
    def conditions(self) -> Sequence[str]:
        return (*self.when, self.mood) if self.mood else self.when

    def faults(self, place: str) -> list[Fault]:
        found = super().faults(place) + [
            Fault(place, f"“{slot}” is filled in only in lines")
            for slot in ("{trait}", "{does}")
            if slot.encode() in json.encode(self).lower()
        ]
        if not (self.text or self.mood):
            found.append(Fault(f"{place}.text", "is missing"))
        suited = {each for deed in self.deeds if not deed.when for each in deed.categories}
        left = [category for category in CATEGORIES if category not in suited]
        if left and any(deed.suits for deed in self.deeds):
            cause = f"none that is always open suits {series(left, 'or')}"
            found.append(Fault(f"{place}.deeds", cause))
        return found


class Offer(Record):
    """A deed that is open to a hero, without what would come of it."""

    number: int
    deed: Deed


class Asked(Record):
    """The round's problem, as a seat knows it."""

    question: str
    offers: tuple[Offer, ...] = ()
    figure: Figure | None = None
    """Whoever speaks or `opposes`, if the players have met them."""
    opposes: bool = False


class Scene(story.Scene, omit_defaults=True, kw_only=True):
    goal: Phrase = ""
    """Left out, it is the lead."""
    mood: Mood = "calm"
    extras: Annotated[tuple[Mood, ...], Meta(max_length=2)] = ()
    problems: Annotated[tuple[Problem, ...], Meta(max_length=20)] = ()
    target: Target | None = None
    """The Progress needed, when the table plays by the written numbers."""

    def play(self, place: str) -> Sequence[Step]:
        ordered, loose = list[Step](), list[Step]()
        for at, problem in enumerate(self.problems, 1):
            (loose if problem.mood else ordered).append(problem.step(f"{place}.problems[{at}]"))
        if loose or not ordered:
            # Any of the loose ones may follow any other.
            return [*loose, *ordered, *loose]
        has_room, afresh = f"#round < {ROUNDS}", Step(sets=["#round = 0"])
        return [
            afresh,
            *(replace(s, when=[*s.when, has_room], sets=["#round += 1"]) for s in ordered),
            Step(place, when=[has_room], warning="it can run out of problems before round five"),
            afresh,
        ]

    def faults(self, place: str) -> list[Fault]:
        if len(self.extras) == 1:
            return [Fault(f"{place}.extras", "name two moods, or none")]
        found = [
            fault
            for at, problem in enumerate(self.problems, 1)
            for fault in problem.faults(f"{place}.problems[{at}]")
        ]
        written = Counter(problem.mood for problem in self.problems)
        return found + [
            Fault(
                f"{place}.problems", f"needs {count(cards, f'{mood} problem')}, not {written[mood]}"
            )
            for mood, cards in Counter(mood_deck(self.mood, self.extras)).items()
            if written and None not in written and written[mood] < cards
        ]


class Adventure(story.Adventure):
    slots = ("party",)
    line_slots = ("hero", "trait", "does")
    moments = (
        *("dealt", "turned", *MOODS),
        *("played", "matched", "covered", "failed"),
        *("using", *CATEGORIES),
        *("last_card", "tallied"),
    )
    qualities = tuple(TraitPack.own().moments())

    scenes: Annotated[tuple[Scene, ...], Meta(max_length=story.MOST_SCENES)] = ()
