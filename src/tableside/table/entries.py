"""The log's stored format. Add to it, and never change a meaning."""

from functools import cache
from typing import Annotated, Any, Generic

import msgspec

from tableside.core.game import AnyGame, Event
from tableside.core.records import Record, Tagged
from tableside.table.state import Person, Proposal, Seat

FORMAT = 1


class Founded(Tagged, frozen=True):
    title: str


class Joined(Tagged, frozen=True):
    person: Person


class KeySet(Tagged, frozen=True):
    person: int
    key: str


class InvitationSet(Tagged, frozen=True):
    code: str


class Removed(Tagged, frozen=True):
    person: int


class HostingPassed(Tagged, frozen=True):
    person: int


class SeatSet(Tagged, frozen=True):
    seat: Seat


class SeatCleared(Tagged, frozen=True):
    number: int


class Said(Tagged, frozen=True):
    text: str


class PauseSet(Tagged, frozen=True):
    paused: bool


class SubjectsSet(Tagged, frozen=True):
    subjects: tuple[str, ...]


class HintsSet(Tagged, frozen=True):
    hints: bool


class Proposed(Tagged, frozen=True):
    proposal: Proposal


class Agreed(Tagged, frozen=True):
    proposal: int
    person: int


class ProposalClosed(Tagged, frozen=True):
    proposal: int
    why: str = ""


class TookBack(Tagged, frozen=True):
    """The game returns to just before entry `to`. Chat and seating stay."""

    to: int


TableEvent = (
    Founded | Joined | KeySet | InvitationSet | Removed | HostingPassed | SeatSet | SeatCleared
    | Said | PauseSet | SubjectsSet | HintsSet | Proposed | Agreed | ProposalClosed | TookBack
)  # fmt: skip


class Entry(Record, Generic[Event], frozen=True, omit_defaults=True):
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
    table: tuple[TableEvent, ...] = ()
    game: tuple[Event, ...] = ()


AnyEntry = Entry[Any]


class Damaged(Exception):
    """A table cannot be read. It is left as it is."""


class _Version(msgspec.Struct):
    format: int


encode = msgspec.json.Encoder().encode


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyEntry]:
    return msgspec.json.Decoder(Entry[game.event_type])  # type: ignore[name-defined]


def decode(game: AnyGame, body: bytes) -> AnyEntry:
    try:
        if msgspec.json.decode(body, type=_Version).format > FORMAT:
            raise Damaged("This table is from a newer Tableside. Upgrade to open it.")
        return _decoder(game).decode(body)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Damaged(f"This table's log is damaged: {error}.") from error
