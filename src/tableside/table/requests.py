"""What a person can ask of a table, apart from a move in its game."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from tableside.core.files import FileText
from tableside.core.records import Record, Tagged
from tableside.core.text import Name, Phrase, Prose

Role = Literal["player", "gm", "watcher"]


class Say(Tagged, frozen=True):
    text: Prose


class Narrate(Tagged, frozen=True):
    text: Prose


class BringFile(Tagged, frozen=True):
    """Bring a character from the text of their file."""

    text: FileText


class TakeSeat(Tagged, frozen=True):
    """Take a new player's seat, or seat `number` if nobody owns it. The GM's is 0."""

    number: int | None = None


class Stand(Tagged, frozen=True):
    """Give up your seat to a bot, and watch."""


class AddBot(Tagged, frozen=True):
    number: int | None = None


class ClearSeat(Tagged, frozen=True):
    number: int


class HandSeat(Tagged, frozen=True):
    """Have person `to`, or a bot, play a seat. Its owner can always take it back."""

    number: int
    to: int | None = None


class Remove(Tagged, frozen=True):
    person: int


class NewLink(Tagged, frozen=True):
    person: int


class RenewInvitation(Tagged, frozen=True):
    pass


class PassHosting(Tagged, frozen=True):
    person: int


class ClaimHosting(Tagged, frozen=True):
    pass


class Pause(Tagged, frozen=True):
    pass


class Resume(Tagged, frozen=True):
    pass


class LeaveOut(Tagged, frozen=True):
    subject: Phrase


class AllowAgain(Tagged, frozen=True):
    subject: Phrase


class SetRules(Tagged, frozen=True):
    options: dict[str, Any] = {}  # noqa: RUF012
    hints: bool | None = None


class Correct(Tagged, frozen=True):
    key: Phrase
    value: int


class TakeBack(Tagged, frozen=True):
    """Undo your last move, or everything from entry `to` on."""

    to: int | None = None


class Answer(Tagged, frozen=True):
    proposal: int
    agree: bool


SeatRequest = TakeSeat | Stand | AddBot | ClearSeat | HandSeat
Request = (
    Say | Narrate | BringFile | SeatRequest | Remove | NewLink | RenewInvitation | PassHosting | ClaimHosting
    | Pause | Resume | LeaveOut | AllowAgain | SetRules | Correct | TakeBack | Answer
)  # fmt: skip


class Message(Record, frozen=True):
    """One move or request. Sent again with the same `id`, it has no second effect."""

    id: Annotated[str, Meta(max_length=200, extra={"verbatim": True})]
    move: Any = None
    request: Request | None = None
    narration: Prose = ""
    seat: int | None = None
    faces: Annotated[tuple[int, ...], Meta(max_length=200)] | None = None
    """Real dice. Send an empty list to be told what to roll."""


class NewTable(Record, frozen=True):
    game: Name
    name: Name
    title: Name = ""
    role: Role | None = None
    """By default the host is a player among bots, or else the GM."""
    bots: Annotated[int, Meta(ge=0, le=8)] | None = None
    options: dict[str, Any] = {}  # noqa: RUF012
    hints: bool = True
    password: Phrase = ""


class Arrival(Record, frozen=True):
    invitation: Phrase
    name: Name
    role: Role = "player"
