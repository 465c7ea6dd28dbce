"""Bots. A hero's play is optimal when the mood deck is known, and a fair guess when it is not."""

from collections import Counter
from functools import lru_cache
from itertools import product

from tableside.core.chance import Chance
from tableside.core.records import without
from tableside.core.seating import GM
from tableside.games.deeds import moves as m
from tableside.games.deeds.best_play import best_progress
from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Mood, mood_deck
from tableside.games.deeds.offers import offers, plays
from tableside.games.deeds.prompts import suggest_scene
from tableside.games.deeds.state import View


def choose(view: View, chance: Chance) -> m.Move:
    board = view.board
    if view.seat == GM and not board.live:
        return suggest_scene(board, chance)
    if view.seat in board.to_play():
        return best_play(view)
    member = board.member(view.seat)
    if member and member.may_change and (rising := member.hero.raisable()):
        return m.RaiseScore(max(rising, key=lambda trait: trait.score).category)
    return offers(view)[0]


def best_play(view: View, known_deck: tuple[Mood, ...] = ()) -> m.Play:
    scene, member = view.board.live, view.board.member(view.seat)
    assert scene and member
    mood, futures = (
        scene.moods[-1],
        _futures(scene.framing.mood, scene.framing.suggested_deck, scene.moods, known_deck),
    )
    scores = {trait.category: trait.score for trait in scene.fresh(member)}

    def worth(play: m.Play) -> tuple[float, bool, int]:
        succeeds = bool(play.trait) or MOOD_OF[play.card] == mood
        now = MOODS[mood].success if succeeds else MOODS[mood].failure
        hand = without(view.hand, play.card)
        left = [score for category, score in scores.items() if category != play.trait]
        later = sum(ways * best_progress(hand, left, moods) for moods, ways in futures.items())
        return now + later / futures.total(), succeeds, VALUE[play.card]

    # Of the traits that cover a card, only the lowest is worth spending.
    candidates: dict[tuple[str, bool], m.Play] = {}
    for play in sorted(plays(view), key=lambda play: scores[play.trait] if play.trait else 0):
        candidates.setdefault((play.card, bool(play.trait)), play)
    return max(candidates.values(), key=worth)


@lru_cache(maxsize=4096)
def _futures(
    dominant: Mood, suggested: bool, turned: tuple[Mood, ...], known_deck: tuple[Mood, ...]
) -> Counter[tuple[Mood, ...]]:
    """The moods that may be left, as far as a player can tell, by how many decks leave them."""
    decks = [mood_deck(dominant, extras) for extras in product(MOODS, repeat=2)]
    possible = [deck for deck in decks if (deck == mood_deck(dominant)) == suggested]
    seen = Counter(turned)
    return Counter(
        tuple(sorted((Counter(deck) - seen).elements()))
        for deck in ([known_deck] if known_deck else possible)
        if seen <= Counter(deck)
    )


def advise(view: View, chance: Chance) -> tuple[m.Move, str]:
    move, scene = choose(view, chance), view.board.live
    if not (scene and isinstance(move, m.Play)):
        return move, "It is the next step."
    if move.trait:
        return move, "That trait covers it, and the rest of your hand does best without them."
    if MOOD_OF[move.card] == scene.moods[-1]:
        return move, "It matches the mood, so it succeeds without using a trait."
    if not MOODS[scene.moods[-1]].failure:
        return move, "Failing is free in a Calm round, and that card is the least use later."
    return move, "Something has to fail, and this costs least."
