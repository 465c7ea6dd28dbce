"""The GM frames a scene, builds its mood deck, and deals five cards to each hero in it."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.deeds.analysis.difficulty import beginners_progress, draw_goal
from tableside.games.deeds.cards import DECK, ROUNDS, Mood, mood_deck
from tableside.games.deeds.events import Dealt, Readied, SceneFramed
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import USUAL_GOAL, Board, Framing, Member, Scene, State, View
from tableside.games.deeds.story.adventure import Adventure, Target
from tableside.games.deeds.story.problems import names_in
from tableside.kit import GM, Chance, Event, Move, Narrated, applies, bot_gm, put, require
from tableside.kit.story import Plot, fill
from tableside.kit.text import Phrase, as_sentence

_AIMS: dict[Mood, str] = {
    "calm": "Find out what is going on",
    "suspenseful": "Follow the trail",
    "dastardly": "Stop the villain's plan",
    "heroic": "Save the day",
}


class Ready(Move, tag="ready"):
    """Ask a bot GM for the next scene, and for an adventure if none is under way."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.live, "A scene is already in play.")
        require(not own_member(view).ready, "You are already ready.")

    @classmethod
    def candidates(cls, view: View) -> list["Ready"]:
        return [cls()] if cls.is_asked(view.board, view.plot, own_member(view)) else []

    @staticmethod
    def is_asked(board: Board, plot: Plot[Adventure], member: Member) -> bool:
        """In an adventure, following a lead asks for the scene, unless it was then put off."""
        is_held = (board.put_off or member.late) and not plot.leads
        return bot_gm(board.players) and (not plot.under_way or is_held)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [Readied(seat)]


class Frame(Move, tag="frame"):
    """Left out, the mood, the deck, the heroes and the target are the suggested ones."""

    goal: Phrase
    success: Phrase = ""
    failure: Phrase = ""
    mood: Mood | None = None
    extras: Annotated[tuple[Mood, ...], Meta(max_length=2)] = ()
    seats: tuple[int, ...] | None = None
    target: Target | None = None
    aside: bool = False
    """A scene of the GM's own, which leaves the adventure's next scene waiting."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.seat == GM, "Only the GM frames a scene.")
        require(not view.board.live, "Finish or abandon this scene first.")
        require(view.board.members, "Deal in at least one hero.")

    def check(self, view: View) -> None:
        require(self.goal, "Say what the heroes must do: a scene needs a goal.")
        self.framing(view)

    @classmethod
    def candidates(cls, view: View) -> list["Frame"]:
        return [cls.suggested(view)]

    @classmethod
    def suggested(cls, view: View, aside: bool = False) -> "Frame":
        if view.plot.adventure and view.plot.scene is not None and not aside:
            scene = view.plot.adventure.scenes[view.plot.scene]
            target = None if view.plot.win_chance or _has_own_goal(view.board) else scene.target
            goal = scene.goal or scene.lead
            return cls(goal, mood=scene.mood, extras=scene.extras, target=target)
        return cls(_AIMS[view.board.next_mood], mood=view.board.next_mood)

    def framing(self, at: State | View) -> tuple[Framing, tuple[Mood, ...]]:
        """The scene and the mood deck that the GM's choices come to."""
        board = at.board
        heroes = [member.seat for member in board.members]
        seats = tuple(heroes if self.seats is None else sorted(set(self.seats)))
        require(seats, "Deal in at least one hero.")
        require(set(seats) <= set(heroes), "Only a player with a hero can be dealt in.")
        require(len(self.extras) != 1, "A mood deck has two more cards besides the dominant three.")
        mood = self.mood or board.next_mood
        deck = mood_deck(mood, self.extras)
        target = board.options.goal_per_player * len(seats) if self.target is None else self.target
        suggested = deck == mood_deck(mood)
        slots = names_in(at, seats)
        goal, won, lost = (fill(x, slots) for x in (self.goal, self.success, self.failure))
        return Framing(goal, won, lost, mood, suggested, target, seats), deck

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board = state.board
        framing, moods = self.framing(state)
        is_levelled = self.target is None and bot_gm(board.players) and not _has_own_goal(board)
        if is_levelled and (wanted := state.plot.win_chance):
            progress = beginners_progress(board, framing.seats, moods)
            guessers = 0 if framing.suggested_deck else len(framing.seats)
            framing = replace(framing, target=draw_goal(progress, wanted, chance, guessers))
        if state.plot.scene is not None and not self.aside:
            framing = replace(framing, title=state.plot.scene_title)
        events: list[Event] = [SceneFramed(framing, moods, keeps_changes=True)]
        for member in board.members:
            if member.seat in framing.seats:
                whole = board.options.reshuffle == "scene" or len(DECK) - len(member.out) < ROUNDS
                deck = DECK if whole else [card for card in DECK if card not in member.out]
                events.append(Dealt(member.seat, chance.draw(deck, ROUNDS), whole))
        return events + _goal_told(state, framing)


def _goal_told(state: State, framing: Framing) -> list[Event]:
    """A person may have chosen or changed it, and then the story has yet to say so."""
    adventure, at = state.plot.adventure, state.plot.scene
    if bot_gm(state.board.players) or not (framing.title and adventure and at is not None):
        return []
    said = "" if adventure.scenes[at].opening else adventure.scenes[at].lead
    words = f"Your goal{' is now' * bool(said)}: {as_sentence(framing.goal)}"
    return [] if framing.goal == said else [Narrated(words)]


def _has_own_goal(board: Board) -> bool:
    return board.options.goal_per_player != USUAL_GOAL


@applies(Readied)
def _readied(state: State, event: Readied) -> State:
    return state.with_member(event.seat, ready=True)


@applies(SceneFramed)
def _scene_framed(state: State, event: SceneFramed) -> State:
    board = state.board
    members = (m if event.keeps_changes else replace(m, changes=0) for m in board.members)
    waiting = "" if event.framing.title or state.plot.scene is None else state.plot.scene_title
    board = replace(
        board,
        scene=Scene(board.scene.number + 1 if board.scene else 1, event.framing, ahead_of=waiting),
        scenes_this_session=board.scenes_this_session + 1,
        members=tuple(replace(member, ready=False, late=False) for member in members),
    )
    fresh = State(board, plot=state.plot, packs=state.packs)
    return replace(fresh, mood_deck=event.mood_deck, problems=event.problems, stakes=event.stakes)


@applies(Dealt)
def _dealt(state: State, event: Dealt) -> State:
    state = state.with_member(event.seat, out=()) if event.reshuffled else state
    return replace(state, hands=put(state.hands, event.seat, event.hand))
