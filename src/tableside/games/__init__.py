"""The installed games, ours and other people's, found by their entry points."""

import logging
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, entry_points

from tableside.kit.fields import fields_asked
from tableside.kit.files import Document, open_document, read_unchecked, sound
from tableside.kit.game import AnyGame, Game, character_type_of
from tableside.kit.options import described
from tableside.kit.packs import Pack
from tableside.kit.refusal import Fault, Faults, Malformed, Refusal
from tableside.kit.text import fold, quoted, suggestion

# Where two games claim one key, ours or else the first by name keeps it.
_FOUND = sorted(
    entry_points(group="tableside.games"),
    key=lambda entry: (not entry.value.startswith(f"{__name__}."), entry.value),
)
_ENTRIES = {fold(entry.name): entry for entry in reversed(_FOUND)}
KEYS = tuple(sorted(entry.name for entry in _ENTRIES.values()))
"""Every installed game, whether or not it loads."""

log = logging.getLogger(__name__)


class BrokenGame(Malformed):
    """A game is installed, but will not load."""


@cache
def _load(entry: EntryPoint) -> AnyGame | str:
    """The game, or why it will not load."""
    try:
        if (holder := _ENTRIES[fold(entry.name)]) is not entry:
            raise ValueError(f"{entry.value} has the same key as {holder.value}")
        game: object = entry.load()
        if not isinstance(game, Game) or game.key != entry.name:
            raise TypeError(f"{entry.value} is not a Game whose key is “{entry.name}”")
        _check_shape(game)
    except (Exception, SystemExit) as error:
        log.debug("The game %s failed to load", entry.name, exc_info=True)
        return f"The game “{entry.name}” failed to load. {type(error).__name__}: {error}"
    return game


def _check_shape(game: AnyGame) -> None:
    """Commands and pages for all games are built from these, so a fault must show up here."""
    for name in ("title", "pitch", "state_type", "rulebook"):
        getattr(game, name)
    try:
        described(game.options_type)
        for kind in filter(None, (game.question_type, game.trial_type)):
            fields_asked(kind)
    except (AssertionError, KeyError):
        raise TypeError("each option needs `option`, and each lab field `asked`") from None


@lru_cache(maxsize=64)
def find_game(name: str) -> AnyGame:
    key = fold(name.strip()).rstrip("!")
    if key not in _ENTRIES:
        raise Malformed(f"There is no game called {quoted(name)}; {suggestion(key, KEYS)}")
    if isinstance(game := _load(_ENTRIES[key]), str):
        raise BrokenGame(game)
    return game


def all_games() -> list[AnyGame]:
    """Those that load. Ours come first, and of those the quickest to learn."""
    games = [game for game in map(_load, _FOUND) if isinstance(game, Game)]
    return sorted(games, key=lambda game: (not _is_ours(game), len(game.terms), game.key))


def broken_games() -> list[str]:
    """A sentence about each game that will not load."""
    return [why for why in map(_load, _FOUND) if isinstance(why, str)]


def _is_ours(game: AnyGame) -> bool:
    return type(game).__module__.startswith(f"{__name__}.")


def game_of_file(key: str) -> AnyGame:
    try:
        return find_game(key)
    except Refusal as error:
        raise Faults([Fault("game", str(error))]) from None


def read_character(content: bytes, packs: tuple[Pack, ...] = ()) -> tuple[AnyGame, Document]:
    """A character file of any game, or another of its documents. Raises `Faults`."""
    key, fields = open_document(content)
    game = game_of_file(key)
    try:
        kinds = [character_type_of(game), *game.other_documents]
        kinds += [game.adventure_type] if game.adventure_type else []
    except Refusal as error:
        raise Faults([Fault("game", str(error))]) from None
    return game, sound(game.completed(read_unchecked(kinds, fields), packs))
