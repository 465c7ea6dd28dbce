"""What people bring to a simulation: a crew, an adventure, a difficulty, a heist, or packs.

Each is a setting. Only `with_files` takes text for a path, so a server never opens one.
"""

from collections.abc import Callable, Mapping
from functools import partial
from os import PathLike, fspath
from pathlib import Path
from typing import Any, TypeVar

from tableside.games.adventures import adventures_of, find_adventure, read_adventure
from tableside.games.packs import Packs, read_pack
from tableside.kit.fields import fields_asked
from tableside.kit.files import (
    LARGEST_FILE,
    Document,
    fields_for,
    read_document,
    read_unchecked,
    sound,
)
from tableside.kit.game import AnyGame, character_type_of
from tableside.kit.packs import Pack, with_pack
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, Refusal
from tableside.kit.story import Adventure, Difficulty
from tableside.kit.text import fold, quoted, series, suggestion

D = TypeVar("D", bound=Document)


class Material(Record):
    crew: tuple[Document, ...] = ()
    """A character for each seat. With none, the bots roll their own in each run."""
    adventure: Adventure | None = None
    difficulty: Difficulty = "written"
    prepared: Document | None = None
    """A GM's own document, such as a heist. Its setting is named for its `kind`."""
    packs: Packs = ()
    """Their setting is `pack`, as in every other command."""

    @property
    def settings(self) -> dict[str, object]:
        """Those that are given, as `split` takes them."""
        given: dict[str, object] = {"crew": self.crew, "adventure": self.adventure}
        given["difficulty"] = self.difficulty != "written" and self.difficulty
        given |= {self.prepared.kind: self.prepared} if self.prepared else {}
        given["pack"] = self.packs
        return {name: value for name, value in given.items() if value}


def shared_settings(game: AnyGame) -> list[str]:
    """Those that the lab adds to a game's own."""
    names = ["crew"] * bool(game.character_type)
    names += ["adventure", "difficulty"] * bool(game.adventure_type)
    names += ["pack"] * bool(game.pack_type)
    return [name for name in names if name not in game.trial_type.__struct_fields__]


def prepared_kinds(game: AnyGame) -> dict[str, type[Document]]:
    """The settings that also take a document."""
    own = game.trial_type.__struct_fields__
    return {kind.kind: kind for kind in game.other_documents if kind.kind in own}


def split(game: AnyGame, setting: Mapping[str, Any]) -> tuple[Material, dict[str, object]]:
    """The material, and the settings left for the trial. A document may be a file's bytes."""
    shared, kinds = shared_settings(game), prepared_kinds(game)
    found: dict[str, Any] = {}
    rest = {}
    for name, value in setting.items():
        key = fold(name)
        if key in kinds and isinstance(value, Document | bytes):
            found["prepared"] = _document(game, kinds[key], value)
        elif key not in shared:
            rest[name] = value
        elif not value:
            continue
        elif key == "crew":
            kind = character_type_of(game)
            found[key] = tuple(_document(game, kind, each) for each in _several(value))
        elif key == "adventure":
            found[key] = _adventure(game, value)
        elif key == "pack":
            found["packs"] = tuple(_pack(game, each) for each in _several(value))
        else:
            found[key] = read(_Level, {key: value}).difficulty
    return Material(**found), rest


class _Level(Record):
    difficulty: Difficulty = "written"


def _several(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _adventure(game: AnyGame, value: object) -> Adventure:
    assert game.adventure_type
    if isinstance(value, str):
        return find_adventure(game, value)[1]
    return _document(game, game.adventure_type, value)


def _pack(game: AnyGame, value: object) -> Pack:
    assert game.pack_type
    return (
        read_pack(game, value)
        if isinstance(value, bytes)
        else _document(game, game.pack_type, value)
    )


def _document(game: AnyGame, kind: type[D], value: object) -> D:
    if isinstance(value, bytes):
        return read_document(game.key, kind, value)
    if not isinstance(value, kind):
        raise Malformed(f"{quoted(value)} is not a {game.title} {kind.kind}.")
    return sound(value)


def with_files(
    game: AnyGame, setting: Mapping[str, object], packs: Packs = ()
) -> dict[str, object]:
    """The same settings, with each path replaced by the document in its file.

    Files are read with the packs that these settings name, or else with `packs`.
    """
    shared, kinds = shared_settings(game), prepared_kinds(game)
    choices = {field.name: field.choices for field in fields_asked(game.trial_type)}
    if "pack" in shared and (paths := [v for k, v in setting.items() if fold(k) == "pack"]):
        packs = _packs_in(game, paths[-1])

    def reader(kind: type[Document]) -> Callable[[bytes], Document]:
        return lambda content: read_with(game, [kind], content, packs)

    def opened(key: str, value: object) -> object:
        if key in kinds:
            return _named_or_file(key, value, choices[key], reader(kinds[key]))
        if key == "adventure" and key in shared:
            own = adventures_of(game)
            if isinstance(value, str) and fold(value) in (fold(a.name) for a in own.values()):
                return value
            return _named_or_file(key, value, tuple(own), lambda text: read_adventure(game, text))
        if key == "crew" and key in shared and value:
            character = reader(character_type_of(game))
            return tuple(_named_or_file(key, each, (), character) for each in _several(value))
        return packs if key == "pack" and key in shared else value

    return {name: opened(fold(name), value) for name, value in setting.items()}


def read_with(
    game: AnyGame, kinds: list[type[Document]], content: str | bytes, packs: Packs
) -> Document:
    """A character may only name a breed, say, that one of the packs has."""
    return sound(game.completed(read_unchecked(kinds, fields_for(game.key, content)), packs))


def _packs_in(game: AnyGame, paths: object) -> Packs:
    """Each must fit those before it, as at a table."""
    packs: Packs = ()
    for path in _several(paths or ()):
        pack = _named_or_file("pack", path, (), partial(read_pack, game, loaded=packs))
        packs = with_pack(packs, _pack(game, pack))
    return packs


def _named_or_file(
    setting: str, value: object, names: tuple[str, ...], reader: Callable[[bytes], Document]
) -> object:
    if isinstance(value, str) and names and fold(value) in ("", *map(fold, names)):
        return value
    if not isinstance(value, str | PathLike):
        return value
    path = fspath(value)
    try:
        with Path(path).open("rb") as file:
            return reader(file.read(LARGEST_FILE + 1))
    except FileNotFoundError:
        hint = f"give {series([*names, 'a file'], 'or')}"
        close = suggestion(path, names)
        hint = f"; {close if close.endswith('?') else hint}" if names else ""
        raise Malformed(f"{setting}: there is no file {path}{hint}") from None
    except OSError as error:
        raise Malformed(f"{setting}: {path}: {error.strerror}") from None
    except (Refusal, ValueError) as error:
        raise Malformed(f"{setting}: {path}: {error}") from None
