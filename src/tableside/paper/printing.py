"""One-page PDFs: character sheets and rules references, set by Typst."""

import inspect
import json
from pathlib import Path
from typing import Any, Literal

import msgspec

from tableside.games import find_game
from tableside.games.packs import Packs
from tableside.kit.direction import own_words
from tableside.kit.files import Document, sound
from tableside.kit.game import AnyGame, character_type_of
from tableside.kit.portraits.looks import read_look
from tableside.kit.records import Record
from tableside.kit.refusal import Refusal, require
from tableside.kit.text import quoted, series
from tableside.paper.glyphs import beyond_latin, no_font_for

Paper = Literal["a4", "letter"]

_PACKAGES = Path(__file__).parent / "typst"
_NO_TYPST = (
    "Printing needs Typst, which is not installed. It has no build for Windows on Arm. "
    'Elsewhere, `python run.py` installs it; or run `pip install ".[paper]"` in the project.'
)


class Printed(Record):
    pdf: bytes
    warnings: tuple[str, ...]


def sheet_pdf(
    game_key: str, character: Document | None, paper: Paper = "a4", packs: Packs = ()
) -> Printed:
    """A character's sheet, or a blank one for None."""
    game = find_game(game_key)
    if character is None:
        return _print(game, "sheet", paper, packs)
    name = quoted(character.name)
    require(
        character.kind == Document.kind,
        f"{name} is a {character.kind}, and only a character has a sheet.",
    )
    require(isinstance(character, character_type_of(game)), f"{name} is not from {game.title}.")
    character = sound(character)
    portrait = game.portrait(*read_look(game.look_of(character)))
    return _print(game, "sheet", paper, packs, _fields(character), portrait)


def reference_pdf(game_key: str, paper: Paper = "a4", packs: Packs = ()) -> Printed:
    return _print(find_game(game_key), "reference", paper, packs)


def _fields(character: Document) -> dict[str, Any]:
    """Properties go along too, so that no template works out a rule for itself."""
    derived = inspect.getmembers(type(character), lambda member: isinstance(member, property))
    fields = {k: v for k, v in msgspec.structs.asdict(character).items() if v is not msgspec.UNSET}
    return fields | {key: getattr(character, key) for key, _ in derived}


def _directed(value: object) -> object:
    if isinstance(value, dict):
        return {key: _directed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_directed(item) for item in value]
    return own_words(value) if isinstance(value, str) else value


def _print(
    game: AnyGame,
    template: str,
    paper: Paper,
    packs: Packs,
    character: dict[str, Any] | None = None,
    portrait: str = "",
) -> Printed:
    require(game.prints(template), f"{game.title} has no {template} to print.")
    try:
        import typst
    except ImportError:
        raise Refusal(_NO_TYPST) from None
    unusual = beyond_latin(msgspec.json.encode((character, *packs)).decode())
    data = {
        "title": game.title,
        "pitch": game.pitch,
        "paper": paper,
        "lists": game.lists_with(packs),
        "character": _directed(msgspec.to_builtins(character)),
        "portrait": portrait,
        "unusual": unusual,
    }
    compiler = typst.Compiler(
        str(game.folder / "print" / f"{template}.typ"),
        package_path=str(_PACKAGES),
        # Typst's own fonts cover Latin, and finding the system's takes longer than printing.
        ignore_system_fonts=not unusual,
        sys_inputs={"data": msgspec.json.encode(data).decode()},
    )
    pdf = compiler.compile(format="pdf")
    assert isinstance(pdf, bytes)
    if character is None and not packs:
        return Printed(pdf, ())
    return Printed(pdf, _warnings(json.loads(compiler.query("<trouble>", field="value"))))


def _warnings(troubles: list[dict[str, str]]) -> tuple[str, ...]:
    """Put into words what the template reports."""
    warnings = []
    if cut := dict.fromkeys(trouble["cut"] for trouble in troubles if "cut" in trouble):
        warnings.append(f"To fit one page, the sheet cuts short {series(cut)}.")
    if missing := [trouble["missing"] for trouble in troubles if "missing" in trouble]:
        warnings.append(no_font_for(missing))
    return tuple(warnings)
