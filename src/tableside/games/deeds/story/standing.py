"""How a scene stands, and whose cards have put it there."""

from collections import Counter

from tableside.games.deeds.cards import MOODS, ROUNDS, mood_deck, show
from tableside.games.deeds.state import Board
from tableside.games.deeds.story.problems import people_in
from tableside.kit.text import count, series, signed

LAST_CARD = "The last card decides it."


def outlook(board: Board) -> str:
    """The scene's fate once it is plain, and any companion's failure in this round."""
    scene, people = board.this_scene, people_in(board)
    failed = [play for play in scene.plays if not play.success and play.seat not in people]
    if not (people and failed):
        return fate(board)
    if len(failed) > 1:
        who = f"{count(len(failed), 'companion')} fail"
    else:
        who = f"{board.hero_name(failed[0].seat)}'s {show(failed[0].card)} fails"
    cost = sum(play.change for play in failed)
    return f"{who}{f': {signed(cost)}' if cost else ''}. {fate(board)}".strip()


def fate(board: Board) -> str:
    scene = board.this_scene
    if not scene.moods or (scene.last_round and not scene.due):
        return ""
    framing, now = scene.framing, MOODS[scene.mood]
    left = list((Counter(mood_deck(framing.mood)) - Counter(scene.moods)).elements())
    # A GM's own deck is a secret, so any mood may come.
    rules = [[MOODS[mood]] if framing.suggested_deck else MOODS.values() for mood in left]
    later, heroes, due = rules[: ROUNDS - scene.round], len(framing.seats), len(scene.due)
    best = due * now.success + heroes * sum(max(r.success for r in each) for each in later)
    worst = due * now.failure + heroes * sum(min(r.failure for r in each) for each in later)
    if scene.progress + best < framing.target:
        return "The goal is out of reach."
    floor = board.options.progress_floor
    if scene.progress + worst >= framing.target or (floor is not None and floor >= framing.target):
        return "The goal is safe."
    return LAST_CARD if scene.last_round and due == 1 else ""


def against_the_run(board: Board, won: bool) -> str:
    """Says so, if companions' cards gave the result that people's own rounds did not."""
    people, played = people_in(board), board.this_scene.played
    own = [play.success for play in played if play.seat in people]
    others = [play.success for play in played if play.seat not in people]
    if not (own and others) or (2 * sum(own) > len(own)) == won:
        return ""
    if others.count(won) * len(own) <= own.count(won) * len(others):
        return ""
    names = series(board.hero_name(seat) for seat in people)
    ours, theirs = ("failed", "succeeded") if won else ("succeeded", "failed")
    return (
        f"{names} {ours} with {own.count(not won)} of {len(own)} cards, "
        f"but companions {theirs} with {others.count(won)} of {len(others)}."
    )
