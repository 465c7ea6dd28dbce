"""Read typed records from what people write: files, forms, flags and messages.

msgspec alone stops at the first fault and is strict about case and spacing. This walks the same
type annotations, forgives how people type, and reports every fault with its place.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar, overload

import msgspec
from msgspec import inspect

from tableside.kit.refusal import Fault, Faults, Malformed
from tableside.kit.text import as_text, fold, plain_marks, quoted, spaced, suggestion, tidy

T = TypeVar("T")

MOST_FAULTS = 50
MOST_ITEMS = 100
LARGEST_NUMBER = 10**9
# A word of plain ASCII that msgspec could not take for a null, or for a huge or odd number.
_CLEAN_TEXT = re.compile(r"\d{1,9}|(?!null$|[\d.e+-]+$)[\w-]+", re.ASCII | re.IGNORECASE).fullmatch
# "1.000" is a thousand to some and one to others. "000" is what a split leaves of "1 000".
GROUPED_NUMBER = re.compile(r"[+-]?\d{1,3}(?:[.,'\s]\d{3})+|000")
AMBIGUOUS_NUMBER = "is ambiguous; write it with no dot, comma or space in it"
_MOST_TO_TIDY = 100_000
_BAD: Any = object()
_YES_OR_NO = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(
    ("false", "no", "off", "0"), False
)

type_info = cache(inspect.type_info)


@overload
def read(kind: type[T], raw: object) -> T: ...
@overload
def read(kind: object, raw: object) -> Any: ...
def read(kind: Any, raw: object) -> Any:
    """Convert plain data to `kind`, or raise `Faults`."""
    if _is_clean(raw):
        # Programs and our own pages send exact data, which msgspec reads many times faster.
        with suppress(msgspec.ValidationError):
            return msgspec.convert([raw], _holder(kind), strict=False).value
    reader = _Reader()
    value = reader.value(type_info(kind), raw, "")
    if reader.faults:
        raise Faults(reader.faults)
    return value


@cache
def _holder(kind: Any) -> Any:
    """msgspec prepares a Struct's types once, but a bare union's on every call."""
    return msgspec.defstruct("Holder", [("value", kind)], array_like=True)


def _is_clean(raw: object, depth: int = 0) -> bool:
    """Whether there is nothing here to tidy, and nothing past a limit that types do not state."""
    if isinstance(raw, str):
        return _CLEAN_TEXT(raw) is not None
    if isinstance(raw, dict) and depth < 4:
        for value in raw.values():  # noqa: SIM110  This is hot, and `all` is slower.
            if not _is_clean(value, depth + 1):
                return False
        return True
    return type(raw) is int and abs(raw) <= LARGEST_NUMBER


def nested(fields: Iterable[tuple[str, str]]) -> dict[str, Any]:
    """A form's fields as a tree: `a.b` nests, `a[]` collects, and the last of a name wins."""
    tree: dict[str, Any] = {}
    for name, value in fields:
        if name.startswith("~"):
            continue  # It only steers the form itself.
        *path, last = name.split(".", 6)
        branch: Any = tree
        try:
            for key in path:
                branch = branch.setdefault(key, {})
            if last.endswith("[]"):
                branch.setdefault(last[:-2], []).append(value)
            else:
                branch[last] = value
        except (AttributeError, TypeError):
            raise Malformed(f"The field {quoted(name)} clashes with another.") from None
    return tree


_FIELDS: dict[type, dict[str, inspect.Field]] = {}


def _fields(info: inspect.StructType) -> dict[str, inspect.Field]:
    if info.cls not in _FIELDS:
        _FIELDS[info.cls] = {fold(field.encode_name): field for field in info.fields}
    return _FIELDS[info.cls]


def _within(place: str, key: str) -> str:
    return f"{place}.{key}" if place else key


def _is_unused(row: object) -> bool:
    """A form's row with a blank name or, if it has no name, with nothing at all."""
    return isinstance(row, dict) and all(
        map(_is_blank, [row["name"]] if "name" in row else row.values())
    )


def _is_blank(raw: object) -> bool:
    return raw is None or (isinstance(raw, str) and not raw.strip())


