"""The --pack option, which several commands have."""

from pathlib import Path
from typing import Annotated

import typer

from tableside.cli.shared import read_file
from tableside.games import game_of_file, read_character
from tableside.games.packs import Packs, is_pack, read_pack, read_packs
from tableside.kit.files import Document, open_document
from tableside.kit.game import AnyGame

PackFiles = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="FILE", help="A pack to use. Give it again for more."),
]


def packs_in(game: AnyGame, files: list[Path] | None) -> Packs:
    return read_packs(game, ((str(file), read_file(file)) for file in files or ()))


def read_with_packs(file: Path, files: list[Path] | None) -> tuple[AnyGame, Document, Packs]:
    """Any game's document, which may itself be a pack, as read with these packs."""
    content = read_file(file)
    key, fields = open_document(content)
    game = game_of_file(key)
    packs = packs_in(game, files)
    if is_pack(fields):
        return game, read_pack(game, content, packs), packs
    return *read_character(content, packs), packs
