"""tableside adventures"""

import sys
from typing import Annotated

import typer

from tableside.cli.shared import AsJson, GameName, console, print_json
from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of, find_adventure


def adventures(
    game: GameName,
    key: Annotated[str, typer.Argument(help="Print this one's file, to read or to edit.")] = "",
    as_json: AsJson = False,
) -> None:
    """List a game's adventures."""
    found = find_game(game)
    if key:
        sys.stdout.write(adventure_file(found, find_adventure(found, key)[0]).read_text("utf-8"))
    elif as_json:
        listed = adventures_of(found).items()
        print_json([{"key": key, "title": each.name, "pitch": each.pitch} for key, each in listed])
    else:
        lines = [f"{key}: {each.name}. {each.pitch}" for key, each in adventures_of(found).items()]
        console.print("\n".join(lines) or f"{found.title} has no adventures.", markup=False)
