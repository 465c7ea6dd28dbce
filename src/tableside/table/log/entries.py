"""The log's stored format. Add to it, and never change a meaning."""

from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Generic, Literal

import msgspec

from tableside.kit.game import AnyGame
from tableside.kit.portraits import Figure
from tableside.kit.records import Record, Tagged
from tableside.table.state import Clocks, Event, Knock, Password, Person, Proposal, Seat, WordsKind

FORMAT = 3
"""Each format adds events and fields to the last, whose entries read as they are."""


class Founded(Tagged, tag="founded"):
    title: str


class Joined(Tagged, tag="joined"):
    person: Person


class KeySet(Tagged, tag="key_set"):
    person: int
    key: str


class Knocked(Tagged, tag="knocked"):
    knock: Knock


class KnockAnswered(Tagged, tag="knock_answered"):
    """Letting someone in adds the knock's key to those that they have."""

    knock: int
    person: int
    let_in: bool
    opens_at: int = 0
    """With this, the key is only vouched for, and must wait until then."""


class KeyVouched(Tagged, tag="key_vouched"):
    """A link that somebody else made. It cancels the person's others."""

    person: int
    key: str
    opens_at: int


class Proved(Tagged, tag="proved"):
    """The person has shown who they are, and gets `key` in place of the one numbered `replaces`."""

    person: int
    key: str
    replaces: int = 0


class KeyShutOut(Tagged, tag="key_shut_out"):
    person: int
    id: int


class WaitRefused(Tagged, tag="wait_refused"):
    """A cancelled link says that the newer one is not its person's."""

    person: int


class PasswordSet(Tagged, tag="password_set"):
    person: int
    password: Password


class PasswordOffered(Tagged, tag="password_offered"):
    person: int
    declined: bool = False


class Unsealed(Tagged, tag="unsealed"):
    things: tuple[str, ...]


class InvitationSet(Tagged, tag="invitation_set"):
    code: str


class Removed(Tagged, tag="removed"):
    person: int


class HostingPassed(Tagged, tag="hosting_passed"):
    person: int


class SeatSet(Tagged, tag="seat_set"):
    seat: Seat


class SeatCleared(Tagged, tag="seat_cleared"):
    number: int


class Said(Tagged, tag="said"):
    text: str


class Whispered(Tagged, tag="whispered"):
    by: int
    to: int
    text: str
    was: int = 0
    """For one that was carried in an archive: its first entry, and then its time."""
    at: Annotated[int, msgspec.Meta(ge=0, le=2**34)] = 0

    @property
    def between(self) -> tuple[int, ...]:
        return tuple(sorted((self.by, self.to)))


class Reworded(Tagged, tag="reworded"):
    """The words of entry `of` now read `text`. With none, they are withdrawn."""

    of: int
    kind: WordsKind
    text: str = ""
    by_another: bool = False
    between: tuple[int, ...] = ()
    """The two people of a whisper."""


class Handful(Record, omit_defaults=True):
    sides: int
    faces: tuple[int, ...]
    minus: bool = False


class DiceRolled(Tagged, tag="dice_rolled"):
    dice: str
    thrown: tuple[Handful, ...]
    total: int
    purpose: str


class OracleAnswered(Tagged, tag="oracle_answered"):
    question: str
    odds: int
    rolled: int
    yes: bool


PromptKind = Literal["name", "place", "twist"]


class Prompted(Tagged, tag="prompted"):
    kind: PromptKind
    text: str


class PauseSet(Tagged, tag="pause_set"):
    paused: bool


class SubjectsSet(Tagged, tag="subjects_set"):
    subjects: tuple[str, ...]


class HintsSet(Tagged, tag="hints_set"):
    hints: bool


class OrdersSet(Tagged, tag="orders_set"):
    person: int
    orders: tuple[str, ...]


class Proposed(Tagged, tag="proposed"):
    proposal: Proposal


class Agreed(Tagged, tag="agreed"):
    proposal: int
    person: int


class ProposalClosed(Tagged, tag="proposal_closed"):
    proposal: int
    why: str = ""


class TookBack(Tagged, tag="took_back"):
    """The game returns to just before entry `to`. Chat, seating and aids stay."""

    to: int


