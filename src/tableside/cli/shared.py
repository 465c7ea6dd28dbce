"""Arguments and output that several commands have in common."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer
from rich.console import Console

from tableside.games import KEYS
from tableside.kit.files import LARGEST_FILE
from tableside.kit.refusal import Malformed
from tableside.kit.text import quoted, series

GameName = Annotated[str, typer.Argument(metavar="GAME", help=series(KEYS, "or"))]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value, and nothing else.")]
Seed = Annotated[str | None, typer.Option(help="The same seed gives the same result.")]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="A house rule. Give it again for more."),
]
Db = Annotated[
    str,
    typer.Option(
        envvar="TABLESIDE_DB",
        metavar="PATH_OR_URL",
        help="An SQLite file, or a postgresql:// URL. By default, a file in your data folder.",
    ),
]
MostTables = Annotated[
    int,
    typer.Option(
        envvar="TABLESIDE_MOST_TABLES", min=0, help="Tables in the database; 0 for no limit."
    ),
]

# What people typed is never read as Rich markup.
console = Console(markup=False, highlight=False, emoji=False)


def pairs(texts: list[str] | None) -> dict[str, object]:
    for text in texts or ():
        if "=" not in text:
            raise Malformed(f"Write {quoted(text)} as NAME=VALUE.")
    return {name.strip(): value for name, _, value in (text.partition("=") for text in texts or ())}


def print_json(value: object) -> None:
    sys.stdout.write(msgspec.json.encode(value).decode() + "\n")


def read_file(path: Path, largest: int = LARGEST_FILE) -> bytes:
    """Just enough of a file to read it, or to know that it is too large."""
    with path.open("rb") as file:
        return file.read(largest + 1)
