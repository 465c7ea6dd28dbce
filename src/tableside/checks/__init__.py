"""The suite that every game must pass, by seeded random play at whole tables."""

import traceback
from collections.abc import Callable, Iterable
from pathlib import Path

from tableside.checks import pages, rules, storage, words
from tableside.checks.sitting import Failed, Setup
from tableside.kit.game import AnyGame
from tableside.kit.options import described
from tableside.kit.text import count

Check = Callable[[Setup], None]
"""Raises if the game is at fault. Its docstring is what `check-game` prints."""

CHECKS: tuple[Check, ...] = (
    storage.tags_are_written_out,
    rules.play_goes_on,
    rules.offers_are_accepted,
    rules.bots_play,
    storage.tables_are_stored,
    storage.characters_are_saved,
    words.notation_round_trips,
    words.events_are_told,
    words.adventures_are_sound,
    pages.pages_draw,
)


def setups(game: AnyGame, moves: int, seed: str) -> list[Setup]:
    """The smallest, usual and largest tables; each preset; and the last choice of every option."""
    sizes = dict.fromkeys((game.fewest_players, game.usual_players, game.most_players))
    house_rules: list[dict[str, object]] = [{"preset": name} for name in game.presets]
    if options := described(game.options_type):
        house_rules.append({option.key: option.choices[-1][0] for option in options})
    return [Setup(game, players, {}, moves, seed) for players in sizes] + [
        Setup(game, game.usual_players, each, moves, seed) for each in house_rules
    ]


def first_fault(check: Check, tables: Iterable[Setup]) -> str:
    """What is wrong, and where, or nothing."""
    for setup in tables:
        try:
            check(setup)
        except Exception as error:
            options = "".join(f", {name}={value}" for name, value in setup.options.items())
            return f"With {count(setup.players, 'player')}{options}: {_cause(error, setup.game)}"
    return ""


def _cause(error: BaseException, game: AnyGame) -> str:
    if isinstance(error, Failed):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).is_relative_to(game.folder)]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"
