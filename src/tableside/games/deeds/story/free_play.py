"""Play with no adventure: a villain's scheme runs for four scenes, and then another's begins."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from tableside.games.deeds.cards import MOODS, Mood
from tableside.games.deeds.state import Board
from tableside.games.deeds.story.adventure import Problem
from tableside.kit import Chance, Record, bot_gm


class Episode(Record):
    goal: str
    opening: str
    success: str
    failure: str
    after_win: str = ""
    after_loss: str = ""


class Villain(Record):
    name: str
    scheme: dict[Mood, Episode]


class _Material(Record):
    villains: tuple[Villain, ...]
    problems: tuple[Problem, ...]


@cache
def material() -> _Material:
    files = (Path(__file__).with_name(name) for name in ("villains.toml", "problems.toml"))
    text = "\n".join(file.read_text("utf-8") for file in files)
    return msgspec.convert(tomllib.loads(text), _Material)


@cache
def _by_goal() -> dict[str, tuple[Villain, Episode]]:
    return {
        episode.goal: (villain, episode)
        for villain in material().villains
        for episode in villain.scheme.values()
    }


def episode_of(goal: str) -> tuple[Villain, Episode] | tuple[None, None]:
    return _by_goal().get(goal, (None, None))


def next_episode(board: Board, chance: Chance) -> tuple[Mood, Episode]:
    """A bot GM comes back to a scene that was put off."""
    villains, mood = material().villains, board.next_mood
    if board.put_off and bot_gm(board.players):
        framing = board.this_scene.framing
        if episode := episode_of(framing.goal)[1]:
            return framing.mood, episode
    last = next(filter(None, (episode_of(goal)[0] for goal in reversed(board.recent_goals))), None)
    if not last:
        last = chance.pick(villains)
    elif mood == "calm" or last.scheme[mood].goal in board.recent_goals[-len(MOODS) :]:
        last = villains[(villains.index(last) + 1) % len(villains)]
    return mood, last.scheme[mood]


def stock_problem(board: Board) -> Problem:
    """They come in order, from a place that differs from one party to the next."""
    mood = board.this_scene.moods[-1]
    problems = [problem for problem in material().problems if problem.mood == mood]
    turn = board.moods_turned[list(MOODS).index(mood)] + board.first_beat
    return problems[turn % len(problems)]
