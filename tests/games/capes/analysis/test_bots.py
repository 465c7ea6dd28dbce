from collections import Counter

import pytest

from tableside.games.capes.game import GAME
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.inspirations import RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Accept, Reject
from tableside.games.capes.rules.staking import BreakAway, StakeDebt
from tableside.games.capes.rules.voting import Vote
from tableside.kit.chance import Chance
from tableside.lab.runs import experiment, run_many
from tests.games.capes.playing import SEATS, acting, both_presets, opening
from tests.support.sitting import Sitting


def choice(comic, who):
    return GAME.bot(GAME.view(comic.state, SEATS[who]), Chance(0))


def scenes(runs, players, preset, **setting):
    return run_many(experiment("capes", players, 1, {"preset": preset}, setting), range(runs))


@both_presets
@pytest.mark.parametrize("players", range(2, 9))
def test_bots_finish_their_scenes_by_winning_conflicts(players, preset):
    tally = scenes(4, players, preset, after=1)
    assert tally.finished == 4
    assert tally.sums["conflicts_won"] >= 4


@both_presets
def test_a_bot_wins_at_least_twice_as_many_conflicts_as_a_random_player(preset):
    tally = scenes(60, 4, preset, random_players=1)
    random = tally.sums["last_seat_wins"]
    assert tally.finished == 60
    assert (tally.sums["conflicts_won"] - random) / 3 >= 2 * max(random, 1)


@both_presets
def test_bots_play_the_whole_game(preset):
    sitting = Sitting("capes", bots=3, options={"preset": preset}).play(300, boldness=0)
    done = Counter(type(event).__name__ for e in sitting.entries if not e.by for event in e.game)
    assert set(done) >= {
        "SceneFramed", "BroughtIn", "Introduced", "Claimed", "Rolled", "Declined", "Staked",
        "DieSplit", "ConflictEnded", "InspirationMoved",
    }  # fmt: skip
    assert not done["Voted"]


def test_a_bot_claims_the_side_that_leads():
    assert choice(opening("2 v 3", "6 v 1"), "ann") == Claim(2, "blue")


@pytest.mark.parametrize(
    ("die", "rolls", "answer"),
    [("blue", 5, Accept), ("blue", 1, Reject), ("red", 1, Accept), ("red", 5, Reject)],
)
def test_a_bot_accepts_only_a_roll_that_helps_its_claim(die, rolls, answer):
    comic = acting("3 v 3", claims=["blue"]).throw("ann", die, "Grim", rolls)
    assert choice(comic, "ann") == answer()


def test_a_bot_reacts_when_its_claim_is_overtaken():
    comic = acting("1 v 3", claims=["blue", "red"]).roll("ann", "blue", "Shy", 4)
    assert isinstance(choice(comic, "bo"), React)


def test_bots_alone_vote_to_end_a_stuck_scene_but_not_one_that_has_just_opened():
    comic = acting(bots=["ann", "bo"]).introduce("ann").introduce("bo")
    assert isinstance(choice(comic, "ann"), Claim)
    assert choice(comic.end_page(), "ann") == Vote("end")


def test_a_bot_claims_against_a_person_though_another_side_stands_as_well():
    comic = opening("1 v 1", "2 v 1", by="bo", bots=["bo"]).claim("ann", "blue", on=2)
    assert choice(comic, "bo") == Claim(2, "red")


@pytest.mark.parametrize(("bots", "reacts"), [(["cy"], True), (["bo", "cy", "ann"], False)])
def test_a_bot_with_nothing_to_win_still_reacts_against_a_person(bots, reacts):
    comic = acting("1 v 3", claims=["blue", "red"], players=3, bots=bots)
    assert isinstance(choice(comic.roll("ann", "blue", "Shy", 4), "cy"), React) == reacts


def test_a_bot_with_no_useful_roll_raises_an_inspiration():
    comic = acting("6 v 1", claims=["blue"], ann={"inspirations": [3]})
    assert isinstance(choice(comic, "ann"), RaiseInspiration)


def test_a_bot_adds_one_conflict_on_the_second_page():
    comic = acting("5 v 1").roll("ann", "blue", "Nova", 6).end_page().claim("ann", "blue")
    assert isinstance(choice(comic.to_actions(), "ann"), Introduce)
    assert not isinstance(choice(comic.introduce("ann").to_turn("bo"), "bo"), Introduce)


def test_a_bot_breaks_away_from_a_side_that_another_would_win_with():
    comic = acting("4 v 4", claims=[None, "blue"], ann={"tokens": 1})
    comic.roll("ann", "blue", "Nova", 6).to_turn("bo").do("bo", "pass").do("ann", "buy_action")
    assert isinstance(choice(comic, "ann"), StakeDebt)
    assert isinstance(choice(comic.stake("ann", "blue"), "ann"), BreakAway)
