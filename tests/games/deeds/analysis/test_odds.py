from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from tableside.games.deeds.analysis import hands
from tableside.games.deeds.analysis.best_play import best_progress
from tableside.games.deeds.analysis.setups import read_deck
from tableside.games.deeds.cards import DECK, VALUE
from tableside.lab import odds, simulate


@pytest.mark.parametrize(
    ("scores", "scene", "progress", "one", "four"),
    [
        ("6,2,2,2,2,2,2,2", "calm", Fraction(521377, 129948), 0.9889, 0.9999),
        ("6,2,2,2,2,2,2,2", "dastardly", Fraction(152951, 32487), 0.9489, 0.9965),
        ("4,4,2,2,2,2,2,2", "suspenseful", Fraction(404567, 108290), 0.9089, 0.9899),
        ("3,3,3,3,2,2,2,2", "dastardly", Fraction(1396259, 371280), 0.8557, 0.9418),
        ("3,3,3,3,2,2,2,2", "heroic", Fraction(603093, 123760), 0.8847, 0.9893),
    ],
)
def test_the_known_figures(scores, scene, progress, one, four):
    alone, party = (odds("deeds", scene=scene, players=n, scores=scores).figures for n in (1, 4))
    assert alone["expected_progress"] == progress
    assert (round(float(alone["win"]), 4), round(float(party["win"]), 4)) == (one, four)
    assert sum(party["distribution"].values()) == 1


@pytest.mark.parametrize(
    ("scores", "scene"), [((9, 7, 5, 3, 2), "DHSCC"), ((5,), "HHHHH"), ((), "SSDDC")]
)
def test_counting_hands_by_kind_agrees_with_playing_every_hand_of_a_small_deck(
    monkeypatch, scores, scene
):
    small = [card for card in DECK if card[:-1] in ("K", "3", "6", "8", "10")]
    monkeypatch.setattr(hands, "_SUIT_VALUES", [VALUE[card] for card in small[:5]])
    deck = read_deck(scene)
    played = Counter(best_progress(hand, scores, deck) for hand in combinations(small, 5))
    assert hands.hero_ways.__wrapped__(scores, deck) == played


@pytest.mark.parametrize("scene", ["dastardly", "HHHDC"])
def test_the_bot_matches_the_exact_figures_through_the_real_rules(scene):
    setting = {"scene": scene, "players": 2, "scores": ["4,3,2", "6,2,2,2,2,2,2,2"], "goal": 8}
    exact, played = (
        odds("deeds", **setting).figures,
        simulate("deeds", runs=1500, seed=1, **setting).figures,
    )
    for figure, measure in (("win", "win_rate"), ("expected_progress", "progress")):
        low, high = played["intervals"][measure]
        assert abs(exact[figure] - played[measure]) < high - low


def test_the_goal_for_a_wanted_chance_is_the_nearest_there_is():
    goal = odds("deeds", chance="70 %").figures["goal_for_chance"]
    gaps = [abs(odds("deeds", goal=goal + more).figures["win"] - 0.7) for more in (-1, 0, 1)]
    assert gaps[1] == min(gaps)
    assert odds("deeds", chance="0.7").figures["goal_for_chance"] == goal


def test_one_score_of_six_is_the_strongest_start():
    builds = odds("deeds", builds=True).figures["builds"]
    assert [builds[0]["scores"], builds[-1]["scores"]] == ["6,2,2,2,2,2,2,2", "3,3,3,3,2,2,2,2"]


def test_a_floor_puts_the_exact_answer_out_of_reach_and_says_so():
    report = odds("deeds", players=1, scores="2", options={"progress_floor": 0})
    assert "simulated, not exact" in report.summary
    assert report.figures["win"] > odds("deeds", players=1, scores="2").figures["win"]
