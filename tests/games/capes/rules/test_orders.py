import pytest

from tableside.games.capes.game import GAME
from tableside.games.capes.rules.actions import Pass
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.introducing import LetStand
from tableside.games.capes.rules.reacting import Decline
from tableside.games.capes.rules.rolling import Accept, Reject
from tableside.kit import Chance
from tests.games.capes.playing import SEATS, acting, both_presets, opening
from tests.support.sitting import Sitting


def answers(comic, who):
    assert who in comic.waiting()
    view = GAME.view(comic.state, SEATS[who])
    return {order.key: move for order in GAME.orders if (move := order.answer(view))}


@pytest.mark.parametrize(
    ("die", "rolls", "answer"),
    [
        ("blue", 5, {"keep": Accept()}),
        ("red", 1, {"keep": Accept()}),
        ("blue", 3, {"restore": Reject()}),
        ("red", 5, {"restore": Reject()}),
    ],
)
def test_a_roll_is_kept_if_it_helps_my_side_and_put_back_if_not(die, rolls, answer):
    comic = acting("3 v 3", claims=["blue"]).throw("ann", die, "Grim", rolls)
    assert answers(comic, "ann") == answer


def test_with_no_side_taken_only_a_roll_of_a_one_is_foregone():
    assert not answers(acting("3 v 1").throw("ann", "blue", "Grim", 5), "ann")
    assert answers(acting("3 v 1").throw("ann", "red", "Grim", 5), "ann") == {"keep": Accept()}


@pytest.mark.parametrize(
    ("dice", "claim", "answer"),
    [
        ("1 v 3", None, {"outside": Decline()}),
        ("1 v 3", "red", {}),
        ("1 v 6", "red", {"decline": Decline()}),
        ("1 6 v 3", "red", {"decline": Decline()}),
    ],
)
def test_i_am_asked_to_react_only_where_it_could_turn_my_conflict(dice, claim, answer):
    comic = acting(dice, claims=["blue", claim]).roll("ann", "blue", "Shy", 4)
    assert answers(comic, "bo") == answer


def test_a_new_event_is_let_stand():
    assert answers(acting().introduce("ann", "event"), "bo") == {"events": LetStand()}


@pytest.mark.parametrize(("second", "answer"), [("2 v 2", {"claims": Pass()}), ("3 v 2", {})])
def test_a_paid_claim_is_passed_unless_a_leading_side_is_open(second, answer):
    comic = opening("1 v 1", second, ann={"tokens": 1})
    assert not answers(comic, "ann")
    assert answers(comic.claim("ann", "blue").claim("bo", "red"), "ann") == answer


@pytest.mark.parametrize(("dice", "answer"), [("4 v 2", {"tokens": Pass()}), ("2 v 2", {})])
def test_an_action_is_offered_for_a_token_only_while_my_claim_lacks_control(dice, answer):
    comic = acting(dice, claims=["blue"], ann={"tokens": 1})
    assert not answers(comic, "ann")
    assert answers(comic.do("ann", "pass").do("bo", "pass"), "ann") == answer


@pytest.mark.parametrize(("rolls", "answer"), [(2, {"finish": Pass(1)}), (5, {})])
def test_my_turn_ends_unless_i_could_stake_on_a_winning_claim(rolls, answer):
    comic = acting("1 v 3", claims=["blue"]).roll("ann", "blue", "Nova", rolls).no_reactions()
    assert answers(comic, "ann") == answer


@both_presets
def test_no_order_spends_anything_or_gives_up_an_action_or_a_free_claim(preset):
    sitting, answered = Sitting.of_people("capes", 4, options={"preset": preset}), 0
    for _ in sitting.play_on(300, boldness=0.2):
        state = sitting.table.state
        for wait in GAME.waiting_on(state):
            view = GAME.view(state, wait.seat)
            for move in filter(None, (order.answer(view) for order in GAME.orders)):
                answered += 1
                events = GAME.decide(state, wait.seat, move, Chance(0))
                spending = {"TokensMoved", "TraitUsed", "InspirationMoved", "DebtMoved"}
                assert not spending & {type(event).__name__ for event in events}
                if isinstance(move, Pass) and state.scene.phase == "actions":
                    assert state.scene.turn.acted or state.scene.turn.offer
                elif isinstance(move, Pass):
                    assert not (is_claim_free(state.scene, wait.seat) and Claim.offers(view))
    assert answered > 50


def test_with_orders_a_lone_player_is_seldom_asked_for_nothing():
    sitting = Sitting("capes", bots=3, standing_orders=True)
    hints = [GAME.bot(sitting.view("Ann").view, Chance(0)) for _ in sitting.play_on(80, boldness=0)]
    assert sum(move.idle for move in hints) <= 0.15 * len(hints)


def test_my_turn_does_not_end_between_a_stake_and_its_split():
    comic = acting("1 v 3", claims=["blue"]).roll("ann", "blue", "Nova", 5).no_reactions()
    assert not answers(comic.stake("ann", "blue"), "ann")
