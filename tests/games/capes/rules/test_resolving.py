from itertools import combinations_with_replacement, permutations, product

import pytest

from tableside.games.capes.rules import pairing
from tableside.kit.chance import Chance
from tests.games.capes.playing import acting, opening
from tests.support.refusals import refused


def inspirations(winning, losing, against):
    """The winner's ranks, and the rank that each losing die earns (0 for none)."""
    won, lost = [], list(losing)
    for face, other in zip(winning, against, strict=True):
        met = losing[other - 1] if other else 0
        if other:
            lost[other - 1] = max(0, met - face)
        if face > met:
            won.append(face - met)
    return won, lost


def resolve(comic, **fields):
    return comic.end_page().do("ann", "resolve", conflict=1, **fields)


@pytest.mark.parametrize(
    ("dice", "claims"), [("4 v 2", []), ("4 v 2", ["red"]), ("4 v 4", ["blue", "red"])]
)
def test_a_conflict_stays_unless_its_controlling_side_is_claimed(dice, claims):
    comic = acting(dice, claims=claims).end_page()
    assert (comic.scene.page, comic.dice()) == (2, dice)


def test_the_claimant_resolves_and_only_at_the_end_of_the_page():
    comic = acting("4 v 2", claims=["blue", "red"])
    with refused("Nothing resolves"):
        comic.do("ann", "resolve", conflict=1)
    with refused("not yours"):
        comic.end_page().do("bo", "resolve", conflict=1)
    assert comic.do("ann", "resolve", conflict=1).waiting() == {"bo": "frame a scene"}


def test_several_resolve_in_the_order_they_were_introduced():
    comic = opening("1 v 2", "2 v 1").claim("ann", "blue", on=2).claim("bo", "red").end_page()
    assert comic.waiting() == {"bo": "resolve a conflict"}
    assert comic.do("bo", "resolve", conflict=1).waiting() == {"ann": "resolve a conflict"}


def three_way(by):
    """Ann wins with 3 staked. Bo claimed Red, Cy is allied with it, and Di stayed out."""
    comic = acting("6 v 1", claims=["blue", "red"], players=4, by=by, ann={"Love": 3})
    comic.stake("ann", "blue", 3).to_turn("cy").roll("cy", "red", "Shy", 2)
    return resolve(comic)


def test_the_staker_hands_tokens_to_those_who_claimed_or_are_allied_with_a_losing_side():
    comic = three_way(by="di")
    for wrong, reason in (
        ([2, 3, 4], "only to players on a losing side"),
        ([1, 2, 3], "losing side"),
        ([2], "exactly 3"),
    ):
        with refused(reason):
            comic.do("ann", "hand_out", to=wrong)
    with refused("no tokens to hand out"):
        comic.do("bo", "hand_out")
    comic.do("ann", "hand_out", to=[3, 3, 3])
    assert [comic.tokens(name) for name in ("ann", "bo", "cy", "di")] == [0, 0, 3, 0]
    assert comic.debt("ann") == {}


def test_an_introducer_among_the_losers_gets_the_first_token():
    comic = three_way(by="cy").do("ann", "hand_out", to=[2, 2])
    assert (comic.tokens("bo"), comic.tokens("cy")) == (2, 1)


def test_tokens_are_shared_evenly_unless_the_giver_says_otherwise():
    comic = three_way(by="di").do("ann", "hand_out")
    assert (comic.tokens("bo"), comic.tokens("cy")) == (2, 1)


def test_each_winning_stake_is_handed_out_by_its_own_player():
    comic = acting("6 v 1", claims=["blue", "red"], players=4, cy={"pile": 2})
    comic.to_turn("cy").stake("cy", "blue", 2).to_turn("di").roll("di", "red", "Shy", 2)
    assert resolve(comic).waiting() == {"cy": "hand out Story Tokens"}


def test_a_giver_on_the_losing_side_is_not_paid_and_with_no_other_loser_the_tokens_are_gone():
    comic = acting("4 v 2", claims=["blue", "red"], by="bo", bo={"Pride": 2})
    resolve(comic.to_turn("bo").stake("bo", "blue", 2))
    assert (comic.tokens("ann"), comic.tokens("bo"), comic.debt("bo")) == (0, 0, {})


def test_the_claimant_pairs_the_dice_as_they_like():
    comic = resolve(acting("6 2 v 5 1", claims=["blue", "red"]), against=[2, 1])
    assert (comic.inspirations("ann"), comic.inspirations("bo")) == ([5], [3])


def test_equal_dice_give_nothing_and_a_die_left_over_gives_its_face():
    comic = resolve(acting("4 3 v 4 1 1", claims=["blue", "red"]), against=[1, 2])
    assert (comic.inspirations("ann"), comic.inspirations("bo")) == ([2], [1])


@pytest.mark.parametrize("against", [[1, 1], [1, 0], [1], [1, 3], [1, -1], [1, 2, 0]])
def test_pairing_goes_on_until_one_lot_runs_out(against):
    with refused("until one lot"):
        resolve(acting("6 2 v 5 1", claims=["blue"]), against=against)


def test_all_losing_dice_form_one_lot_and_each_side_keeps_its_own_inspirations():
    comic = resolve(
        acting("6 v 5 v 4 v 3", claims=["blue", "red", "green"], players=3), against=[3]
    )
    assert [comic.inspirations(name) for name in ("ann", "bo", "cy")] == [[3], [5], [4]]


@pytest.mark.parametrize(("claims", "gets"), [(["blue", "red"], "bo"), (["blue"], "di")])
def test_a_losing_sides_inspirations_go_to_its_claimant_or_else_its_latest_ally(claims, gets):
    comic = acting("6 v 1 1", claims=claims, players=4).to_turn("cy")
    resolve(comic.roll("cy", "red", "Shy", 2).react("di", "Calm", 3))
    assert {name: comic.inspirations(name) for name in ("bo", "cy", "di")} == {
        "bo": [], "cy": [], "di": [], gets: [1],
    }  # fmt: skip


def test_a_losing_side_with_nobody_on_it_earns_nothing():
    comic = resolve(acting("6 v 2 2", claims=["blue"]))
    assert (comic.inspirations("ann"), comic.inspirations("bo")) == ([4], [])


def best_by_brute_force(winning, losing):
    """Pad the smaller lot with blanks, and try every order."""
    size = max(len(winning), len(losing))
    ours, theirs = ([*lot, *[0] * size][:size] for lot in (winning, losing))
    margins = ([a - b for a, b in zip(ours, order, strict=True)] for order in permutations(theirs))
    return min((sum(-gap for gap in gaps if gap < 0), -max(0, *gaps)) for gaps in margins)


def test_the_suggested_pairing_gives_the_losers_least_and_then_the_winner_the_highest_rank():
    small = [lot for size in (1, 2, 3) for lot in combinations_with_replacement(range(1, 7), size)]
    luck = Chance(1)
    large = [(luck.dice(luck.die()), luck.dice(luck.die())) for _ in range(150)]
    for winning, losing in [*product(small, small), *large]:
        against = pairing.suggested(winning, losing)
        assert pairing.is_complete(winning, losing, against)
        won, lost = inspirations(winning, losing, against)
        assert (sum(lost), -max(won, default=0)) == best_by_brute_force(winning, losing)
