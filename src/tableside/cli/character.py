"""tableside character new, and check"""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from tableside.cli.shared import AsJson, GameName, Seed, print_json, read_file
from tableside.games import find_game, read_character
from tableside.kit.chance import Chance
from tableside.kit.files import FORMAT, write_document
from tableside.kit.game import character_type_of
from tableside.kit.refusal import Faults

app = typer.Typer(help="Make and check character files.")


@app.command()
def new(
    game: GameName,
    random: Annotated[
        bool, typer.Option("--random", help="Roll everything, as is the default.")
    ] = True,
    seed: Seed = None,
) -> None:
    """Print a character file, to keep or to edit."""
    found = find_game(game)
    character_type_of(found)
    sys.stdout.write(write_document(found.key, found.random_character(Chance(seed))))


@app.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Print a character, heist or adventure as it is read, or every fault in it."""
    try:
        game, character = read_character(read_file(file))
    except Faults as error:
        if as_json:
            print_json({"faults": error.faults})
        raise
    if as_json:
        print_json({"format": FORMAT, "game": game.key} | msgspec.to_builtins(character))
    else:
        sys.stdout.write(write_document(game.key, character))
