"""The fiction that goes with each move."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from tableside.games.deeds import events as e
from tableside.games.deeds.cards import MOODS
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.state import Board, Played, State, View
from tableside.games.deeds.story.adventure import Adventure, Asked
from tableside.games.deeds.story.free_play import episode_of
from tableside.games.deeds.story.problems import (
    asked,
    choosers,
    companions,
    names_in,
    people_in,
    problem_now,
    problem_slots,
    question,
)
from tableside.kit import Event, Line, Move, story
from tableside.kit.story import Voice, companion_line, fill, read_lines
from tableside.kit.text import series

LINES = read_lines(Path(__file__).with_name("lines.toml"))


class Storyteller(story.Storyteller):
    adventure_type = Adventure

    def slots(self, state: State) -> dict[str, str]:
        names = series(state.board.hero_name(member.seat) for member in state.board.members)
        return {"party": names or "the heroes"}

    def companions(self, state: State) -> Sequence[str]:
        return companions(state.board)

    def narrate(self, view: View, move: Move, voice: Voice) -> str:
        if not (isinstance(move, Play) and view.seat and view.seat in choosers(view.board)):
            return ""
        play = move.played(view.board.this_scene, view.seat)
        return _attempt(view.board, view.problem, play, voice)

    def recount(self, before: State, after: State, event: Event, voice: Voice) -> Iterator[Line]:
        board = after.board
        match event:
            case e.SceneFramed(framing):
                yield Line(_episode_opening(before.board, framing.goal, voice), "story")
                yield voice.teach("dealt")
            case e.MoodTurned(mood):
                yield voice.teach("turned")
                yield voice.teach("turned", mood)
                if problem := problem_now(after):
                    yield Line(question(after, problem), "story")
            case e.CardPlayed(play) if play.seat in choosers(board):
                yield voice.teach("played", _how(play), hero=board.hero_name(play.seat))
                if not voice.narrated:
                    known = asked(before, play.seat)
                    yield Line(_attempt(before.board, known, play, voice), "story")
            case e.CardPlayed():
                yield Line(_meanwhile(before), "story")
            case e.SceneEnded("won" | "lost" as outcome):
                result = before.stakes.success if outcome == "won" else before.stakes.failure
                slots = names_in(board, board.this_scene.framing.seats)
                yield Line(voice.fill(result, **slots), "story")
                yield voice.teach("tallied")
        if isinstance(event, e.MoodTurned | e.CardPlayed):
            yield Line(_last_card(board, voice), "plain")


def _how(play: Played) -> str:
    return "covered" if play.trait else "matched" if play.success else "failed"


def _meanwhile(state: State) -> str:
    """It comes with the first of the companions' cards."""
    board, scene = state.board, state.board.this_scene
    problem = problem_now(state)
    if not problem or any(play.seat not in choosers(board) for play in scene.plays):
        return ""
    facts, turn = (*state.round_facts, scene.moods[-1]), sum(board.moods_turned)
    return companion_line(problem.meanwhile, companions(board), turn, facts, problem_slots(board))


def _attempt(board: Board, problem: Asked | None, play: Played, voice: Voice) -> str:
    """An adventure or a pack may have its own words for a trait, or for a card with no deed."""
    slots = problem_slots(board, play.seat)
    trait = board.hero(play.seat).trait(play.trait) if play.trait else None
    slots["trait"] = trait.name if trait else ""
    if not (problem and play.deed):
        return voice.say((), ["played", _how(play)], **slots)
    chosen = [each for each in board.this_scene.plays if each.seat in choosers(board)]
    if same := [each for each in chosen if each.deed == play.deed]:
        if chosen[-1] is not same[-1]:
            return f"{slots['hero']} backs {board.hero_name(same[0].seat)} up."
        return f"So does {slots['hero']}."
    deed = next(each.deed for each in problem.offers if each.number == play.deed)
    if trait and deed.does:
        facts = ["using", trait.category, f"trait:{trait.name}"]
        if way := voice.say((), facts, does=fill(deed.does, slots), **slots):
            return way
    return fill(deed.attempt("{Hero}"), slots)


def _last_card(board: Board, voice: Voice) -> str:
    """Says so, if the scene hangs on the one card that a person has left."""
    scene = board.this_scene
    if not (scene.last_round and len(scene.due) == 1 and scene.due[0] in people_in(board)):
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
