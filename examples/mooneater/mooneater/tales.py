"""The game's fiction, read from `tales.toml`."""

import tomllib
from pathlib import Path

from tableside.kit import Record
from tableside.kit.files import read


class Ordeal(Record):
    call: str
    dark: tuple[str, ...]
    glimmer: tuple[str, ...]


class Tales(Record):
    dusk: tuple[str, ...]
    shames: tuple[str, ...]
    excuses: tuple[str, ...]
    ordeals: tuple[Ordeal, ...]
    caught: tuple[str, ...]
    escaped: tuple[str, ...]
    undecided: tuple[str, ...]


TALES = read(Tales, tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")))
