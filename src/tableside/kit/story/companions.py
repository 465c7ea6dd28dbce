"""The characters that bots play beside people. Each has a manner, and little to say."""

from collections.abc import Container, Iterable, Mapping, Sequence

from tableside.kit.story.conditions import holds
from tableside.kit.story.slots import fill, mid_sentence
from tableside.kit.story.voice import Storyline
from tableside.kit.text import series

MANNERS = {
    "bold": "who has more nerve than sense",
    "careful": "who counts the exits",
    "wry": "who has seen worse, and says so",
}


def manner_of(at: int) -> str:
    """By a companion's place among the others, so that they differ."""
    return list(MANNERS)[at % len(MANNERS)]


def introduction(companions: Sequence[str], known: Container[str] = ()) -> str:
    """Of those who are not `known`."""
    new = [(at, mid_sentence(name)) for at, name in enumerate(companions) if name not in known]
    first = [f"{name}, {MANNERS[manner_of(at)]}" for at, name in new if at < len(MANNERS)]
    *most, last = [*first, *filter(None, [series(name for _, name in new[len(first) :])])] or [""]
    return (
        f"With you are {'; '.join(most)}; and {last}." if most else last and f"With you is {last}."
    )


def companion_line(
    lines: Sequence[Storyline],
    companions: Sequence[str],
    turn: int,
    facts: Iterable[str],
    slots: Mapping[str, str],
) -> str:
    """One line for them all, or none. They take turns to have it."""
    facts = [*facts, *["several"] * (len(companions) > 1)]
    for at in ((turn + later) % len(companions) for later in range(len(companions))):
        if fitting := [line for line in lines if holds(line.when, [*facts, manner_of(at)])]:
            names = {"companion": companions[at], "companions": series(companions)}
            return fill(max(fitting, key=lambda line: len(line.when)).text, {**slots, **names})
    return ""
