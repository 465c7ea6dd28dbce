"""The fiction that goes with each move."""

from collections.abc import Iterator
from pathlib import Path

from tableside.games.deeds import events as e
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.state import Board, Played, State, View
from tableside.games.deeds.story.adventure import Adventure
from tableside.games.deeds.story.attempts import attempts
from tableside.games.deeds.story.problems import (
    choosers,
    names_in,
    people_in,
    problem_now,
    problem_slots,
    question,
)
from tableside.games.deeds.story.scene_problems import SceneProblems
from tableside.games.deeds.story.settling import mark
from tableside.games.deeds.story.standing import LAST_CARD, fate
from tableside.games.deeds.story.turnabouts import turnabout
from tableside.kit import Event, Line, Move, replace, story
from tableside.kit.story import Voice, read_lines
from tableside.kit.text import series

LINES = read_lines(Path(__file__).with_name("lines.toml"))


class Storyteller(story.Storyteller):
    adventure_type = Adventure
    scene_problems = SceneProblems()

    def slots(self, state: State) -> dict[str, str]:
        board = state.board
        # An adventure opens before its people have made their heroes.
        is_whole = state.plot.road or all(board.member(p.seat) for p in board.players if p.seat)
        names = series(board.hero_name(member.seat) for member in board.members if is_whole)
        return {"party": names or "the heroes"}

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        if not (isinstance(move, Play) and view.seat and view.seat in choosers(view.board)):
            return ""
        play = move.played(view.board.this_scene, view.seat)
        return "" if play.deed else _unwritten(view, play, voice)

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        board = after.board
        match event:
            case e.SceneFramed():
                yield voice.teach("dealt")
            case e.MoodTurned(mood):
                yield voice.teach("turned")
                # The first two rounds are for the lessons above, which the page shows in turn.
                if after.plot.scenes_played or board.this_scene.round > 2:
                    yield replace(voice.teach("turned", mood), mark=mark(board.this_scene, mood))
                if problem := problem_now(after):
                    yield Line(question(after, problem), "story")
            case e.CardPlayed(play):
                if play.seat in choosers(board):
                    yield voice.teach("played", _how(play), hero=board.hero_name(play.seat))
                    if not (play.deed or voice.narrated):
                        yield Line(_unwritten(after, play, voice), "story")
                if not board.this_scene.due:
                    outcome_mark = mark(board.this_scene, "outcome")
                    yield Line(attempts(after, voice), "story", mark=outcome_mark)
            case e.SceneEnded("won" | "lost" as outcome):
                result = before.stakes.success if outcome == "won" else before.stakes.failure
                slots = names_in(after, board.this_scene.framing.seats)
                if problem_now(before):
                    yield Line(turnabout(board, outcome == "won"), "story")
                yield Line(voice.fill(result, **slots), "story")
                yield voice.teach("tallied")
        if isinstance(event, e.MoodTurned | e.CardPlayed):
            yield Line(_last_card(board, voice), "plain")


def _how(play: Played) -> str:
    return "covered" if play.trait else "matched" if play.success else "failed"


def _unwritten(at: State | View, play: Played, voice: Voice) -> str:
    """An adventure or a pack may have its own words for a card with no deed."""
    trait = at.board.hero(play.seat).trait(play.trait).name if play.trait else ""
    return voice.say((), ["played", _how(play)], trait=trait, **problem_slots(at, play.seat))


def _last_card(board: Board, voice: Voice) -> str:
    """Says so, if the scene hangs on the one card that a person has left."""
    due = board.this_scene.due
    if not (
        board.this_scene.last_round and fate(board) == LAST_CARD and due[0] in people_in(board)
    ):
        return ""
    return voice.say(LINES, ["last_card"], hero=board.hero_name(due[0]))
