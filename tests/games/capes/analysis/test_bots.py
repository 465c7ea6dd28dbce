from collections import Counter

import pytest

from tableside.games.capes.game import GAME
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Accept, Reject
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
