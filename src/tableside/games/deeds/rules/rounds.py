"""A scene has five rounds. The GM turns up a mood for each, and tallies after the last."""

from msgspec.structs import replace

from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.events import ChangesEarned, MoodTurned, SceneEnded
from tableside.games.deeds.rules.checks import gm_scene
from tableside.games.deeds.state import Board, Member, State, View
from tableside.games.deeds.story.problems import next_problem
from tableside.kit import Chance, Event, Move, Refusal, applies, name_of, put, require
from tableside.kit.story import close_scene


class TurnMood(Move, tag="turn_mood"):
    round: int | None = None
    own_problem: bool = False

    def in_own_words(self) -> "TurnMood":
        return replace(self, own_problem=True)

    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = gm_scene(view, "turns up moods")
        _require_round_over(view.board)
        require(not scene.last_round, "All five moods are up. Tally the scene.")

    def check(self, view: View) -> None:
        require(self.round in (None, view.board.this_scene.round + 1), "That mood is already up.")

    @classmethod
    def candidates(cls, view: View) -> list["TurnMood"]:
        return [cls(view.board.this_scene.round + 1)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        mood = chance.pick(state.mood_deck)
        return [MoodTurned(mood, next_problem(state, mood), self.own_problem)]


class Tally(Move, tag="tally"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = gm_scene(view, "tallies a scene")
        require(scene.last_round, "A scene is decided after round five, never before.")
        _require_round_over(view.board)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene = state.board.this_scene
        won = scene.progress >= scene.framing.target
        closing = close_scene(state.plot, won) if scene.framing.title else []
        earned = [ChangesEarned()] if any(getattr(e, "ending", None) for e in closing) else []
        return [SceneEnded("won" if won else "lost"), *closing, *earned]


class Abandon(Move, tag="abandon"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        gm_scene(view, "abandons a scene")

    @classmethod
    def candidates(cls, view: View) -> list["Abandon"]:
        return []  # It does nothing for play, so it is never among a seat's offers.

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [SceneEnded("abandoned")]


def _require_round_over(board: Board) -> None:
    if due := board.this_scene.due:
        raise Refusal(f"{name_of(board.players, due[0])} has not played yet.")


@applies(MoodTurned)
def _mood_turned(state: State, event: MoodTurned) -> State:
    board, scene = state.board, state.board.this_scene
    scene = replace(
        scene,
        moods=(*scene.moods, event.mood),
        earlier=scene.played,
        plays=(),
        sent_back=(),
        own_problem=event.own_problem,
        opening=scene.progress,
        due=scene.framing.seats,
    )
    at = list(MOODS).index(event.mood)
    turned = put(board.moods_turned, at, board.moods_turned[at] + 1)
    board = replace(board, scene=scene, moods_turned=turned)
    # An archive stands the suggested deck in for a GM's own, which may have held other moods.
    deck = list(state.mood_deck)
    deck.remove(event.mood if event.mood in deck else deck[-1])
    state = replace(state, posed=(*state.posed, event.problem), round_facts=state.plot.facts)
    return replace(state, board=board, mood_deck=tuple(deck))


@applies(SceneEnded)
def _scene_ended(state: State, event: SceneEnded) -> State:
    scene = state.board.this_scene

    def after(member: Member) -> Member:
        if member.seat not in scene.framing.seats:
            return member
        if member.edit:
            member = replace(member, hero=member.edit, edit=None)
        cards = [play.card for play in scene.played if play.seat == member.seat]
        earned = member.earned_change or event.outcome != "abandoned"
        return replace(member, has_played=True, earned_change=earned, out=(*member.out, *cards))

    members = tuple(map(after, state.board.members))
    ended = replace(scene, outcome=event.outcome, due=())
    return State(
        replace(state.board, members=members, scene=ended), plot=state.plot, packs=state.packs
    )
