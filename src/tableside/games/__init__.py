"""The games. Each package here has a `game` module with a `GAME` in it."""

import pkgutil
from functools import cache, lru_cache
from importlib import import_module

from tableside.core.files import open_document, read_fields
from tableside.core.game import AnyGame, Document
from tableside.core.refusal import Fault, Faults, Malformed
from tableside.core.text import fold, quoted, suggestion

KEYS = tuple(module.name for module in pkgutil.iter_modules(__path__))


@cache
def _load(key: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{key}.game").GAME
    return game


@lru_cache(maxsize=64)
def find_game(name: str) -> AnyGame:
    key = fold(name.strip()).rstrip("!")
    if key not in KEYS:
        raise Malformed(f"There is no game called {quoted(name)}; {suggestion(key, KEYS)}")
    return _load(key)


def all_games() -> list[AnyGame]:
    """The quickest to learn comes first."""
    return sorted(map(_load, KEYS), key=lambda game: len(game.terms))


def read_character(content: bytes) -> tuple[AnyGame, Document]:
    """A character file of any game, or another of its documents. Raises `Faults`."""
    key, fields = open_document(content)
    try:
        game = find_game(key)
    except Malformed as error:
        raise Faults([Fault("game", str(error))]) from None
    return game, read_fields([game.character_type, *game.other_documents], fields)
