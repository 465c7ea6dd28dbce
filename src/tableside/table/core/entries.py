"""The log's stored format. Add to it, and never change a meaning."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

import msgspec

from tableside.kit import Line, Record
from tableside.kit.game import AnyGame
from tableside.kit.portraits import Figure
from tableside.kit.records import Tagged
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.state import AnyTable, Event, Passage

if TYPE_CHECKING:
    from tableside.table.core.feature import Features

FORMAT = 3
"""Each format adds events and fields to the last, whose entries read as they are."""
WordsKind = Literal["narration", "chat", "handout", "prose"]
Happening = TypeVar("Happening")


class Words(Record):
    """Somebody's own words in an entry, which can be edited or withdrawn."""

    writer: int | None
    kind: WordsKind
    text: str
    between: tuple[int, ...] = ()
    most: int = 2000


class TableEvent(Tagged):
    """Something that happened at the table, outside its game. Its tag and fields are stored."""

    is_told: ClassVar[bool] = True
    """Whether it can put anything in the public story."""
    is_talk: ClassVar[bool] = False
    """Whether it is sure to leave the table's `edition` alone."""
    revises: ClassVar[bool] = False
    takes_room: ClassVar[bool] = False
    """Whether a table that is full refuses it."""

    def apply(self, table: AnyTable, entry: "AnyEntry") -> AnyTable:
        """It checks nothing and rolls nothing, so that mending a rule never breaks an old log."""
        return table

    def sentence(self, table: AnyTable, entry: "AnyEntry") -> str:
        """Its line in the story, given the table before it."""
        return ""

    def tell(self, passage: Passage, table: AnyTable, entry: "AnyEntry") -> Passage:
        """For an event that adds more to its entry's passage than a sentence."""
        text = self.sentence(table, entry)
        return passage.with_lines(Line(text, "table")) if text else passage

    def revise(self, table: AnyTable, seq: int) -> AnyTable:
        """For an event that `revises` earlier passages. They have all been told by now."""
        return table

    def only_for(self) -> tuple[int, ...]:
        """The people who may know of it, if it is private. To others it is a blank entry."""
        return ()

    def exported(self) -> Self | None:
        """As any archive has it, with no way into the table."""
        return self

    def words(self, entry: "AnyEntry") -> Words | None:
        return None

    def reworded(self, text: str) -> Self:
        """The event as an archive has it, once its `words` have changed. No text is withdrawn."""
        return self

    def withdrawn(
        self, table: AnyTable, entry: "AnyEntry", by: int, buckets: Buckets
    ) -> Iterable[Blob]:
        """What changes beside the log, when its `words` are withdrawn."""
        return ()


class Blank(TableEvent, tag="notebook_changed"):
    """Something private has changed. The log does not say what, or whose."""

    is_told = False


class Entry(Record, Generic[Happening, Event], omit_defaults=True):
    format: int
    seq: int
    id: str
    at: Annotated[int, msgspec.Meta(ge=0, le=2**34)]
    by: int | None = None
    seat: int | None = None
    """Set when the entry is a seat's move in the game."""
    narration: str = ""
    revealed: bool = False
    real_dice: bool = False
    table: tuple[Happening, ...] = ()
    game: tuple[Event, ...] = ()
    by_order: bool = False
    """Whether a standing order made the move."""
    offered: bool = False
    """Whether a person's narration is the line that was offered to them, unchanged."""
    clocks: dict[str, Any] | None = None
    """The table's clocks from here on, if they change."""
    voice: Figure | None = None
    """Whom the narration is spoken as, if a person chose."""
    likeness: int = 0
    """The note whose picture is that voice's portrait."""
    told: tuple[int, ...] = ()
    """The identities of the optional lines that it tells."""


AnyEntry = Entry[TableEvent, Any]


class Damaged(Exception):
    """A table cannot be read. It is left as it is."""


class _Version(msgspec.Struct):
    format: int


_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
encode = msgspec.json.Encoder().encode


@cache
def _decoder(features: "Features", game: AnyGame) -> msgspec.json.Decoder[AnyEntry]:
    return msgspec.json.Decoder(Entry[features.event_type, game.event_type])  # type: ignore[name-defined]


def decode(table: AnyTable, body: bytes) -> AnyEntry:
    try:
        entry = _decoder(table.features, table.game).decode(body)
    except _UNREADABLE as error:
        with suppress(*_UNREADABLE):
            _check_format(msgspec.json.decode(body, type=_Version).format)
        raise Damaged(f"This table's log is damaged: {error}.") from error
    _check_format(entry.format)
    return entry


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise Damaged("This table is from a newer Tableside. Upgrade to open it.")
