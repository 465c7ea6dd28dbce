"""A seat's view as lines of text."""

from collections.abc import Iterator

from tableside.games.deeds.cards import MOODS, ROUNDS, show
from tableside.games.deeds.state import View
from tableside.games.deeds.story.problems import label
from tableside.kit.text import series, signed


def describe(view: View) -> Iterator[str]:
    scene, member = view.board.live, view.board.member(view.seat)
    if scene:
        yield f"{scene.framing.goal}. Progress {scene.progress} of {scene.framing.target}."
    if scene and scene.moods:
        rule = MOODS[mood := scene.mood]
        yield f"Round {len(scene.moods)} of {ROUNDS}: {mood.title()} {rule.symbol}. Succeed {signed(rule.success)}, fail {signed(rule.failure)}."
    if member:
        traits = view.board.fresh_traits(view.seat) if scene else member.hero.traits
        scores = ", ".join(f"{trait.name} {trait.score}" for trait in traits)
        yield f"{view.board.hero_name(member.seat)}: {scores}"
    if not scene:
        yield from (f"Lead {lead.scene}: {lead.text}" for lead in view.plot.leads)
    if view.seat in view.board.to_play():
        for number, deed in view.deeds.items():
            suiting = series((t.name for t in traits if t.category in deed.categories), "or")
            notes = "; ".join(filter(None, (suiting, deed.risks))) or "no trait"
            yield f"deed={number}: {label(view, deed)} ({notes})"
    if view.hand:
        yield f"Hand: {' '.join(map(show, view.hand))}"
    if view.mood_deck:
        yield f"Mood deck: {' '.join(MOODS[mood].symbol for mood in view.mood_deck)}"
