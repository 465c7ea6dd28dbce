"""A game of Deeds at one moment. The board is public; hands and the mood deck are not."""

from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.deeds.cards import MOODS, ROUNDS, Card, Mood
from tableside.games.deeds.characters.heroes import MOST_CHANGES, Hero, Trait
from tableside.games.deeds.characters.traits import Category
from tableside.games.deeds.pack import Pack
from tableside.games.deeds.story.adventure import Adventure, Asked, Deed, Problem
from tableside.kit import MOST_PLAYERS, Player, Record, name_of, option
from tableside.kit.story import AdventureUpdated, Plot, plotting
from tableside.kit.text import fold

Outcome = Literal["won", "lost", "abandoned"]
USUAL_GOAL = 2


class Options(Record):
    goal_per_player: Annotated[int, option(
        "Goal for each hero",
        "The Progress that a scene needs, for each hero. Any but 2 replaces Easy, Fair or Hard.",
        {n: str(n) for n in range(1, 9)}, ge=1, le=8,
    )] = USUAL_GOAL  # fmt: skip
    progress_floor: Annotated[Annotated[int, Meta(ge=0, le=0)] | None, option(
        "Progress floor", "Whether failures can push Progress below zero.",
        {None: "None", 0: "Never below 0"},
    )] = None  # fmt: skip
    turn_order: Annotated[Literal["free", "seats"], option(
        "Turn order", "Who plays first within a round.",
        {"free": "Any order", "seats": "By seat"},
    )] = "free"  # fmt: skip
    reshuffle: Annotated[Literal["scene", "empty"], option(
        "Reshuffle", "Whether played cards stay out until fewer than five are left.",
        {"scene": "Every scene", "empty": "When a deck runs out"},
    )] = "scene"  # fmt: skip


class Member(Record):
    """A player's hero, and their standing between scenes."""

    seat: int
    hero: Hero
    ready: bool = False
    has_played: bool = False
    earned_change: bool = False
    changes: int = 0
    """Those that are earned, and not yet taken."""
    keeps_changes: bool = False
    """Whether the player has said "later", and is not asked again until they earn another."""
    out: tuple[Card, ...] = ()
    """Cards played since this deck was last whole."""
    rolled: bool = False
    late: bool = False
    """Rolled while a scene waited to be dealt, so the deal waits for a look at the hero."""
    edit: Hero | None = None
    """An edit that the first deal overtook. It takes effect when that scene ends."""

    @property
    def on_file(self) -> Hero:
        """The hero, with the changes that they have yet to take."""
        changes = min(self.changes, MOST_CHANGES)
        return self.hero if self.hero.changes == changes else replace(self.hero, changes=changes)


class Played(Record):
    seat: int
    card: Card
    trait: Category | None
    success: bool
    change: int
    deed: int | None = None


class Framing(Record):
    goal: str
    success: str
    failure: str
    mood: Mood
    suggested_deck: bool
    target: int
    seats: tuple[int, ...]
    title: str = ""
    """Set if this is the scene that the adventure had ready."""


class Stakes(Record, omit_defaults=True):
    """What is told at the tally, and is the GM's secret until then."""

    success: str = ""
    failure: str = ""


class Scene(Record):
    number: int
    framing: Framing
    moods: tuple[Mood, ...] = ()
    earlier: tuple[Played, ...] = ()
    plays: tuple[Played, ...] = ()
    """This round's cards."""
    opening: int = 0
    """Progress before this round's cards, so that one of them can be sent back."""
    progress: int = 0
    due: tuple[int, ...] = ()
    """The seats that have yet to play in this round."""
    outcome: Outcome | None = None
    sent_back: tuple[Played, ...] = ()
    """What the GM has turned down in this round."""
    own_problem: bool = False
    """Whether the GM posed this round's problem in their own words."""
    ahead_of: str = ""
    """The title of the adventure's scene that was kept for later, or for the next session."""

    @property
    def round(self) -> int:
        return len(self.moods)

    @property
    def mood(self) -> Mood:
        """This round's or, before the first, the main one."""
        return self.moods[-1] if self.moods else self.framing.mood

    @property
    def last_round(self) -> bool:
        return len(self.moods) == ROUNDS

    @property
    def played(self) -> tuple[Played, ...]:
        return self.earlier + self.plays

    def spent(self, seat: int | None) -> list[Category | None]:
        return [play.trait for play in self.earlier + self.plays if play.seat == seat]


