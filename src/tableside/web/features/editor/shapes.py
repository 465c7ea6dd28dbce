"""Which control each field of an adventure's records has, from its type and its game's form."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, inspect

from tableside.kit import Record
from tableside.kit.editing import Editing, Field, Form
from tableside.kit.reading import bare, type_info

Control = Literal[
    "text", "number", "tick", "select", "selects", "ticks", "lines", "look",
    "conditions", "changes", "group", "list",
]  # fmt: skip
_YES_OR_NO = {"true": "Yes", "false": "No"}


class Slot(Record, kw_only=True):
    """One field of a record."""

    name: str
    field: Field
    control: Control
    default: Any
    is_required: bool
    is_optional: bool
    """Whether leaving it out is an answer of its own."""
    most: int | None = None
    """Its greatest length, or value."""
    least: int | None = None
    is_prose: bool = False
    choices: Mapping[str, str] = {}
    record: type | None = None


class Shape(Record):
    kind: type
    form: Form
    slots: Mapping[str, Slot]
    """The form's own order first."""

    @property
    def noun(self) -> str:
        return self.form.noun or self.kind.__name__.lower()


@cache
def shape_of(editing: Editing, kind: type) -> Shape:
    form, info = editing.form_of(kind), type_info(kind)
    assert isinstance(info, inspect.StructType)
    slots = {each.encode_name: _slot(each, form) for each in info.fields}
    general = ("when", "sets", "echoes", "called", "notes", "recalls")
    order = [*form.front.split(), *(x for x in form.fields if x not in general), *general, *slots]
    return Shape(kind, form, {name: slots[name] for name in order if name in slots})


def _slot(written: inspect.Field, form: Form) -> Slot:
    name, info = written.encode_name, bare(written.type)
    field = form.fields.get(name) or Field(name.replace("_", " ").capitalize())
    kinds = [bare(x) for x in info.types] if isinstance(info, inspect.UnionType) else [info]
    given = [each for each in kinds if not isinstance(each, inspect.NoneType)]
    info = next((each for each in given if isinstance(each, inspect.StructType)), given[0])
    return Slot(
        name=name,
        field=field,
        default=None if written.default is NODEFAULT else written.default,
        is_required=written.required,
        is_optional=len(given) < len(kinds),
        **_control(name, info, field, len(given) < len(kinds)),
    )


def _control(name: str, info: inspect.Type, field: Field, is_optional: bool) -> dict[str, Any]:
    match info:
        case inspect.StructType():
            return {"control": "group", "record": info.cls}
        case inspect.BoolType():
            return {"control": "select" if is_optional else "tick", "choices": _YES_OR_NO}
        case inspect.IntType():
            return {"control": "number", "least": info.ge, "most": info.le}
        case inspect.LiteralType():
            return {"control": "select", "choices": _choices(info, field)}
        case inspect.VarTupleType():
            return {"most": info.max_length} | _of_several(name, info, field)
        case inspect.StrType() if field.among or field.choices:
            return {"control": "select", "choices": field.choices}
    most = getattr(info, "max_length", None)
    return {
        "control": "look" if field.look else "text",
        "most": most,
        "is_prose": (most or 0) > 200,
    }


def _of_several(name: str, info: inspect.VarTupleType, field: Field) -> dict[str, Any]:
    item = bare(info.item_type)
    if isinstance(item, inspect.StructType):
        return {"control": "list", "record": item.cls}
    if isinstance(item, inspect.LiteralType):
        # A pair may be the same thing twice, which ticks cannot say.
        control = "selects" if info.max_length == 2 else "ticks"
        return {"control": control, "choices": _choices(item, field)}
    control = {"when": "conditions", "sets": "changes"}.get(name, "lines")
    return {"control": "ticks" if field.among else control}


def _choices(info: inspect.LiteralType, field: Field) -> dict[str, str]:
    values = map(str, info.values)
    return {x: field.choices.get(x) or x.replace("_", " ").capitalize() for x in values}
