"""tableside play: a whole game against bots, typed or piped."""

import asyncio
import sys
from contextlib import suppress
from typing import Annotated

import typer

from tableside.cli.packs import PackFiles, packs_in
from tableside.cli.shared import Db, GameName, Options, Seed, pairs
from tableside.cli.terminal import Terminal
from tableside.games import find_game
from tableside.kit.chance import Stacked
from tableside.kit.files import write_document
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal, require
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core.lobby import Lobby
from tableside.table.core.runtime import Runtime
from tableside.table.features.founding.new_table import NewTable, open_table


def play(
    game: GameName,
    name: Annotated[str, typer.Option(help="Your name.")] = "Player",
    bots: Annotated[
        int | None, typer.Option(help="Bot players. By default 3, if the game allows.")
    ] = None,
    gm: Annotated[bool, typer.Option("--gm", help="Be the GM, where the game has one.")] = False,
    adventure: Annotated[str, typer.Option(help="One of “tableside adventures GAME”.")] = "",
    difficulty: Annotated[str, typer.Option(help="written, easy, fair or hard.")] = "written",
    standing_orders: Annotated[
        bool, typer.Option("--standing-orders", help="Pass for you when you could gain nothing.")
    ] = False,
    seed: Seed = None,
    dice: Annotated[str, typer.Option(help='Faces that the next dice show, such as "6 4 1".')] = "",
    cards: Annotated[
        str, typer.Option(help='The next cards and moods, such as "9D 6C calm".')
    ] = "",
    option: Options = None,
    pack: PackFiles = None,
    resume: Annotated[str, typer.Option(metavar="ID", help="Go on with a saved game.")] = "",
    db: Db = "",
) -> None:
    """Play against bots in the terminal. The game is saved as it goes."""
    require(not (pack and resume), "A saved game keeps its own packs. Leave out --pack.")
    found = find_game(game)
    wanted = read(
        NewTable,
        {
            "game": game,
            "name": name,
            "bots": found.usual_players - 1 if bots is None else bots,
            "role": "gm" if gm else "player",
            "options": pairs(option),
            "title": "Terminal game",
            "adventure": adventure,
            "difficulty": difficulty,
            "standing_orders": standing_orders,
            "packs": [write_document(found.key, each) for each in packs_in(found, pack)],
        },
    )
    chance, key = Stacked(seed), found.key
    chance.stack_dice(dice)
    chance.stack_cards(cards)
    with asyncio.Runner() as runner:
        store = Store(open_database(db))
        try:
            lobby = Lobby(Runtime(FEATURES, store, chance))
            room = (
                runner.run(lobby.room(resume))
                if resume
                else runner.run(open_table(lobby, wanted))[0]
            )
            require(room.table.game_key == key, f"That table is playing {room.table.game_key}.")
            try:
                _converse(Terminal(room, chance, runner.run))
            finally:
                if sys.stdin.isatty() or not sys.exception():
                    print(
                        f"Saved. To go on: tableside play {key} --resume {room.table.id}",
                        file=sys.stderr,
                    )
        finally:
            runner.run(store.close())


def _converse(terminal: Terminal) -> None:
    typed = sys.stdin.isatty()
    if typed:
        with suppress(ImportError):
            import readline  # noqa: F401  Importing it gives `input` a history.
        print("Type a move, or its number. “help” says more.")
    terminal.catch_up()
    number = 0
    with suppress(EOFError, KeyboardInterrupt):
        while terminal.is_open:
            line, number = input("> " if typed else "").strip(), number + 1
            if not line or line.startswith("#"):
                continue
            if not typed:
                terminal.say(f"> {line}")
            try:
                terminal.do(line)
            except Refusal as refusal:
                if not typed:
                    raise Refusal(f"line {number}: {terminal.explain(refusal)}") from None
                terminal.say(terminal.explain(refusal), "red")
