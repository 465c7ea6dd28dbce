"""Arguments and output that several commands have in common."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console

from tableside.core.files import LARGEST_FILE
from tableside.games import KEYS

GameName = Annotated[str, typer.Argument(metavar="GAME", help=" or ".join(KEYS))]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, and nothing else.")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same result.")]
Db = Annotated[
    str,
    typer.Option(
        envvar="TABLESIDE_DB",
        metavar="PATH_OR_URL",
        help="An SQLite file, or a postgresql:// URL. By default, a file in your data folder.",
    ),
]

# What people typed is never read as Rich markup.
console = Console(markup=False, highlight=False, emoji=False)


def print_json(value: object) -> None:
    sys.stdout.write(msgspec.json.encode(value).decode() + "\n")


def read_file(path: Path) -> bytes:
    """Just enough of a file to read it, or to know that it is too large."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)
