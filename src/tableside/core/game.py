"""What a game must provide. Rules are pure functions over frozen state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypeVar

from tableside.core.amending import Corrected, Dial
from tableside.core.chance import Chance
from tableside.core.notation import Notation
from tableside.core.records import Record
from tableside.core.refusal import Fault
from tableside.core.report import Question
from tableside.core.seating import MOST_PLAYERS, Player, Wait
from tableside.core.story import Line
from tableside.core.trial import Trial

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Document(Record, frozen=True):
    """Something that people keep in a file, such as a character."""

    kind: ClassVar[str] = "character"

    name: str

    def settled(self) -> Self:
        """The same document in its one standard spelling and order."""
        return self

    def faults(self) -> list[Fault]:
        return []


class Game(ABC, Generic[State, View, Move, Event]):
    key: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    gm_title: ClassVar[str] = ""
    """Empty in a game with no GM."""
    fewest_players: ClassVar[int] = 1
    most_players: ClassVar[int] = MOST_PLAYERS
    terms: ClassVar[Mapping[str, str]]
    """The game's own words, each with a line that explains it."""
    reference: Any
    """The module of fixed lists that the game's pages draw on."""

    notation: ClassVar[Notation]
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of options."""
    options_type: ClassVar[type[Record]]
    state_type: ClassVar[type[Record]]
    character_type: ClassVar[type[Document]]
    other_documents: ClassVar[tuple[type[Document], ...]] = ()
    question_type: ClassVar[type[Question]]
    trial_type: ClassVar[type[Trial]]
    move_type: ClassVar[Any]
    event_type: ClassVar[Any]

    @abstractmethod
    def start(self, options: Any) -> State: ...

    @abstractmethod
    def options(self, state: State) -> Record: ...

    @abstractmethod
    def decide(self, state: State, seat: int, move: Move, chance: Chance) -> Sequence[Event]:
        """The events that a move causes. Raises `Refusal` if the rules forbid it."""

    @abstractmethod
    def evolve(self, state: State, event: Event) -> State:
        """Apply an event. Checks nothing, so that a rule fix never breaks an old log."""

    def advance(self, state: State, chance: Chance) -> Sequence[Event]:
        """One step that needs nobody, or nothing if someone must choose or roll."""
        return ()

    @abstractmethod
    def waiting_on(self, state: State) -> Sequence[Wait]: ...

    @abstractmethod
    def in_play(self, state: State, seat: int) -> bool:
        """Whether the game still needs this seat to finish what is under way."""

    @abstractmethod
    def check_options(self, state: State, options: Any) -> None:
        """Raise `Refusal` if the options cannot change to these now."""

    @abstractmethod
    def dials(self, view: View) -> Iterable[Dial]:
        """The public numbers that the table may correct."""

    def consequences(self, state: State, correction: Corrected) -> Sequence[Event]:
        """What else a correction changes, where that takes the rules to work out."""
        return ()

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know. A spectator's seat is None. Its `board` is the public part."""

    @abstractmethod
    def tell(self, state: State, event: Event) -> Iterable[Line]:
        """The event's lines in the public log, given the state before it."""

    @abstractmethod
    def describe(self, view: View) -> Iterable[str]:
        """A view as lines of text, for the terminal."""

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        """Whether something is in play that someone with these seats must not know."""
        return False

    def reveals(self, event: Event) -> bool:
        """Whether the event shows players something hidden, other than by chance."""
        return False

    @abstractmethod
    def offers(self, view: View) -> Sequence[Move]:
        """Moves that this seat can send as they stand, the ones that move play along first."""

    @abstractmethod
    def advise(self, view: View, chance: Chance) -> tuple[Move, str]:
        """A good move for a seat that play is waiting on, and the reason in a line."""

    def bot(self, view: View, chance: Chance) -> Move:
        return self.advise(view, chance)[0]

    @abstractmethod
    def forecast(self, view: View, move: Move) -> str:
        """A line about a move's chances, or nothing if it has none."""

    def narrate(self, view: View, events: Sequence[Event], chance: Chance) -> str:
        """What a bot says with the move it has just made."""
        return ""

    @abstractmethod
    def panels(self, view: View) -> Mapping[str, object]:
        """What each panel of the page shows. A panel is drawn again only when this changes."""

    @abstractmethod
    def breaches(self, state: State) -> Iterable[str]:
        """Every broken invariant. Play can never produce one."""

    @abstractmethod
    def random_character(self, chance: Chance) -> Document: ...

    @abstractmethod
    def bring(self, character: Any) -> Move:
        """The move that brings a character from a file to the table."""

    @abstractmethod
    def documents(self, view: View) -> Sequence[Document]:
        """What this seat can download: characters, and anything else that it keeps."""

    def seat_name(self, seat: int) -> str:
        """A bot's name."""
        if seat == 0:
            return f"Bot {self.gm_title}"
        return ("Ada", "Bix", "Cog", "Dot", "Echo", "Fizz", "Gizmo", "Hex")[seat - 1] + " Bot"

    def bots(self, players: int) -> tuple[Player, ...]:
        """A table of bots: the players, and a GM if the game has one."""
        seats = range(0 if self.gm_title else 1, players + 1)
        return tuple(Player(seat, self.seat_name(seat), bot=True) for seat in seats)


AnyGame = Game[Any, Any, Any, Any]