class _Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []

    def fault(self, place: str, cause: str) -> Any:
        self.faults.append(Fault(place, cause))
        if len(self.faults) >= MOST_FAULTS:
            raise Faults(self.faults)
        return _BAD

    def value(self, info: inspect.Type, raw: object, place: str) -> Any:
        extra: dict[str, Any] = {}
        if isinstance(info, inspect.Metadata):
            extra, info = info.extra or {}, info.type
        match info:
            case inspect.StrType():
                return self.text(info, raw, place, extra)
            case inspect.IntType():
                return self.number(info, raw, place)
            case inspect.StructType():
                return self.record((info,), raw, place)
            case inspect.UnionType():
                return self.either(info, raw, place)
            case inspect.LiteralType() if isinstance(raw, str) and raw in info.values:
                return raw
            case inspect.LiteralType():
                names = {str(value): value for value in info.values}
                return self.choice(names, extra.get("spellings", {}), raw, place)
            case inspect.BoolType():
                answer = _YES_OR_NO.get(fold(as_text(raw))) if isinstance(raw, str | int) else None
                return self.fault(place, "must be true or false") if answer is None else answer
            case inspect.VarTupleType():
                return self.items(info, raw, place)
            case inspect.DictType() if not isinstance(raw, dict):
                return self.fault(place, "must be a group of named fields")
        return raw

    def text(self, info: inspect.StrType, raw: object, place: str, extra: dict[str, Any]) -> Any:
        if not isinstance(raw, str):
            return self.fault(place, "must be text, in quotes")
        as_it_is = "verbatim" in extra or (info.max_length and len(raw) > _MOST_TO_TIDY)
        if as_it_is:
            text = raw
        else:
            text = spaced(raw) if "spaced" in extra else tidy(raw, lines="lines" in extra)
        if info.max_length and len(text) > info.max_length:
            return self.fault(place, f"has {len(text)} characters; the limit is {info.max_length}")
        return text

    def number(self, info: inspect.IntType, raw: object, place: str) -> Any:
        low = -LARGEST_NUMBER if info.ge is None else info.ge
        high = LARGEST_NUMBER if info.le is None else info.le
        if isinstance(raw, str):
            digits = plain_marks(raw.strip())
            if GROUPED_NUMBER.fullmatch(digits):
                return self.fault(
                    place, f"must be a whole number: {quoted(raw)} {AMBIGUOUS_NUMBER}"
                )
            if re.fullmatch(r"[+-]?\d+", digits):
                raw = int(digits) if len(digits) < 20 else high + 1
        elif isinstance(raw, float) and raw.is_integer():
            raw = int(raw)
        if not isinstance(raw, int) or isinstance(raw, bool):
            return self.fault(place, f"must be a whole number, not {quoted(raw)}")
        return raw if low <= raw <= high else self.fault(place, f"must be from {low} to {high}")

    def choice(
        self, names: dict[str, Any], spellings: dict[str, Any], raw: object, place: str
    ) -> Any:
        key = fold(tidy(as_text(raw)[:100]))
        for name, value in (names | spellings).items():
            if fold(name) == key:
                return value
        return self.fault(place, f"{quoted(raw)} is unknown; {suggestion(key, names)}")

    def either(self, info: inspect.UnionType, raw: object, place: str) -> Any:
        kinds = [kind for kind in info.types if not isinstance(kind, inspect.NoneType)]
        if len(kinds) < len(info.types):
            numeric = any(isinstance(bare(kind), inspect.IntType) for kind in kinds)
            text = raw is not None and isinstance(bare(kinds[0]), inspect.StrType)
            if (_is_blank(raw) and not text) or (
                numeric and isinstance(raw, str) and fold(raw) == "none"
            ):
                return None
        records = tuple(kind for kind in kinds if isinstance(kind, inspect.StructType))
        if isinstance(raw, str):  # Where a number or a name will do, text is the name.
            kinds.sort(key=lambda kind: not isinstance(bare(kind), inspect.StrType))
        is_text = not isinstance(raw, dict) and isinstance(bare(kinds[0]), inspect.StrType)
        if records and not is_text:
            return self.record(records, raw, place)
        return self.value(kinds[0], raw, place)

    def items(self, info: inspect.VarTupleType, raw: object, place: str) -> Any:
        if isinstance(raw, dict) and all(re.fullmatch(r"\d{1,3}", key) for key in raw):
            # A form numbers its rows, and sends the ones left without a name too.
            raw = [raw[key] for key in sorted(raw, key=int)]
            raw = [row for row in raw if not _is_unused(row)]
        rows = raw if isinstance(raw, list | tuple) else [raw]
        most = info.max_length or MOST_ITEMS
        if len(rows) > most:
            return self.fault(place, f"has {len(rows)} entries; the limit is {most}")
        values = tuple(
            self.value(info.item_type, row, f"{place}[{number}]")
            for number, row in enumerate(rows, 1)
            if not _is_blank(row)
        )
        return tuple(value for value in values if value != "")

    def record(self, kinds: tuple[inspect.StructType, ...], raw: object, place: str) -> Any:
        if not isinstance(raw, dict):
            return self.fault(place, "must be a group of named fields")
        given = {fold(key): (key, value) for key, value in raw.items()}
        if len(given) < len(raw):
            twice = next(key for key in raw if given[fold(key)][0] != key)
            self.fault(place, f"{quoted(twice)} is given twice")
        info = kinds[0]
        if info.tag_field:
            _, tag = given.pop(info.tag_field, ("", ""))
            info = next((kind for kind in kinds if kind.tag == tag), None) or self.choice(
                {str(kind.tag): kind for kind in kinds}, {}, tag, _within(place, "type")
            )
            if info is _BAD:
                return _BAD
        before, values, fields = len(self.faults), {}, _fields(info)
        for key, field in fields.items():
            _, value = given.pop(key, ("", None))
            # A blank form field means the default, except where "none" is itself an answer.
            takes_blank = isinstance(bare(field.type), inspect.StrType | inspect.UnionType)
            if value is not None and (takes_blank or not _is_blank(value)):
                values[field.name] = self.value(
                    field.type, value, _within(place, field.encode_name)
                )
            elif field.required:
                self.fault(_within(place, field.encode_name), "is missing")
        for key, _ in given.values():
            hint = suggestion(key, (field.encode_name for field in info.fields))
            self.fault(place, f"{quoted(key)} is not a field here; {hint}")
        return _BAD if len(self.faults) > before else info.cls(**values)


def bare(info: inspect.Type) -> inspect.Type:
    return info.type if isinstance(info, inspect.Metadata) else info
