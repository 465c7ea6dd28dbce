"""What people send to a table: a move in its game, or a request to the table itself."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from msgspec import Meta

from tableside.kit import Chance, Malformed, Record, present
from tableside.kit.records import Tagged
from tableside.kit.text import Name, Phrase, Prose
from tableside.store.buckets import Buckets, Reader
from tableside.store.database import Database
from tableside.table.core.drafts import Draft
from tableside.table.core.state import AnyTable

Role = Literal["player", "gm", "watcher"]
T = TypeVar("T")
_LONGEST_QUICK_MOVE = 512


class Request(Tagged):
    """A feature's subclass writes out its tag, and says what comes of it."""

    is_slow: ClassVar[bool] = False
    """Whether deciding it reads the database, checks a file or hashes a password."""

    def decide(self, asking: "Asking") -> Draft:
        """Raise `Refusal`, or give the entry that it causes. Nothing is stored yet."""
        raise NotImplementedError


class Message(Record):
    """One move or request. Sent again with the same `id`, it has no second effect."""

    id: Annotated[str, Meta(max_length=200, extra={"verbatim": True})]
    move: Any = None
    request: Any = None
    narration: Prose = ""
    seat: int | None = None
    faces: Annotated[tuple[int, ...], Meta(max_length=200)] | None = None
    """Real dice. Send an empty list to be told what to roll."""
    offered_line: bool = False
    """Narrate the move with the line that is offered for it."""
    voice: Phrase = ""
    """Whom a move's narration is spoken as."""

    @property
    def spoken_as(self) -> str:
        return getattr(self.request, "voice", "") or self.voice

    @property
    def is_slow(self) -> bool:
        """A game's own move may carry a file too, and only its length shows that."""
        if self.request:
            return self.request.is_slow or bool(self.spoken_as)
        try:
            return bool(self.voice) or len(ascii(self.move)) > _LONGEST_QUICK_MOVE
        except RecursionError:
            raise Malformed("That move is nested too deeply.") from None


class Asking(Record):
    """A person's message, with all that deciding it may look at."""

    table: AnyTable
    """As their browser may see it."""
    by: int
    message: Message
    chance: Chance
    database: Database | None = None
    """Only a message that `is_slow` may read it."""
    services: Sequence[object] = ()

    @property
    def buckets(self) -> Buckets:
        database = present(self.database, "This table keeps nothing beside its log.")
        return buckets_of(database, self.table, self.by)

    def service(self, kind: type[T]) -> T | None:
        """Something that the runtime offers, if it does."""
        return next((each for each in self.services if isinstance(each, kind)), None)


class Arrival(Record):
    invitation: Phrase
    name: Name
    role: Role = "player"


def reader_at(table: AnyTable, person: int) -> Reader:
    return Reader(table.proven(person) or 0)


def buckets_of(database: Database, table: AnyTable, person: int) -> Buckets:
    return Buckets(database, table.id, reader_at(table, person))
