from tests.games.capes.playing import acting


def resolved(comic, **fields):
    return comic.end_page().do("ann", "resolve", conflict=1, **fields)


def three_way(by, debt):
    """Ann wins with a stake. Bo claimed Red, and Cy is allied with it."""
    comic = acting("6 v 1", claims=["blue", "red"], players=4, by=by, ann={"Love": 3})
    return resolved(comic.stake("ann", "blue", debt).to_turn("cy").roll("cy", "red", "Shy", 2))


def test_each_pair_of_dice_is_told_once_with_the_rank_that_it_earns():
    comic = resolved(acting("6 3 2 1 v 3 4 3", claims=["blue", "red"]), against=[1, 3, 2, 0])
    assert [line for line in comic.log if "Inspiration" in line] == [
        "6 − 3 = 3: Ann gains a rank 3 Inspiration.",
        "3 − 3 = 0: no gap, so no Inspiration.",
        "4 − 2 = 2: Bo gains a rank 2 Inspiration.",
        "1, unpaired: Ann gains a rank 1 Inspiration.",
    ]


def test_a_losing_die_with_nobody_behind_it_earns_nothing():
    comic = resolved(acting("6 v 1 2", claims=["blue"]), against=[1])
    assert "2, unpaired: no Inspiration, as nobody is on Red to take it." in comic.log


def test_with_no_winning_stake_the_losers_are_told_why_they_get_nothing():
    comic = resolved(acting("4 v 2", claims=["blue", "red"]))
    why = "they come from the winners' staked Debt, and there was none"
    assert f"No Story Tokens for Bo: {why}." in comic.log


def test_a_stake_with_nobody_to_pay_says_so():
    comic = resolved(acting("4 v 2", claims=["blue"], ann={"Love": 1}).stake("ann", "blue"))
    assert any(line.endswith("but no other player lost.") for line in comic.log)


def test_a_token_names_its_giver_and_so_does_being_left_out():
    log = three_way("di", 3).do("ann", "hand_out", to=[2, 2, 2]).log
    assert "Ann's stake pays Bo 3 Story Tokens, for being on a losing side." in log
    assert "No Story Tokens for Cy from Ann: Ann gave them all to others." in log


def test_a_stake_of_one_goes_to_the_introducer_and_the_other_loser_is_told():
    log = " ".join(three_way("bo", 1).log)
    assert "pays Bo 1 Story Token, for introducing the conflict and being on a losing side." in log
    assert "for Cy from Ann: the stake made only one, and the introducer comes first." in log
