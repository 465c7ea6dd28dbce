"""A game's options, described from their type so that pages and commands need no lists."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec import Meta, inspect
from msgspec.structs import asdict

from tableside.kit.game import AnyGame
from tableside.kit.reading import read, type_info
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed
from tableside.kit.text import fold, quoted, suggestion


def option(title: str, explanation: str, choices: Mapping[Any, str], **bounds: Any) -> Meta:
    return Meta(
        title=title, description=explanation, extra={"choices": tuple(choices.items())}, **bounds
    )


class Option(Record):
    key: str
    title: str
    explanation: str
    choices: tuple[tuple[Any, str], ...]

    def label(self, value: object) -> str:
        return next((label for choice, label in self.choices if choice == value), str(value))


@cache
def described(kind: type[Record]) -> tuple[Option, ...]:
    info = type_info(kind)
    assert isinstance(info, inspect.StructType)
    found = []
    for field in info.fields:
        assert isinstance(field.type, inspect.Metadata)
        words, extra = field.type.extra_json_schema or {}, field.type.extra or {}
        found.append(Option(field.name, words["title"], words["description"], extra["choices"]))
    return tuple(found)


def read_options(game: AnyGame, given: Mapping[str, object], base: Record | None = None) -> Record:
    """The `base` options, or the defaults, then any `preset`, then the other `given` ones."""
    layers: list[Mapping[str, object]] = [asdict(base) if base else {}]
    for key, value in given.items():
        if fold(key) != "preset":
            layers.append({key: value})
        elif preset := game.presets.get(fold(str(value))):
            layers.insert(1, preset)
        else:
            raise Malformed(
                f"There is no preset {quoted(value)}; {suggestion(str(value), game.presets)}"
            )
    merged = {fold(key): (key, value) for layer in layers for key, value in layer.items()}
    return read(game.options_type, dict(merged.values()))
