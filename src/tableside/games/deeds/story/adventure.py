"""What an adventure for Deeds holds: each scene's frame, and a problem for each mood card."""

from collections import Counter
from typing import Annotated, Literal

from msgspec import Meta, json

from tableside.games.deeds.cards import MOODS, Mood, mood_deck
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.kit import Fault, Record, story
from tableside.kit.text import Phrase, Prose, count

Approach = Literal["body", "mind", "talk"]
Target = Annotated[int, Meta(ge=-80, le=80)]


class Deed(Record, omit_defaults=True):
    """One hero's share of a problem."""

    by: Approach
    does: Phrase
    """The rest of a sentence that starts with the hero's name, without its full stop."""
    good: Phrase
    bad: Phrase


class Problem(Record, omit_defaults=True):
    mood: Mood
    text: Prose
    success: Prose = ""
    failure: Prose = ""
    deeds: Annotated[tuple[Deed, ...], Meta(max_length=8)] = ()


class Scene(story.Scene, omit_defaults=True, kw_only=True):
    goal: Phrase = ""
    """Left out, it is the lead."""
    mood: Mood = "calm"
    extras: Annotated[tuple[Mood, ...], Meta(max_length=2)] = ()
    problems: Annotated[tuple[Problem, ...], Meta(max_length=20)] = ()
    target: Target | None = None
    """The Progress needed, when the table plays by the written numbers."""

    def faults(self, place: str) -> list[Fault]:
        if len(self.extras) == 1:
            return [Fault(f"{place}.extras", "name two moods, or none")]
        written = Counter(problem.mood for problem in self.problems)
        misplaced = [
            Fault(f"{place}.problems[{at}]", f"“{slot}” is filled in only in lines")
            for at, problem in enumerate(self.problems, 1)
            for slot in ("{trait}", "{does}")
            if slot.encode() in json.encode(problem).lower()
        ]
        return misplaced + [
            Fault(
                f"{place}.problems", f"needs {count(cards, f'{mood} problem')}, not {written[mood]}"
            )
            for mood, cards in Counter(mood_deck(self.mood, self.extras)).items()
            if written and written[mood] < cards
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

    scenes: Annotated[tuple[Scene, ...], Meta(max_length=story.MOST_SCENES)] = ()
