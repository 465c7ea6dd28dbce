from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.games.deeds.analysis.best_play import best_progress
from tableside.games.deeds.cards import DECK, MOOD_OF, MOODS, VALUE, mood_deck
from tableside.games.deeds.game import GAME
from tableside.kit.chance import Chance
from tests.games.deeds.playing import deal

moods = st.sampled_from(list(MOODS))


def hands(size):
    return st.lists(st.sampled_from(DECK), min_size=size, max_size=size, unique=True)


def brute_force(hand, scores, rounds):
    """Try every card, with every trait and with none, in every round."""
    if not rounds:
        return 0
    rule, totals = MOODS[rounds[0]], []
    for card in hand:
        rest = [other for other in hand if other != card]
        bare = rule.success if MOOD_OF[card] == rounds[0] else rule.failure
        totals.append(bare + brute_force(rest, scores, rounds[1:]))
        for score in {score for score in scores if score >= VALUE[card]}:
            left = list(scores)
            left.remove(score)
            totals.append(rule.success + brute_force(rest, left, rounds[1:]))
    return max(totals)


@settings(max_examples=200)
@given(st.lists(moods, max_size=5), st.lists(st.integers(2, 9), max_size=4), st.data())
def test_best_progress_equals_trying_every_line(rounds, scores, data):
    hand = data.draw(hands(len(rounds)))
    assert best_progress(hand, scores, rounds) == brute_force(hand, scores, rounds)


@given(moods, hands(5), st.sampled_from([(6,), (4, 4), (3, 3, 3, 3)]), st.integers(0, 99))
def test_a_bot_makes_the_most_of_a_known_deck_in_whatever_order_it_comes(mood, hand, scores, seed):
    scene, chance = deal(mood, scores, ann=" ".join(hand)), Chance(seed)
    while scene.hand("ann"):
        move = GAME.bot(scene.view("ann"), chance)
        scene.do("ann", "play", card=move.card, trait=move.trait)
        if not scene.scene.last_round:
            scene.do("gm", "turn_mood", chance)
    every_score = [trait.score for trait in scene.hero("ann").traits]
    assert scene.progress == best_progress(hand, every_score, mood_deck(mood))
