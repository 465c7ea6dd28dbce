"""What a person can ask of a table, apart from a move in its game."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from tableside.kit.files import FileText
from tableside.kit.records import Record, Tagged
from tableside.kit.story import Difficulty
from tableside.kit.text import Name, Phrase, Prose
from tableside.table.alerts.requests import AlertRequest
from tableside.table.log.entries import PromptKind
from tableside.table.narrator.requests import NarratorRequest
from tableside.table.notebook.notes import NoteText
from tableside.table.notebook.plan_requests import PreparingRequest
from tableside.table.notebook.requests import NotebookRequest

Role = Literal["player", "gm", "watcher"]


class Say(Tagged, tag="say"):
    text: Prose


class Narrate(Tagged, tag="narrate"):
    text: Prose
    voice: Phrase = ""
    """The name of one of your characters or, for a GM, of anyone in the notebook."""


class Whisper(Tagged, tag="whisper"):
    """Words for one person alone. `to` is their id, or their name."""

    to: int | Name
    text: Prose


class EditWords(Tagged, tag="edit_words"):
    """Change your narration, chat, whisper or handout in passage `seq`."""

    seq: int
    text: NoteText


class WithdrawWords(Tagged, tag="withdraw_words"):
    """Take your words out of passage `seq` for good or, as the host, anyone's public words."""

    seq: int


class RollDice(Tagged, tag="roll_dice"):
    """Free dice, such as "2d6+1". Any words after them say what the roll is for."""

    dice: Phrase


class AskOracle(Tagged, tag="ask_oracle"):
    """Ask for a yes or a no. `odds` is the chance of a yes, in percent."""

    question: Phrase = ""
    odds: Annotated[int, Meta(ge=1, le=99)] = 50


class Prompt(Tagged, tag="prompt"):
    """Ask for a name, a place or a twist."""

    kind: PromptKind


class BringFile(Tagged, tag="bring_file"):
    """Bring a character from the text of their file."""

    text: FileText


class TakeSeat(Tagged, tag="take_seat"):
    """Take a new player's seat, or seat `number` if nobody owns it. The GM's is 0."""

    number: int | None = None


class Stand(Tagged, tag="stand"):
    """Give up your seat to a bot, and watch."""


class AddBot(Tagged, tag="add_bot"):
    number: int | None = None


class ClearSeat(Tagged, tag="clear_seat"):
    number: int


class HandSeat(Tagged, tag="hand_seat"):
    """Have person `to`, or a bot, play a seat. Its owner can always take it back."""

    number: int
    to: int | None = None


class RetryBot(Tagged, tag="retry_bot"):
    """Have a bot that is stuck try its move again."""


class Remove(Tagged, tag="remove"):
    person: int


class NewLink(Tagged, tag="new_link"):
    person: int


class ShutOut(Tagged, tag="shut_out"):
    """End one of the browsers or links in your view's `let_in`."""

    id: int


class SetPassword(Tagged, tag="set_password"):
    """With it, you can get back in from any browser, and nobody need approve."""

    password: Phrase


class DeclinePassword(Tagged, tag="decline_password"):
    """Put away the page's offer of a password."""


class AnswerReturn(Tagged, tag="answer_return"):
    """Let in, or turn down, one of those in your view's `returning`."""

    id: int
    let_in: bool


class RenewInvitation(Tagged, tag="renew_invitation"):
    pass


class PassHosting(Tagged, tag="pass_hosting"):
    person: int


class ClaimHosting(Tagged, tag="claim_hosting"):
    pass


class Pause(Tagged, tag="pause"):
    pass


class Resume(Tagged, tag="resume"):
    pass


class LeaveOut(Tagged, tag="leave_out"):
    subject: Phrase


class AllowAgain(Tagged, tag="allow_again"):
    subject: Phrase


class SetRules(Tagged, tag="set_rules"):
    options: dict[str, Any] = {}
    hints: bool | None = None
    difficulty: Difficulty | None = None


class SetDeadline(Tagged, tag="set_deadline"):
    """Allow this many minutes for each move, up to 30 days' worth. 0 turns the deadline off."""

    minutes: Annotated[int, Meta(ge=0, le=30 * 24 * 60)]


class StartAdventure(Tagged, tag="start_adventure"):
    """One of the game's own, by its key, or the text of a file."""

    key: Phrase = ""
    text: FileText = ""


class LoadPack(Tagged, tag="load_pack"):
    """As the host, load a pack from the text of its file. It replaces one of the same name."""

    text: FileText


class UnloadPack(Tagged, tag="unload_pack"):
    name: Name


class StandingOrders(Tagged, tag="standing_orders"):
    """Turn one of your standing orders on or off or, with none named, all of them."""

    on: bool
    order: Name = ""


class Correct(Tagged, tag="correct"):
    key: Phrase
    value: int


class TakeBack(Tagged, tag="take_back"):
    """Undo your last move, or everything from entry `to` on."""

    to: int | None = None


class Answer(Tagged, tag="answer"):
    proposal: int
    agree: bool


Aid = RollDice | AskOracle | Prompt
SeatRequest = TakeSeat | Stand | AddBot | ClearSeat | HandSeat
Request = (
    Say | Narrate | Whisper | EditWords | WithdrawWords | Aid | BringFile
    | SeatRequest | RetryBot | Remove | NewLink | AnswerReturn | RenewInvitation
    | ShutOut | SetPassword | DeclinePassword
    | PassHosting | ClaimHosting | Pause | Resume | LeaveOut | AllowAgain
    | SetRules | SetDeadline | StartAdventure | LoadPack | UnloadPack | StandingOrders
    | Correct | TakeBack | Answer
    | AlertRequest | NotebookRequest | PreparingRequest | NarratorRequest
)  # fmt: skip


class Message(Record):
    """One move or request. Sent again with the same `id`, it has no second effect."""

    id: Annotated[str, Meta(max_length=200, extra={"verbatim": True})]
    move: Any = None
    request: Request | None = None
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
        return (self.request.voice if isinstance(self.request, Narrate) else "") or self.voice

    @property
    def is_slow(self) -> bool:
        """Whether deciding it hashes a password, or checks a file."""
        return isinstance(self.request, SetPassword | StartAdventure | LoadPack | BringFile)

    @property
    def reads_database(self) -> bool:
        return bool(self.spoken_as) or isinstance(
            self.request, PreparingRequest | NotebookRequest | EditWords | WithdrawWords
        )


class NewTable(Record):
    game: Name
    name: Name
    title: Name = ""
    role: Role | None = None
    """By default the host is a player among bots, or else the GM."""
    bots: Annotated[int, Meta(ge=0, le=8)] | None = None
    options: dict[str, Any] = {}
    hints: bool = True
    password: Phrase = ""
    adventure: Phrase = ""
    difficulty: Difficulty = "written"
    standing_orders: bool = False
    packs: tuple[FileText, ...] = ()
    """The text of each pack to load before any bot makes a character."""
    narrator: bool = False
    """Whether to send the public story to this server's language model."""


class Arrival(Record):
    invitation: Phrase
    name: Name
    role: Role = "player"


class Return(Record):
    """Coming back as someone who is already at the table."""

    invitation: Phrase
    name: Name
    password: Phrase
    """On an imported table, your private link from the old one also serves."""
