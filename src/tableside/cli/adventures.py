"""tableside adventures"""

import sys
from typing import Annotated

import typer

from tableside.cli.packs import PackFiles, packs_in
from tableside.cli.shared import AsJson, GameName, Seed, console, print_json
from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of, find_adventure, generated
from tableside.kit import Chance, Malformed
from tableside.kit.files import write_document


def adventures(
    game: GameName,
    key: Annotated[str, typer.Argument(help="Print this one's file, to read or to edit.")] = "",
    generate: Annotated[bool, typer.Option("--generate", help="Print a new adventure.")] = False,
    seed: Seed = None,
    pack: PackFiles = None,
    as_json: AsJson = False,
) -> None:
    """List a game's adventures."""
    found = find_game(game)
    if generate and key:
        raise Malformed("Give an adventure's key or --generate, not both.")
    if (seed or pack) and not generate:
        raise Malformed("--seed and --pack go with --generate.")
    if generate:
        # Seeds that follow each other go round the parts, and so share the fewest.
        turn = (
            int(seed) if seed and seed.isdecimal() and len(seed) < 10 else Chance(seed).below(10**6)
        )
        adventure = generated(found, turn, packs=packs_in(found, pack))
        if as_json:
            print_json(adventure)
        else:
            sys.stdout.write(write_document(found.key, adventure))
    elif key:
        sys.stdout.write(adventure_file(found, find_adventure(found, key)[0]).read_text("utf-8"))
    elif as_json:
        listed = adventures_of(found).items()
        print_json([{"key": key, "title": each.name, "pitch": each.pitch} for key, each in listed])
    else:
        lines = [f"{key}: {each.name}. {each.pitch}" for key, each in adventures_of(found).items()]
        console.print("\n".join(lines) or f"{found.title} has no adventures.", markup=False)