class BotRetried(Tagged, tag="bot_retried"):
    seat: int


class DeadlineSet(Tagged, tag="deadline_set"):
    minutes: Annotated[int, msgspec.Meta(ge=0, le=2**24)]


Lapse = Literal["passed", "bot", "stuck", "kept"]


class TimeRanOut(Tagged, tag="time_ran_out"):
    """The entry's move, if it has one, was made for this person."""

    person: int
    outcome: Lapse


class NotebookChanged(Tagged, tag="notebook_changed"):
    pass


class HandedOut(Tagged, tag="handed_out"):
    """A note enters the story, as it read at that moment."""

    note: int
    title: str
    text: str
    has_picture: bool = False
    picture: int = 0
    """The handout's own copy of the note's picture. Before format 3 it showed the note's."""


class PreparationPassed(Tagged, tag="preparation_passed"):
    """The entry's person gives their GM's notes and preparation to person `to`."""

    to: int


class PictureShown(Tagged, tag="picture_shown"):
    """In the story or, with a `look`, in place of that portrait. The caption is then a name."""

    number: int
    by: int
    caption: str = ""
    look: Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9.-]*$")] = ""


class PictureRemoved(Tagged, tag="picture_removed"):
    number: int


class SessionStarted(Tagged, tag="session_started"):
    pass


class NarratorSet(Tagged, tag="narrator_set"):
    """The model and address that the host agrees to. With none, the narrator is off."""

    name: str


class NarratorFailed(Tagged, tag="narrator_failed"):
    """For the host alone. With no reason, they have read the last one."""

    why: str


class ModelTold(Tagged, tag="model_told"):
    """A language model's words for entries `first` to `last`."""

    model: str
    text: str
    first: int
    last: int


class GmAsked(Tagged, tag="gm_asked"):
    """The entry's narration is a question for the bot GM."""


class RetellingAsked(Tagged, tag="retelling_asked"):
    first: int
    last: int
    replaces: int = 0
    """The passage that gives way, once there is another."""


TableEvent = (
    Founded | Joined | KeySet | InvitationSet | Removed | HostingPassed | SeatSet | SeatCleared
    | Said | PauseSet | SubjectsSet | HintsSet | OrdersSet | Proposed | Agreed | ProposalClosed | TookBack
    | BotRetried | DiceRolled | OracleAnswered | Prompted
    | DeadlineSet | TimeRanOut
    | Knocked | KnockAnswered | Whispered | Reworded | SessionStarted
    | KeyVouched | Proved | KeyShutOut | WaitRefused | PasswordSet | PasswordOffered | Unsealed
    | PictureShown | PictureRemoved
    | NotebookChanged | HandedOut | PreparationPassed
    | NarratorSet | NarratorFailed | ModelTold | GmAsked | RetellingAsked
)  # fmt: skip


PRIVATE = (PasswordSet, PasswordOffered, Unsealed)
"""These are told to nobody, and stay out of archives."""


class Entry(Record, Generic[Event], omit_defaults=True):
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
    by_order: bool = False
    """Whether a standing order made the move."""
    offered: bool = False
    """Whether a person's narration is the line that was offered to them, unchanged."""
    clocks: Clocks | None = None
    """The table's clocks from here on, if they change."""
    voice: Figure | None = None
    """Whom the narration is spoken as, if a person chose."""
    likeness: int = 0
    """The note whose picture is that voice's portrait."""


AnyEntry = Entry[Any]


class Damaged(Exception):
    """A table cannot be read. It is left as it is."""


class _Version(msgspec.Struct):
    format: int


_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)
encode = msgspec.json.Encoder().encode


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyEntry]:
    return msgspec.json.Decoder(Entry[game.event_type])  # type: ignore[name-defined]


def decode(game: AnyGame, body: bytes) -> AnyEntry:
    try:
        entry = _decoder(game).decode(body)
    except _UNREADABLE as error:
        with suppress(*_UNREADABLE):
            _check_format(msgspec.json.decode(body, type=_Version).format)
        raise Damaged(f"This table's log is damaged: {error}.") from error
    _check_format(entry.format)
    return entry


def _check_format(number: int) -> None:
    if number > FORMAT:
        raise Damaged("This table is from a newer Tableside. Upgrade to open it.")
