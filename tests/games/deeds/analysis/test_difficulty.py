import pytest

from tableside.games.deeds.analysis.difficulty import draw_goal, goals_around
from tableside.games.deeds.analysis.hands import party_progress, win_chance
from tableside.games.deeds.analysis.setups import STRONGEST_START
from tableside.games.deeds.cards import MOODS, mood_deck
from tableside.games.deeds.game import GAME
from tableside.games.deeds.rules.framing import Frame
from tableside.kit import Chance
from tableside.kit.story.events import DifficultySet
from tests.games.deeds.playing import Party
from tests.support.sitting import Sitting

PAIR = party_progress([STRONGEST_START] * 2, mood_deck("calm"))


def pair(difficulty, bot_gm=True):
    party = Party("ann", "bo", bot_gm=bot_gm)
    party.apply(DifficultySet(difficulty))
    return party


@pytest.mark.parametrize("wanted", [0.85, 0.7, 0.5])
def test_two_neighbouring_goals_average_the_wanted_chance(wanted):
    for mood in MOODS:
        for size in range(1, 9):
            progress = party_progress([STRONGEST_START] * size, mood_deck(mood))
            easier, harder, share = goals_around(progress, wanted)
            mixed = win_chance(progress, easier) * (1 - share)
            assert 0 <= share < 1
            assert mixed + win_chance(progress, harder) * share == wanted


def test_drawn_goals_give_the_wanted_chance():
    chance = Chance(1)
    chances = [win_chance(PAIR, draw_goal(PAIR, 0.7, chance)) for _ in range(300)]
    assert float(sum(chances) / 300) == pytest.approx(0.7, abs=0.02)


@pytest.mark.parametrize(("difficulty", "wanted"), [("easy", 0.85), ("fair", 0.7), ("hard", 0.5)])
def test_a_bot_gm_sets_the_goal_from_the_odds(difficulty, wanted):
    assert pair(difficulty).frame().scene.framing.target in goals_around(PAIR, wanted)[:2]


def test_written_numbers_and_a_stated_goal_stand():
    assert pair("written").frame().scene.framing.target == 4
    assert pair("hard").frame(target=1).scene.framing.target == 1


def test_a_human_gm_is_only_told_the_goal_for_the_difficulty():
    easy, hard = (GAME.forecast(pair(d, False).view("gm"), Frame("Go")) for d in ("easy", "hard"))
    assert easy != hard
    assert pair("hard", bot_gm=False).frame().scene.framing.target == 4


def test_bots_leave_the_last_card_of_each_round_to_a_person():
    sitting, rounds = Sitting("deeds", bots=3, difficulty="fair"), set()
    for _ in sitting.play_on(8, boldness=0):
        if scene := sitting.table.state.board.live:
            assert scene.due == (sitting.view("Ann").seat,)
            rounds.add(scene.round)
    assert rounds == {1, 2, 3, 4, 5}


def test_the_goal_allows_for_heroes_who_must_guess_the_deck():
    known, guessed = (
        sum(draw_goal(PAIR, 0.7, Chance(seed), guessers) for seed in range(200)) / 200
        for guessers in (0, 2)
    )
    assert known - guessed == pytest.approx(0.2, abs=0.08)