class Board(Record):
    options: Options
    players: tuple[Player, ...] = ()
    members: tuple[Member, ...] = ()
    session: int = 1
    scenes_this_session: int = 0
    scene: Scene | None = None
    """The scene in play, or the last one."""
    moods_turned: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def live(self) -> Scene | None:
        return self.scene if self.scene and not self.scene.outcome else None

    @property
    def this_scene(self) -> Scene:
        """For code that runs only once there has been a scene."""
        assert self.scene
        return self.scene

    @property
    def put_off(self) -> bool:
        """Whether the last scene was dealt, and left with no result."""
        return bool(self.scene and self.scene.outcome == "abandoned")

    @property
    def next_mood(self) -> Mood:
        """The mood that is suggested for the next scene."""
        return MOODS[self.scene.framing.mood].then if self.scene else "calm"

    def member(self, seat: int | None) -> Member | None:
        for member in self.members:
            if member.seat == seat:
                return member
        return None

    def at(self, seat: int | None) -> Member:
        """For a seat that is known to have a hero."""
        for member in self.members:
            if member.seat == seat:
                return member
        raise KeyError(seat)

    def hero(self, seat: int | None) -> Hero:
        return self.at(seat).hero

    def hero_name(self, seat: int) -> str:
        """With the player's name, if another hero is called the same."""
        name = self.hero(seat).name
        if fold(name) in [fold(m.hero.name) for m in self.members if m.seat != seat]:
            return f"{name} ({name_of(self.players, seat)})"
        return name

    def has_stand_in(self, seat: int | None) -> bool:
        return any(player.stand_in for player in self.players if player.seat == seat)

    def fresh_traits(self, seat: int | None) -> tuple[Trait, ...]:
        spent = self.this_scene.spent(seat)
        return tuple([trait for trait in self.hero(seat).traits if trait.category not in spent])

    def is_dealt_in(self, seat: int | None) -> bool:
        scene = self.live
        return scene is not None and seat in scene.framing.seats

    def to_play(self) -> tuple[int, ...]:
        """The seats that may play a card now."""
        due = self.scene.due if self.scene else ()
        return due[:1] if self.options.turn_order == "seats" else due


NO_HANDS: tuple[tuple[Card, ...], ...] = ((),) * (MOST_PLAYERS + 1)
NO_PLOT: Plot[Adventure] = Plot()


class State(Record):
    board: Board
    hands: tuple[tuple[Card, ...], ...] = NO_HANDS
    mood_deck: tuple[Mood, ...] = ()
    plot: Plot[Adventure] = NO_PLOT
    packs: tuple[Pack, ...] = ()
    problems: tuple[Problem, ...] = ()
    """Those that the GM prepared for this scene."""
    stakes: Stakes = Stakes()
    posed: tuple[int | None, ...] = ()
    """Each round's `MoodTurned.problem`."""
    round_facts: tuple[str, ...] = ()
    """The plot's, as this round began."""

    def after_update(self, event: AdventureUpdated[Adventure]) -> "State":
        moved = {at + 1: to + 1 for at, to in event.problems.items()}
        is_written = self.board.live and self.board.live.framing.title
        posed = tuple(at and moved.get(at, 0) for at in self.posed) if is_written else self.posed
        facts = plotting.renamed(self.round_facts, event.renamed_facts)
        return replace(self, posed=posed, round_facts=facts)

    def with_board(self, **changes: Any) -> "State":
        return replace(self, board=replace(self.board, **changes))

    def with_member(self, seat: int, **changes: Any) -> "State":
        members = (replace(m, **changes) if m.seat == seat else m for m in self.board.members)
        return self.with_board(members=tuple(members))


class View(Record):
    seat: int | None
    board: Board
    hand: tuple[Card, ...] = ()
    mood_deck: tuple[Mood, ...] = ()
    """The moods still to come, in no order. Only the GM has these."""
    plot: Plot[Adventure] = NO_PLOT
    problem: Asked | None = None
    packs: tuple[Pack, ...] = ()

    @property
    def deeds(self) -> dict[int, Deed]:
        """Those that are open to this seat, by number."""
        return {offer.number: offer.deed for offer in self.problem.offers} if self.problem else {}
