"""What everyone tried in a round. It is told once the cards are down, just before the outcome."""

from tableside.games.deeds.state import Played, State
from tableside.games.deeds.story.adventure import Problem
from tableside.games.deeds.story.problems import (
    choosers,
    companions,
    problem_now,
    problem_slots,
    settler,
)
from tableside.kit.story import Voice, companion_line, fill, joint_attempt


def attempts(state: State, voice: Voice) -> str:
    board, scene = state.board, state.board.this_scene
    if not (problem := problem_now(state)):
        return ""
    lead = next(play for play in scene.plays if play.seat == settler(board))
    turn, seats = sum(board.moods_turned), choosers(board)
    rest = [play for play in scene.plays if play.seat in seats and play.deed and play != lead]
    rest.sort(key=lambda play: play.seat)
    helpers = [board.hero_name(play.seat) for play in rest if play.deed == lead.deed]
    if len(helpers) == len(seats) - 1 > 1:
        helpers = ["the others"]
    rivals = {play.deed: _intent(state, problem, play) for play in rest if play.deed != lead.deed}
    attempt = problem.deeds[lead.deed - 1].attempt("{hero}") if lead.deed else ""
    attempt = fill(attempt, problem_slots(state, lead.seat))
    told = joint_attempt(attempt, helpers, (), turn, overtaken=list(rivals.values()))
    if len(seats) > 1:
        return told
    facts = (*state.round_facts, scene.mood)
    aside = companion_line(problem.meanwhile, companions(board), turn, facts, problem_slots(state))
    return f"{aside} {_using(state, problem, lead, voice) or told}".strip()


def _intent(state: State, problem: Problem, play: Played) -> tuple[str, str, bool]:
    """Only the settler's deed has any effect, so another is told by its label, as never done."""
    label = problem.deeds[play.deed - 1].text if play.deed else ""
    return (
        state.board.hero_name(play.seat),
        fill(label, problem_slots(state, play.seat)),
        play.success,
    )


def _using(state: State, problem: Problem, play: Played, voice: Voice) -> str:
    """An adventure or a pack may have its own words for a deed that is done with a trait."""
    if not (play.deed and play.trait and (does := problem.deeds[play.deed - 1].does)):
        return ""
    trait, slots = state.board.hero(play.seat).trait(play.trait), problem_slots(state, play.seat)
    facts = ["using", trait.category, f"trait:{trait.name}"]
    return voice.say((), facts, does=fill(does, slots), trait=trait.name, **slots)
