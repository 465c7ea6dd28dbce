"""tableside sheet"""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from tableside.cli.packs import PackFiles, packs_in, read_with_packs
from tableside.games import find_game
from tableside.kit.refusal import require
from tableside.paper.printing import Paper, reference_pdf, sheet_pdf


class Size(StrEnum):
    a4 = "a4"
    letter = "letter"


def sheet(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT.pdf", help="Where to write the PDF.")
    ],
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A character file.")] = None,
    blank: Annotated[
        str | None, typer.Option(metavar="GAME", help="Print a sheet to fill in by hand.")
    ] = None,
    reference: Annotated[
        str | None, typer.Option(metavar="GAME", help="Print the game's rules on one page.")
    ] = None,
    paper: Annotated[Size, typer.Option(case_sensitive=False, help="The paper size.")] = Size.a4,
    pack: PackFiles = None,
) -> None:
    """Make a one-page PDF: a character's sheet, a blank one, or a rules reference."""
    require(
        [file, blank, reference].count(None) == 2,
        "Give just one of: a character file, --blank GAME or --reference GAME.",
    )
    size: Paper = "letter" if paper is Size.letter else "a4"
    if file is not None:
        game, character, packs = read_with_packs(file, pack)
        require(
            not (output.exists() and output.samefile(file)),
            "The PDF would overwrite the character file; give -o another name.",
        )
        printed = sheet_pdf(game.key, character, size, packs)
    elif blank is not None:
        printed = sheet_pdf(blank, None, size, packs_in(find_game(blank), pack))
    else:
        game = find_game(reference or "")
        printed = reference_pdf(game.key, size, packs_in(game, pack))
    output.write_bytes(printed.pdf)
    for warning in printed.warnings:
        print(f"tableside: warning: {warning}", file=sys.stderr)
