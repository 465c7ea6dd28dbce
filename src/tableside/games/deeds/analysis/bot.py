"""Bots. A hero's play is optimal when the mood deck is known, and a fair guess when it is not."""

from collections import Counter
from collections.abc import Container
from functools import lru_cache
from itertools import product

from tableside.games.deeds.analysis.best_play import best_progress
from tableside.games.deeds.cards import MOOD_OF, MOODS, VALUE, Mood, mood_deck
from tableside.games.deeds.characters.traits import CATEGORIES, Category
from tableside.games.deeds.rules.advancing import RaiseScore
from tableside.games.deeds.rules.casting import RollHero
from tableside.games.deeds.rules.framing import Frame, Ready
from tableside.games.deeds.rules.leads import Follow, Improvise
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.rules.rounds import Tally, TurnMood
from tableside.games.deeds.rules.sessions import EndSession
from tableside.games.deeds.state import View
from tableside.kit import GM, Chance, Move, offered, replace, without


def choose(view: View, chance: Chance) -> Move:
    board = view.board
    if view.plot.leads and (leads := Follow.offers(view)) and not _advances(view):
        return chance.pick(leads)
    if view.seat == GM and not board.live:
        # A bot that stands in for a GM keeps to their scenes.
        is_own_story = not board.has_stand_in(GM) and Improvise.is_open(view)
        return Improvise() if is_own_story else Frame.suggested(view)
    if view.seat in board.to_play():
        return _with_a_deed(view, best_play(view), chance)
    member = board.member(view.seat)
    if member and board.has_stand_in(view.seat):
        return Ready()
    if member and member.changes and (rising := member.hero.raisable()):
        return RaiseScore(max(rising, key=lambda trait: trait.score).category)
    return offered(view, TurnMood, Tally, RollHero, Follow, Ready, EndSession)[0]


def _with_a_deed(view: View, play: Play, chance: Chance) -> Play:
    suited = [at for at, x in view.deeds.items() if not play.trait or play.trait in x.categories]
    return replace(play, deed=chance.pick(suited)) if suited else play


def _advances(view: View) -> bool:
    return not view.board.has_stand_in(view.seat) and bool(RaiseScore.offers(view))


def best_play(
    view: View, known_deck: tuple[Mood, ...] = (), suiting: Container[Category] = CATEGORIES
) -> Play:
    scene = view.board.this_scene
    mood = scene.mood
    futures = _futures(scene.framing.mood, scene.framing.suggested_deck, scene.moods, known_deck)
    scores = {trait.category: trait.score for trait in view.board.fresh_traits(view.seat)}

    def worth(play: Play) -> tuple[float, bool, int]:
        succeeds = bool(play.trait) or MOOD_OF[play.card] == mood
        now = MOODS[mood].success if succeeds else MOODS[mood].failure
        hand = without(view.hand, play.card)
        left = [score for category, score in scores.items() if category != play.trait]
        later = sum(ways * best_progress(hand, left, moods) for moods, ways in futures.items())
        return now + later / futures.total(), succeeds, VALUE[play.card]

    # Of the traits that cover a card, only the lowest is worth spending.
    candidates: dict[tuple[str, bool], Play] = {}
    for play in sorted(
        _untried(view, suiting), key=lambda play: scores[play.trait] if play.trait else 0
    ):
        candidates.setdefault((play.card, bool(play.trait)), play)
    return max(candidates.values(), key=worth)


def _untried(view: View, suiting: Container[Category]) -> list[Play]:
    """The plays that the GM has not sent back in this round, or all of them if none is left."""
    plays = [play for play in Play.offers(view) if not play.trait or play.trait in suiting]
    if not (sent_back := view.board.this_scene.sent_back):
        return plays
    tried = {(play.card, play.trait) for play in sent_back if play.seat == view.seat}
    return [play for play in plays if (play.card, play.trait) not in tried] or plays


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


def advise(view: View, chance: Chance) -> tuple[Move, str]:
    move, scene = choose(view, chance), view.board.live
    if isinstance(move, Follow):
        return move, "Any lead will do. Each takes the story its own way."
    if not (scene and isinstance(move, Play)):
        return move, "It is the next step."
    if move.trait:
        return move, "That trait covers it, and the rest of your hand does best without them."
    if MOOD_OF[move.card] == scene.mood:
        return move, "It matches the mood, so it succeeds without using a trait."
    if not MOODS[scene.mood].failure:
        return move, "Failing is free in a Calm round, and that card is the least use later."
    return move, "Something has to fail, and this costs least."
