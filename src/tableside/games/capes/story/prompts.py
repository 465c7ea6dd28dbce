"""Scenes and conflicts for free play. They are read in order, so that they seldom repeat."""

import re
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import msgspec

from tableside.games.capes.conflicts import Cause, Conflict, Kind, Script
from tableside.games.capes.state import State
from tableside.kit import Record


class Way(Cause):
    later: str = ""
    """How the next scene recalls it."""


class Idea(Record):
    """A conflict. `{a}` is whoever introduces it, and `{b}` is somebody else in the scene."""

    text: str
    blue: Way
    red: Way
    kind: Kind = "goal"


class Setting(Record):
    name: str
    opening: str
    conflicts: tuple[Idea, ...]


class Prompts(Record):
    settings: tuple[Setting, ...]
    anywhere: tuple[Idea, ...]


_PROMPTS = msgspec.toml.decode(Path(__file__).with_name("prompts.toml").read_bytes(), type=Prompts)
_SETTINGS = {setting.name: setting for setting in _PROMPTS.settings}
_PATTERNS = [
    (re.compile(re.sub(r"\\\{([ab])\\\}", r"(?P<\1>.{1,40})", re.escape(idea.text))), idea)
    for ideas in (*(setting.conflicts for setting in _PROMPTS.settings), _PROMPTS.anywhere)
    for idea in ideas
]


def _start(state: State) -> int:
    return crc32(" ".join(player.name for player in state.players[:2]).encode())


def suggest_setting(state: State) -> str:
    return _PROMPTS.settings[(_start(state) + state.scenes) % len(_SETTINGS)].name


def opening_of(setting: str) -> str:
    return _SETTINGS[setting].opening if setting in _SETTINGS else ""


def suggest_conflict(state: State, character: int | None) -> tuple[Kind, str]:
    """The setting's own conflicts come first, and then those that could happen anywhere."""
    scene, turn = state.this_scene, _start(state) + state.conflicts_made
    own = _SETTINGS[scene.setting].conflicts if scene.setting in _SETTINGS else ()
    if scene.introduced < len(own):
        idea = own[scene.introduced]
    else:
        spare = _start(state) + state.conflicts_made - len(own) * state.scenes
        idea = _PROMPTS.anywhere[spare % len(_PROMPTS.anywhere)]
    actor = character or scene.roles[turn % len(scene.roles)].character
    others = [role.character for role in scene.roles if role.character != actor] or [actor]
    names = {"a": state.cast[actor].name, "b": state.cast[others[turn % len(others)]].name}
    return idea.kind, _named(idea.text, names)


def script_of(card: Conflict) -> Script | None:
    """An adventure's words for a card, or those of the suggestion that it was made from."""
    if card.script or not (ways := _ways(card.text)):
        return card.script
    return Script(*ways)


def aftermath_of(text: str, succeeded: bool) -> str:
    ways = _ways(text)
    return ways[not succeeded].later if ways else ""


@lru_cache(maxsize=256)
def _ways(text: str) -> tuple[Way, Way] | None:
    for pattern, idea in _PATTERNS:
        if found := pattern.fullmatch(text):
            return _cast(idea.blue, found.groupdict()), _cast(idea.red, found.groupdict())
    return None


def _cast(way: Way, names: dict[str, str]) -> Way:
    tries = tuple(_named(each, names) for each in way.tries)
    return Way(_named(way.text, names), tries, later=_named(way.later, names))


def _named(text: str, names: dict[str, str]) -> str:
    return re.sub(r"\{([ab])\}", lambda slot: names[slot[1]], text)
