"""tableside character new, and check"""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from tableside.cli.packs import PackFiles, packs_in, read_with_packs
from tableside.cli.shared import AsJson, GameName, Seed, print_json
from tableside.games import find_game
from tableside.kit.chance import Chance
from tableside.kit.files import FORMAT, write_document
from tableside.kit.game import character_type_of
from tableside.kit.refusal import Faults, Refusal

app = typer.Typer(help="Make and check character files.")


@app.command()
def new(
    game: GameName,
    random: Annotated[
        bool, typer.Option("--random", help="Roll everything, as is the default.")
    ] = True,
    seed: Seed = None,
    pack: PackFiles = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write a new file, and print nothing."),
    ] = None,
) -> None:
    """Print a character file, to keep or to edit."""
    found = find_game(game)
    character_type_of(found)
    character = found.random_character_with(Chance(seed), packs_in(found, pack))
    document = write_document(found.key, character)
    if output is None:
        sys.stdout.write(document)
        return
    try:
        with output.open("x", encoding="utf-8") as file:
            file.write(document)
    except FileExistsError:
        raise Refusal(f"{output} already exists. Choose another name, or delete it.") from None


@app.command()
def check(file: Path, as_json: AsJson = False, pack: PackFiles = None) -> None:
    """Print a character, heist, adventure or pack as it is read, or every fault in it."""
    try:
        game, character, _ = read_with_packs(file, pack)
    except Faults as error:
        if as_json:
            print_json({"faults": error.faults})
        raise
    for warning in character.warnings():
        print(f"Warning: {warning}", file=sys.stderr)
    if as_json:
        print_json({"format": FORMAT, "game": game.key} | msgspec.to_builtins(character))
    else:
        sys.stdout.write(write_document(game.key, character))
