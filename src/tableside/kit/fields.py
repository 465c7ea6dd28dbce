"""Records whose fields describe themselves, so that flags and forms can be built from them."""

from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, Meta, inspect

from tableside.kit.reading import type_info
from tableside.kit.records import Record


def asked(explanation: str, example: object = "", **bounds: Any) -> Meta:
    return Meta(description=explanation, extra={"example": example}, **bounds)


class Field(Record):
    name: str
    explanation: str
    kind: Literal["flag", "one", "many"]
    example: str
    choices: tuple[str, ...]


@cache
def fields_asked(kind: type[Record]) -> tuple[Field, ...]:
    info = type_info(kind)
    assert isinstance(info, inspect.StructType)
    found = []
    for field in info.fields:
        assert isinstance(field.type, inspect.Metadata)
        inner, words = field.type.type, field.type.extra_json_schema or {}
        default = "" if field.default in (NODEFAULT, None, (), False) else field.default
        example = (field.type.extra or {})["example"] or default
        choices = tuple(map(str, inner.values)) if isinstance(inner, inspect.LiteralType) else ()
        shape: Literal["flag", "one", "many"] = "one"
        if isinstance(inner, inspect.BoolType | inspect.VarTupleType):
            shape = "flag" if isinstance(inner, inspect.BoolType) else "many"
        found.append(Field(field.name, words["description"], shape, str(example), choices))
    return tuple(found)
