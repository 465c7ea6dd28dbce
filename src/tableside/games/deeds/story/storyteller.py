"""The fiction that goes with each move."""

from collections.abc import Iterator

from tableside.games.deeds import events as e
from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.state import Board, State, View
from tableside.games.deeds.story.adventure import Adventure
from tableside.games.deeds.story.cards_told import LINES, card_told, how
from tableside.games.deeds.story.free_play import episode_of, stock_problem
from tableside.games.deeds.story.problems import (
    names_in,
    problem_now,
    problem_slots,
    written_problem,
)
from tableside.kit import Event, Line, Move, bot_gm, story
from tableside.kit.story import Voice
from tableside.kit.text import series


class Storyteller(story.Storyteller):
    adventure_type = Adventure

    def slots(self, state: State) -> dict[str, str]:
        names = series(state.board.hero_name(member.seat) for member in state.board.members)
        return {"party": names or "the heroes"}

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        if not (isinstance(move, Play) and view.seat):
            return ""
        play = move.played(view.board.this_scene, view.seat)
        return card_told(view.board, view.problem or stock_problem(view.board), play, voice)

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        board = after.board
        match event:
            case e.SceneFramed(framing):
                yield Line(_episode_opening(before.board, framing.goal, voice), "story")
                yield voice.teach("dealt")
            case e.MoodTurned(mood):
                if _poses_problem(after, voice):
                    problem = problem_now(after)
                    yield Line(voice.fill(problem.text, **problem_slots(board)), "story")
                yield Line(_last_card(board, voice), "story")
                yield voice.teach("turned", mood)
            case e.CardPlayed(play):
                problem = problem_now(after)
                if not voice.narrated:
                    yield Line(card_told(before.board, problem, play, voice), "story")
                if _is_person(board, play.seat):
                    yield voice.teach("played", how(play), hero=board.hero_name(play.seat))
                # A GM who posed a problem of their own says what comes of it, too.
                if not board.this_scene.due:
                    result = problem.success if _went_well(board) else problem.failure
                    yield Line(voice.once(result, **problem_slots(board)), "story")
                yield Line(_last_card(board, voice), "story")
            case e.SceneEnded("won" | "lost" as outcome):
                result = before.stakes.success if outcome == "won" else before.stakes.failure
                slots = names_in(board, board.this_scene.framing.seats)
                yield Line(voice.fill(result, **slots), "story")
                yield voice.teach("tallied")


def _poses_problem(state: State, voice: Voice) -> bool:
    """Bots play as soon as a mood is up, so they leave a human GM no time to read it out."""
    board = state.board
    if bot_gm(board.players):
        return True
    has_bots = not all(_is_person(board, seat) for seat in board.this_scene.due)
    return has_bots and not voice.narrated and bool(written_problem(state))


def _is_person(board: Board, seat: int) -> bool:
    return any(player.seat == seat and not player.bot for player in board.players)


def _went_well(board: Board) -> bool:
    """Most of the round's cards succeeded. The last, which bots leave to a person, breaks a tie."""
    plays = board.this_scene.plays
    return 2 * sum(play.success for play in plays) + plays[-1].success > len(plays)


def _last_card(board: Board, voice: Voice) -> str:
    """Says so, if the scene hangs on the one card that a person has left."""
    scene = board.this_scene
    if not (scene.last_round and len(scene.due) == 1 and _is_person(board, scene.due[0])):
        return ""
    rule, needed = MOODS[scene.moods[-1]], scene.framing.target - scene.progress
    floor = board.options.progress_floor
    safe = needed <= rule.failure or (floor is not None and scene.framing.target <= floor)
    if safe or needed > rule.success:
        return ""
    return voice.say(LINES, ["last_card"], hero=board.hero_name(scene.due[0]))


def _episode_opening(before: Board, goal: str, voice: Voice) -> str:
    """It recalls the last result, if that was against the same villain."""
    villain, episode = episode_of(goal)
    if not episode:
        return ""
    last, recalled = before.scene, ""
    if last and last.outcome != "abandoned" and episode_of(last.framing.goal)[0] is villain:
        recalled = episode.after_win if last.outcome == "won" else episode.after_loss
    return voice.once(f"{recalled} {episode.opening}".strip())
