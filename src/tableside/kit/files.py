"""Characters and heists as TOML files that people edit by hand."""

import re
import tomllib
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec

from tableside.kit.reading import AMBIGUOUS_NUMBER, GROUPED_NUMBER, read
from tableside.kit.records import Record
from tableside.kit.refusal import Fault, Faults, no_faults
from tableside.kit.text import APOSTROPHES, DASHES, DOUBLE_QUOTES, as_text, fold, quoted, series

__all__ = [
    "Document",
    "FileText",
    "read",
    "read_document",
    "size_faults",
    "sound",
    "write_document",
]

FORMAT = 1
LARGEST_FILE = 1024 * 1024
FileText = Annotated[str, msgspec.Meta(extra={"verbatim": True})]

# tomllib takes quadratic time over a key of very many parts.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){100}""",
    re.MULTILINE,
)
# What chats, phones and word processors do to a file, and how to mend it.
_SLIPS = {
    r"^\s*(```|~~~)": "has a Markdown code fence; delete the fences, and anything outside them",
    f"[{DOUBLE_QUOTES}{APOSTROPHES}]": 'has curly quotes; put straight ones (") around text',
    r"[^\S \t\r]": "has a no-break space, or another special one; type a plain space there",
    r"[\u200b-\u200f\u2060\ufeff]": "has an invisible character; type the line again",
    f"[{DASHES}]": "has a long dash; type a plain hyphen (-) there",
    rf"=\s*(?:{GROUPED_NUMBER.pattern})": f"has a number that {AMBIGUOUS_NUMBER}",
}
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"(?=\s*(?:[,}\]#]|$))|#.*')


class Document(Record):
    """Something that people keep in a file, such as a character."""

    kind: ClassVar[str] = "character"

    name: str

    def settled(self) -> Self:
        """The same document in its one standard spelling and order."""
        return self

    def faults(self) -> list[Fault]:
        return []

    def warnings(self) -> list[Fault]:
        """Slips that do not stop it from being used. Only a document with no faults is asked."""
        return []

    @classmethod
    def in_full(cls, fields: dict[str, Any]) -> dict[str, Any]:
        """A file's fields, with any shorthand written out."""
        return fields

    @classmethod
    def faults_as_written(cls, fields: dict[str, Any]) -> list[Fault]:
        """Those of `faults` that can be told even of a file whose other fields cannot be read."""
        return []


D = TypeVar("D", bound=Document)


def write_document(game: str, document: Document) -> str:
    kind = {} if document.kind == Document.kind else {"kind": document.kind}
    fields = {"format": FORMAT, "game": game} | kind | msgspec.to_builtins(document)
    return msgspec.toml.encode(fields).decode()


def size_faults(game: str, document: Document) -> list[Fault]:
    """What is written at a table must fit in a file, or it could be saved and never loaded."""
    size = file_size(write_document(game, document))
    cause = f"its file would be larger than the limit of {LARGEST_FILE // 1024} KiB; shorten it"
    return [Fault("", cause)] if size > LARGEST_FILE else []


def file_size(content: str | bytes) -> int:
    return len(content.encode(errors="replace") if isinstance(content, str) else content)


def open_document(content: str | bytes) -> tuple[str, dict[str, Any]]:
    """The game that a file names, and the rest of its fields."""
    if file_size(content) > LARGEST_FILE:
        raise _fault("", f"the file is larger than the limit of {LARGEST_FILE // 1024} KiB")
    try:
        text = content if isinstance(content, str) else content.decode()
    except UnicodeDecodeError:
        raise _fault("", "the file is not UTF-8 text; save it again as UTF-8") from None
    if not text.strip("\ufeff \t\r\n"):
        raise _fault("", "the file is empty")
    fields = _parsed(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
    if not fields:
        raise _fault("", "the file is empty, apart from comments")
    head = {fold(key): fields.pop(key) for key in list(fields) if fold(key) in ("format", "game")}
    version = as_text(head.get("format", FORMAT)).strip()
    if version != str(FORMAT):
        cause = f"this Tableside reads format {FORMAT}, not {quoted(version)}; try a newer one"
        raise _fault("format", cause)
    if "game" not in head:
        raise _fault("game", "is missing")
    return fold(as_text(head["game"]).strip()), fields


def _parsed(text: str) -> dict[str, Any]:
    try:
        if _ENDLESS_KEY.search(text):
            raise RecursionError
        return tomllib.loads(text, parse_float=_decimal)
    except RecursionError:
        raise _fault("", "the file is nested too deeply") from None
    except ValueError as error:
        raise _fault("", _slip(text, error) or f"the file is not valid TOML: {error}") from None


def _decimal(text: str) -> float | str:
    """`1.000` stays as it was written, so that the reader can refuse it in its place."""
    return text if GROUPED_NUMBER.fullmatch(text) else float(text)


def _slip(text: str, error: ValueError) -> str | None:
    """The cause of a parser's error, if it is one that is hard to see."""
    lines, place = text.split("\n"), re.search(r"at line (\d+)", str(error))
    number = int(place[1]) if place else len(lines)
    syntax = _STRING_OR_COMMENT.sub("", lines[number - 1][:10_000])
    found = [
        (at.start(), cause) for slip, cause in _SLIPS.items() if (at := re.search(slip, syntax))
    ]
    return f"the file's line {number} {min(found)[1]}" if found else None


def read_document(game: str, kind: type[D], content: str | bytes) -> D:
    return read_fields([kind], fields_for(game, content))


def fields_for(game: str, content: str | bytes) -> dict[str, Any]:
    named, fields = open_document(content)
    if named != game:
        raise _fault("game", f"this file is for {quoted(named)}, not {quoted(game)}")
    return fields


def read_fields(kinds: Sequence[type[D]], fields: dict[str, Any]) -> D:
    return sound(read_unchecked(kinds, fields))


def read_unchecked(kinds: Sequence[type[D]], fields: dict[str, Any]) -> D:
    """A file that names no kind is taken to be of the first."""
    names = [fields.pop(key) for key in list(fields) if fold(key) == "kind"]
    kind = next((k for k in kinds if all(fold(as_text(name)) == k.kind for name in names)), None)
    if not kind:
        wanted = series((quoted(each.kind) for each in kinds), "or")
        raise _fault("kind", f"this file is {quoted(names[0])}, and {wanted} is needed here")
    try:
        return read(kind, kind.in_full(fields))
    except Faults as error:
        raise Faults([*kind.faults_as_written(fields), *error.faults]) from None


def sound(document: D) -> D:
    """The document in its standard form. Raises `Faults` if it breaks the rules."""
    no_faults(document.faults())
    return document.settled()


def _fault(place: str, cause: str) -> Faults:
    return Faults([Fault(place, cause)])
