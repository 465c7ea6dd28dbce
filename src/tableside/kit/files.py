"""Characters and heists as TOML files that people edit by hand."""

import tomllib
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec

from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Fault, Faults, no_faults
from tableside.kit.text import as_text, fold, quoted

__all__ = ["Document", "FileText", "read", "read_document", "sound"]

FORMAT = 1
LARGEST_FILE = 512 * 1024
FileText = Annotated[str, msgspec.Meta(extra={"verbatim": True})]


class Document(Record):
    """Something that people keep in a file, such as a character."""

    kind: ClassVar[str] = "character"

    name: str

    def settled(self) -> Self:
        """The same document in its one standard spelling and order."""
        return self

    def faults(self) -> list[Fault]:
        return []


D = TypeVar("D", bound=Document)


def write_document(game: str, document: Document) -> str:
    kind = {} if document.kind == Document.kind else {"kind": document.kind}
    fields = {"format": FORMAT, "game": game} | kind | msgspec.to_builtins(document)
    return msgspec.toml.encode(fields).decode()


def open_document(content: bytes) -> tuple[str, dict[str, Any]]:
    """The game that a file names, and the rest of its fields."""
    if len(content) > LARGEST_FILE:
        raise _fault("", f"the file is larger than the limit of {LARGEST_FILE // 1024} KiB")
    try:
        fields = tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise _fault("", "the file is not UTF-8 text; save it again as UTF-8") from None
    except RecursionError:
        raise _fault("", "the file is nested too deeply") from None
    except ValueError as error:
        raise _fault("", f"the file is not valid TOML: {error}") from None
    head = {fold(key): fields.pop(key) for key in list(fields) if fold(key) in ("format", "game")}
    version = as_text(head.get("format", FORMAT)).strip()
    if version != str(FORMAT):
        cause = f"this Tableside reads format {FORMAT}, not {quoted(version)}; try a newer one"
        raise _fault("format", cause)
    if "game" not in head:
        raise _fault("game", "is missing")
    return fold(as_text(head["game"]).strip()), fields


def read_document(game: str, kind: type[D], content: bytes) -> D:
    named, fields = open_document(content)
    if named != game:
        raise _fault("game", f"this file is for {quoted(named)}, not {quoted(game)}")
    return read_fields([kind], fields)


def read_fields(kinds: Sequence[type[D]], fields: dict[str, Any]) -> D:
    """A file that names no kind is taken to be of the first."""
    names = [fields.pop(key) for key in list(fields) if fold(key) == "kind"]
    kind = next((k for k in kinds if all(fold(as_text(name)) == k.kind for name in names)), None)
    if not kind:
        raise _fault("kind", f"{quoted(names[0])} is not a {' or a '.join(k.kind for k in kinds)}")
    return sound(read(kind, fields))


def sound(document: D) -> D:
    """The document in its standard form. Raises `Faults` if it breaks the rules."""
    no_faults(document.faults())
    return document.settled()


def _fault(place: str, cause: str) -> Faults:
    return Faults([Fault(place, cause)])
