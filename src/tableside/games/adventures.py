"""The adventures that come with each game."""

from functools import cache
from pathlib import Path
from typing import Any

from tableside.kit.files import fields_for, read_unchecked, sound
from tableside.kit.game import AnyGame
from tableside.kit.refusal import Malformed
from tableside.kit.story import Adventure, Campaign, generate
from tableside.kit.text import fold, quoted, suggestion


def read_adventure(game: AnyGame, content: str | bytes) -> Adventure:
    if not game.adventure_type:
        raise Malformed(f"{game.title} has no adventures.")
    written = read_unchecked([game.adventure_type], fields_for(game.key, content))
    return sound(game.editing.completed(written))


def adventure_file(game: AnyGame, key: str) -> Path:
    return game.folder / "story/adventures" / f"{key}.toml"


@cache
def adventures_of(game: AnyGame) -> dict[str, Adventure]:
    """By key, which is the file's name. One that teaches the game comes first."""
    paths = sorted(adventure_file(game, "").parent.glob("*.toml"))
    kinds = [*filter(None, [game.adventure_type])]
    # `check-game` checks them, which would slow every start.
    found = [(p.stem, read_unchecked(kinds, fields_for(game.key, p.read_bytes()))) for p in paths]
    return dict(sorted(found, key=lambda each: not each[1].lessons))


def find_adventure(game: AnyGame, name: str) -> tuple[str, Adventure]:
    for key, adventure in adventures_of(game).items():
        if fold(name) in (fold(key), fold(adventure.name)):
            return key, adventure
    hint = suggestion(name, adventures_of(game))
    raise Malformed(f"{game.title} has no adventure called {quoted(name)}; {hint}")


def generated(
    game: AnyGame, turn: int, campaign: Campaign | None = None, packs: tuple[Any, ...] = ()
) -> Adventure:
    if not (parts := game.parts(packs)):
        raise Malformed(f"{game.title} has no parts to generate an adventure from.")
    return generate(parts, campaign or Campaign(), turn)
