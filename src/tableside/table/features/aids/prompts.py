"""A name, a place or a twist, from the game's own tables and then from the ones that all share."""

import tomllib
from functools import cache
from pathlib import Path

from tableside.kit import Chance, Malformed, Record
from tableside.kit.reading import read
from tableside.kit.story.voice import identity
from tableside.kit.text import Phrase
from tableside.table.core.state import AnyTable
from tableside.table.features.aids.events import PromptKind

SHARED = Path(__file__).with_name("oracle.toml")


class Tables(Record):
    name: tuple[Phrase, ...] = ()
    place: tuple[Phrase, ...] = ()
    twist: tuple[Phrase, ...] = ()


@cache
def tables_in(path: Path) -> Tables:
    try:
        return read(Tables, tomllib.loads(path.read_text("utf-8"))) if path.exists() else Tables()
    except (Malformed, ValueError) as error:
        raise Malformed(f"This game's {path.name} has a fault: {error}") from None


def prompt(table: AnyTable, kind: PromptKind, chance: Chance) -> str:
    """One that the table has not heard lately or, with none left, the one heard longest ago."""
    own, shared = (
        getattr(tables_in(path), kind) for path in (table.game.folder / "story/oracle.toml", SHARED)
    )
    heard_at = {line: at for at, (_, line) in enumerate(table.heard)}
    for texts in (own, shared):
        if fresh := [text for text in texts if identity(text) not in heard_at]:
            return str(chance.pick(fresh))
    return str(min((*own, *shared), key=lambda text: heard_at[identity(text)]))
