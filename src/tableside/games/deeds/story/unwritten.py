"""The problem of a round that nobody has written, and that no GM is there to pose.

Nothing is known of the scene but its goal and its mood, so these words claim nothing else.
"""

from functools import lru_cache
from typing import get_args

from tableside.games.deeds.cards import Mood
from tableside.games.deeds.state import Scene
from tableside.games.deeds.story.adventure import Approach, Deed, Problem

_QUESTIONS: dict[Mood, tuple[str, ...]] = {
    "calm": (
        "There is time to think. How do you set about “{}”?",
        "Nothing is rushing you. What would help most with “{}”?",
        "You have a quiet moment to give to “{}”. How do you spend it?",
    ),
    "suspenseful": (
        "This could go either way. What is your next step toward “{}”?",
        "One slip now would set you back. How do you go on with “{}”?",
        "It is hard to tell how “{}” is going. What do you try?",
    ),
    "dastardly": (
        "Things are turning against you. How do you keep “{}” within reach?",
        "A mistake now would cost you dearly. What will you do for “{}”?",
        "This is the ugly part of “{}”. How do you get through it?",
    ),
    "heroic": (
        "Here is your chance at “{}”. How do you take it?",
        "This is a moment for something bold. What will you dare for “{}”?",
        "“{}” calls for the best that you have. What is that?",
    ),
}
_DEEDS: dict[Mood, tuple[tuple[str, str], ...]] = {
    "calm": (
        ("Put in the legwork", "puts in some steady work"),
        ("Think it through", "stops to think it through"),
        ("Find a good word", "looks for something encouraging to say"),
    ),
    "suspenseful": (
        ("Move quickly and carefully", "makes a quick and careful move"),
        ("Look for the catch", "looks hard for the catch"),
        ("Keep your nerve", "tries to sound sure of it"),
    ),
    "dastardly": (
        ("Meet it head on", "meets the trouble head on"),
        ("Change the plan", "casts about for another way"),
        ("Refuse to give in", "refuses, out loud, to give in"),
    ),
    "heroic": (
        ("Give it everything", "makes one great effort"),
        ("Try the brilliant idea", "tries an idea that might be brilliant"),
        ("Say why it matters", "speaks up for what is at stake"),
    ),
}
_OUTCOMES = (
    ("That is a step in the right direction.", "Nothing comes of that."),
    ("The effort pays off.", "The effort is wasted."),
    ("That does some good.", "That does no good at all."),
    ("You gain some ground.", "You are no nearer for it."),
    ("That turns out to be the right choice.", "That turns out to be the wrong choice."),
)


def unwritten(scene: Scene) -> Problem:
    mood = scene.mood
    return _problem(scene.framing.goal, mood, scene.moods.count(mood) - 1, len(scene.moods) - 1)


@lru_cache(maxsize=128)
def _problem(goal: str, mood: Mood, times_before: int, rounds_before: int) -> Problem:
    question = _QUESTIONS[mood][times_before % len(_QUESTIONS[mood])]
    success, failure = _OUTCOMES[rounds_before % len(_OUTCOMES)]
    ways = zip(_DEEDS[mood], get_args(Approach), strict=True)
    return Problem(
        text=question.format(goal.rstrip(".!").replace("{", "{{").replace("}", "}}")),
        deeds=tuple(Deed(text=text, does=does, by=by) for (text, does), by in ways),
        success=success,
        failure=failure,
    )
