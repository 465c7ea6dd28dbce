"""What a game is. Rules are pure functions over frozen state, with chance passed in."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from tableside.kit import growth, portraits, readouts
from tableside.kit.chance import Chance
from tableside.kit.corrections import Correctable, Corrected
from tableside.kit.editing import Editing
from tableside.kit.files import Document
from tableside.kit.lab import FreePlay, Question, Trial
from tableside.kit.lines import Line
from tableside.kit.notation import Notation
from tableside.kit.orders import Order
from tableside.kit.packs import Pack, PackLoaded
from tableside.kit.panels import Panel, Sheets
from tableside.kit.plain import plain_notation, plain_panels
from tableside.kit.portraits import Figure
from tableside.kit.preparing import Preparation
from tableside.kit.prompts import Prompt
from tableside.kit.records import Drafted, Event, Record
from tableside.kit.refusal import Refusal, present
from tableside.kit.rules import Move, Rulebook, offered, union_of
from tableside.kit.seating import MOST_PLAYERS, Player, Wait
from tableside.kit.staging import Staging
from tableside.kit.story import Adventure, Storyteller
from tableside.kit.story.events import AdventureBegan, AdventureUnsealed, AdventureUpdated
from tableside.kit.story.parts import read_parts

State = TypeVar("State")
View = TypeVar("View")


class Game(ABC, Generic[State, View]):
    """Give the first five attributes and the two abstract methods. The rest is optional."""

    key: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    state_type: ClassVar[type[Record]]
    rulebook: ClassVar[Rulebook]

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know: its `seat`, the public `board`, and any secrets of its own.

        A spectator's seat is None.
        """

    @abstractmethod
    def waiting_on(self, state: State) -> Sequence[Wait]: ...

    # Seats and play.

    gm_title: ClassVar[str] = ""
    """Empty in a game with no GM."""
    fewest_players: ClassVar[int] = 1
    most_players: ClassVar[int] = MOST_PLAYERS

    def start(self, options: Any) -> State:
        state: Any = self.state_type()
        return state  # type: ignore[no-any-return]

    def offers(self, view: View) -> Sequence[Move]:
        """Moves that this seat can send as they stand, the ones that move play along first."""
        return offered(view, *self.rulebook.moves)

    def advance(self, state: State, chance: Chance) -> Sequence[Event]:
        """One step that needs nobody, or nothing if someone must choose or roll."""
        return ()

    def in_play(self, state: State, seat: int) -> bool:
        """Whether the game still needs this seat to finish what is under way."""
        return any(wait.seat == seat for wait in self.waiting_on(state))

    def is_mid_scene(self, state: State) -> bool:
        """Whether play is under way that a new adventure would break into.

        By default it is in an adventure's scene, and whenever house rules cannot change.
        """
        try:
            self.check_options(state, self.options(state))
        except Refusal:
            return True
        plot = getattr(state, "plot", None)
        return plot is not None and plot.scene is not None

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        """Whether something is in play that someone with these seats must not know.

        An adventure does not count: an archive seals it for the GM who brought it.
        """
        view: Any = self.view(state, None)
        board: Any = view.board
        whole: Any = state
        if hasattr(whole, "plot") and hasattr(board, "plot"):
            whole = replace(whole, plot=board.plot)
        return bool(board != whole)

    def redacted(self, events: Sequence[Event]) -> Sequence[Event]:
        """One move's events, from a scene that is over, without what its GM never told.

        They must still lead to the same board, and be told in the same words.
        """
        return events

    def logged_draft(self, state: State, events: Sequence[Event]) -> Drafted | None:
        """The draft that these events left in this state, in a log from before `Drafted`."""
        return None

    def breaches(self, state: State) -> Iterable[str]:
        """Every broken invariant. Play can never produce one."""
        return ()

    # Bots and advice.

    orders: ClassVar[Sequence[Order]] = ()

    def advise(self, view: View, chance: Chance) -> tuple[Move, str]:
        """A good move for a seat that play is waiting on, and the reason in a line."""
        move = chance.pick(present(self.offers(view) or None, "There is no move to make."))
        return move, "This game has no advice of its own, so that was picked at random."

    def passing(self, view: View) -> Move | None:
        """The move that passes, if this seat's step is optional. A missed deadline makes it."""
        return None

    def in_words(self, view: View, move: Move) -> str:
        """An advised move as a hint says it, such as "Bet 3 dice". Nothing means its plain label."""
        return ""

    def forecast(self, view: View, move: Move) -> str:
        """A line about a move's chances, or nothing if it has none."""
        return ""

    # Words and pages.

    storyteller: ClassVar[Storyteller | None] = None
    preparation: ClassVar[Preparation | None] = None
    """What can be kept ready in the notebook."""
    editing: ClassVar[Editing] = Editing()
    """What its own fields are called in the adventure editor."""
    terms: ClassVar[Mapping[str, str]] = {}
    """The game's own words, each with a line that explains it."""
    sheets: ClassVar[Sheets] = {}
    """Panels that open over the page. `ui.opener("die/3", …)` calls `sheets["die"](view, 3)`.

    One that returns None, or raises `Refusal`, has nothing to show now, and closes.
    """

    @cached_property
    def notation(self) -> Notation:
        return plain_notation(self.rulebook.moves)

    def prompt(self, view: View) -> Prompt:
        """The problem that this seat is asked just now, if there is one, and its deeds."""
        return Prompt()

    def tell(self, state: State, event: Event) -> Iterable[Line]:
        """The event's lines in the public log, given the state before it.

        State only what was recorded, and work no rule out again: rules get mended.
        """
        # Any part of an event may be secret, even its tag. What a spectator sees change is not.
        before, after = (self.view(each, None) for each in (state, self.evolve(state, event)))
        return map(
            Line,
            readouts.changes(readouts.public_readouts(before), readouts.public_readouts(after)),
        )

    def describe(self, view: View) -> Iterable[str]:
        """A view as lines of text, for the terminal."""
        return readouts.as_lines(readouts.public_readouts(view) + readouts.secret_readouts(view))

    def panels(self, view: View) -> Mapping[str, Panel | None]:
        """The page: "board", "move" and "sheets", and any others that their templates `place`.

        A game that always gives "stakes" has its board put behind the menu. It may also give
        "held", such as a hand of cards, and "spotlight", which takes the whole screen.
        """
        return plain_panels(view, self.offers(view))

    def turn_panels(self, view: View) -> Mapping[str, Panel | None]:
        """`panels`, for a page with "board" and "sheets" closed. It may leave out what they hold."""
        return self.panels(view)

    genre: ClassVar[str] = "modern"
    """Or "industrial". It suggests a backdrop for a scene whose words do not."""

    def staging(self, view: View) -> Staging:
        """What the stage shows, from a spectator's view."""
        return Staging()

    def growth(self, was: Any, now: Any) -> Iterable[str]:
        """How a session changed a character, in words that follow their name: "reached level 2"."""
        return growth.growth(was, now)

    def loose_ends(self, view: View) -> Iterable[str]:
        """Sentences on what is still unsettled, from a spectator's view, for “Previously…”."""
        return ()

    # Portraits.

    def told_otherwise(self, state: State) -> Sequence[str]:
        """The keys of adventures whose story the table has played in some other form."""
        return ()

    def figures(self, view: View) -> Sequence[Figure]:
        """The players' characters, from a spectator's view."""
        return ()

    def speaker(self, view: View, seat: int, events: Sequence[Event]) -> Figure | None:
        """The character with which a seat makes a move, given a spectator's view before it."""
        return next((figure for figure in self.figures(view) if figure.seat == seat), None)

    def look_of(self, character: Any) -> str:
        """The look of a character in a file, for their printed sheet."""
        return portraits.look("person", character.name)

    def portrait(self, kind: str, detail: str, chance: Chance) -> str:
        """A look, as SVG. Any two words must draw something."""
        return portraits.draw(kind, detail, chance)

    # House rules and corrections.

    options_type: ClassVar[type[Record]] = Record
    presets: ClassVar[Mapping[str, Mapping[str, Any]]] = {}
    """Named sets of options."""

    def options(self, state: State) -> Record:
        return self.options_type()

    def check_options(self, state: State, options: Any) -> None:
        """Raise `Refusal` if the options cannot change to these now."""

    def correctable(self, view: View) -> Iterable[Correctable]:
        """The public numbers that the table may correct."""
        return ()

    def consequences(self, state: State, correction: Corrected) -> Sequence[Event]:
        """What else a correction changes, where that takes the rules to work out."""
        return ()

    # Files, paper and the lab.

    character_type: ClassVar[type[Document] | None] = None
    other_documents: ClassVar[tuple[type[Document], ...]] = ()
    lists: ClassVar[Mapping[str, object]] = {}
    """Fixed lists, for `how.html` and for the templates in the game's `print` folder."""
    question_type: ClassVar[type[Question] | None] = None
    trial_type: ClassVar[type[Trial]] = FreePlay

    def random_character(self, chance: Chance) -> Document:
        raise Refusal(f"{self.title} has no characters to roll.")

    def bring(self, character: Any) -> Move:
        """The move that brings a character from a file to the table."""
        raise Refusal(f"{self.title} has no characters to bring.")

    def documents(self, view: View) -> Sequence[Document]:
        """What this seat can download: characters, and anything else that it keeps."""
        return ()

    def document_name(self, view: View, document: Any) -> str:
        """What to call one of `documents`, so that two of one name can be told apart."""
        return str(document.name)

    def own_character(self, view: View) -> Document | None:
        """This seat's own, as their file has them. They go on from one table to another."""
        seen: Any = view
        names = [figure.name for figure in self.figures(view) if figure.seat == seen.seat]
        characters = (each for each in self.documents(view) if each.kind == Document.kind)
        return next((each for each in characters if self.document_name(view, each) in names), None)

    def replacing_question(self, view: View) -> str:
        """What to ask before this seat brings a character, if that would discard another."""
        return ""

    # Packs.

    pack_type: ClassVar[type[Pack] | None] = None
    """With one, the game's state and view have `packs`, and its rulebook has that module."""

    def random_character_with(self, chance: Chance, packs: tuple[Any, ...]) -> Document:
        return self.random_character(chance)

    def completed(self, document: Any, packs: tuple[Any, ...]) -> Document:
        """A document as read from a file, not yet checked, with what it needs from these packs."""
        if isinstance(document, Adventure):
            return self.editing.completed(document)
        return document  # type: ignore[no-any-return]

    def lists_with(self, packs: tuple[Any, ...]) -> Mapping[str, object]:
        """`lists`, for printing with these packs."""
        return self.lists

    # The rest follows from the above.

    def decide(self, state: State, seat: int, move: Move, chance: Chance) -> Sequence[Event]:
        """The events that a move causes. Raises `Refusal` if the rules forbid it."""
        view = self.view(state, seat)
        move.check_moment(view)
        move.check(view)
        return move.decide(state, seat, chance)

    def evolve(self, state: State, event: Event) -> State:
        effect = self.rulebook.effects.get(type(event))
        return effect(state, event) if effect else state

    def bot(self, view: View, chance: Chance) -> Move:
        return self.advise(view, chance)[0]

    @cached_property
    def move_type(self) -> Any:
        return union_of(self.rulebook.moves)

    @cached_property
    def event_type(self) -> Any:
        holds: dict[Any, Any] = {
            AdventureBegan: self.adventure_type,
            AdventureUnsealed: self.adventure_type,
            AdventureUpdated: self.adventure_type,
            PackLoaded: self.pack_type,
        }
        kinds: Sequence[Any] = self.rulebook.events
        return union_of(kind[holds[kind]] if kind in holds else kind for kind in kinds)

    @cached_property
    def has_drafts(self) -> bool:
        return any(issubclass(kind, Drafted) for kind in self.rulebook.events)

    @property
    def adventure_type(self) -> type[Adventure] | None:
        return self.storyteller.adventure_type if self.storyteller else None

    @property
    def has_difficulty(self) -> bool:
        return bool(self.gm_title and self.adventure_type)

    def parts(self, packs: tuple[Any, ...] = ()) -> Sequence[Adventure]:
        """What adventures are generated from: its `story/parts` folder, and these packs' `parts`."""
        kind = self.adventure_type
        return read_parts(self.folder / "story/parts", kind, packs) if kind else ()

    @cached_property
    def folder(self) -> Path:
        """Where the game's package is, with its `ui` and `print` folders."""
        return Path(inspect.getfile(type(self))).parent

    @property
    def usual_players(self) -> int:
        """How many play when nobody says."""
        return min(max(4, self.fewest_players), self.most_players)

    def prints(self, page: str) -> bool:
        """Whether the game has a "sheet", or a "reference", to print."""
        return (self.folder / "print" / f"{page}.typ").exists()

    def seat_name(self, seat: int) -> str:
        """A bot's name."""
        if seat == 0:
            return f"Bot {self.gm_title}"
        return ("Ada", "Bix", "Cog", "Dot", "Echo", "Fizz", "Gizmo", "Hex")[seat - 1] + " Bot"

    def bots(self, players: int) -> tuple[Player, ...]:
        """A table of bots: the players, and a GM if the game has one."""
        seats = range(0 if self.gm_title else 1, players + 1)
        return tuple(Player(seat, self.seat_name(seat), bot=True) for seat in seats)


AnyGame = Game[Any, Any]


def character_type_of(game: AnyGame) -> type[Document]:
    return present(game.character_type, f"{game.title} has no character files.")


def question_type_of(game: AnyGame) -> type[Question]:
    return present(game.question_type, f"{game.title} has no exact odds. Simulate it instead.")
