"""tableside publish"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tableside.cli.shared import console, read_file
from tableside.games import game_of_file
from tableside.games.adventures import read_adventure
from tableside.kit import Malformed, require
from tableside.kit.files import open_document, write_document


def publish(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    adventure: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Your own, to lead the front page. Give it again for more."
        ),
    ] = None,
) -> None:
    """Write a site of static files, on which anyone can play solo with nothing installed."""
    require(
        not hasattr(sys, "frozen"),
        "The app cannot publish, since that takes Python and npm. "
        "Run “python run.py publish” in a clone of the project.",
    )
    from tableside.web.published.building import build  # Slow, and `--help` imports this.

    size = build(folder, [_checked(path) for path in adventure or ()])
    console.print(f"Wrote {folder}: {size / 1e6:.1f} MB. Put it on any host that serves https.")


def _checked(path: Path) -> str:
    content = read_file(path)
    try:
        game = game_of_file(open_document(content)[0])
        return write_document(game.key, read_adventure(game, content))
    except Malformed as error:
        raise Malformed(f"{path}: {error}") from None
