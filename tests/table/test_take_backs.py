from tableside.table.compose import FEATURES
from tableside.table.core.applying import TAKE_BACK_REACH
from tableside.table.core.entries import decode, encode
from tableside.table.core.state import empty_table
from tableside.table.core.telling import follow
from tableside.table.features.consent.feature import proposals
from tests.support.sitting import Sitting
from tests.table.evening import board, hand, in_round_one, refused, seat, with_heroes


def agree(sitting, asked, *names):
    for name in names:
        sitting.request(name, "answer", proposal=asked.seq, agree=True)


def anns_request():
    """Ann and then Bo have played, and Ann asks for her card back."""
    sitting = in_round_one()
    sitting.move("Ann")
    sitting.move("Bo")
    return sitting, sitting.request("Ann", "take_back")


def test_a_last_move_that_revealed_nothing_comes_back_freely_and_the_log_says_what():
    sitting = in_round_one()
    before = sitting.table.state
    move = sitting.move("Ann")
    undone = sitting.table.story[-1].lines[0].text.rstrip(".")
    sitting.request("Ann", "take_back")
    assert sitting.table.state == before
    assert sitting.log()[-1] == f"Ann takes back “{undone}”."
    assert sitting.table.story[-1].undoes == (move.seq,)


def test_a_move_that_revealed_something_needs_everyone():
    sitting = in_round_one()
    asked = sitting.request("Gina", "take_back")
    agree(sitting, asked, "Ann")
    assert len(board(sitting).scene.moods) == 1
    agree(sitting, asked, "Bo")
    assert board(sitting).scene.moods == ()


def test_a_move_that_others_have_followed_needs_everyone_and_undoes_theirs_too():
    sitting, asked = anns_request()
    assert sitting.log()[-1].endswith("and 1 move after it.")
    agree(sitting, asked, "Bo", "Gina")
    assert (len(hand(sitting, "Ann")), len(hand(sitting, "Bo"))) == (5, 5)
    assert (sitting.due(), proposals(sitting.table)) == (["Ann", "Bo"], ())


def test_one_no_ends_a_request():
    sitting, asked = anns_request()
    sitting.request("Bo", "answer", proposal=asked.seq, agree=False)
    assert (sitting.log()[-1], sitting.due()) == ("Bo says no.", ["Gina"])
    with refused("already been settled"):
        agree(sitting, asked, "Gina")


def test_the_asker_can_withdraw_but_neither_agree_nor_ask_twice():
    sitting, asked = anns_request()
    with refused("Somebody else must agree"):
        agree(sitting, asked, "Ann")
    with refused("You have asked already"):
        sitting.request("Ann", "take_back")
    sitting.request("Ann", "answer", proposal=asked.seq, agree=False)
    assert proposals(sitting.table) == ()


def test_a_watcher_has_no_say():
    sitting, asked = anns_request()
    sitting.join("Wes", "watcher")
    with refused("Only people with a seat"):
        sitting.request("Wes", "answer", proposal=asked.seq, agree=False)
    with refused("Only someone with a seat"):
        sitting.request("Wes", "take_back")


def test_an_absent_player_stops_blocking_once_a_bot_has_their_seat():
    sitting, asked = anns_request()
    agree(sitting, asked, "Gina")
    sitting.request("Gina", "hand_seat", number=2)
    assert (len(hand(sitting, "Ann")), sitting.due()) == (5, ["Ann"])


def test_a_request_lapses_when_play_moves_on():
    sitting, asked = anns_request()
    agree(sitting, asked, "Bo")
    sitting.move("Gina")
    assert "Play has moved on, so the take-back lapses." in sitting.log()
    assert (proposals(sitting.table), len(board(sitting).scene.moods)) == ((), 2)


def test_a_request_goes_when_its_asker_does():
    sitting, _ = anns_request()
    sitting.request("Gina", "remove", person=sitting.person("Ann"))
    assert proposals(sitting.table) == ()


def test_a_bots_move_in_between_does_not_block_a_take_back():
    sitting = in_round_one(options={"turn_order": "seats"})
    sitting.request("Bo", "stand")
    sitting.move("Ann")
    assert len(board(sitting).scene.plays) == 2
    sitting.request("Ann", "take_back")
    assert (board(sitting).scene.plays, sitting.due()) == ((), ["Ann"])


def test_a_mood_that_a_bot_gm_has_turned_up_since_needs_the_other_players():
    sitting = in_round_one()
    sitting.request("Gina", "stand")
    sitting.move("Bo")
    sitting.move("Ann")
    asked = sitting.request("Ann", "take_back")
    assert len(board(sitting).scene.moods) == 2
    agree(sitting, asked, "Bo")
    assert (len(board(sitting).scene.moods), sitting.due()) == (1, ["Ann"])


def test_a_solo_player_goes_back_move_by_move_and_asks_nobody():
    sitting, states = Sitting("deeds", bots=2), []
    sitting.join("Wes", "watcher")
    for _ in range(10):
        states.append(sitting.table.state)
        sitting.move("Ann")
    while states:
        sitting.request("Ann", "take_back")
        assert sitting.table.state == states.pop()
    with refused("no such move of yours"):
        sitting.request("Ann", "take_back")


def test_seating_and_chat_stay_and_are_not_marked_as_undone():
    sitting = in_round_one()
    move = sitting.move("Ann")
    sitting.request("Bo", "say", text="Really?")
    sitting.join("Cy")
    sitting.request("Ann", "take_back")
    assert len(hand(sitting, "Ann")) == 5
    assert seat(sitting, 3) == ("Cy", "Cy")
    assert "Really?" in [passage.chat for passage in sitting.table.story]
    assert sitting.table.story[-1].undoes == (move.seq,)
    sitting.move("Cy", {"type": "roll_hero"})
    assert board(sitting).member(3)


def test_a_sessions_first_deal_is_named_by_its_scene():
    sitting = with_heroes()
    sitting.move("Gina", {"type": "frame", "goal": "Save the city"})
    agree(sitting, sitting.request("Gina", "take_back"), "Ann", "Bo")
    assert sitting.log()[-1] == "Gina takes back “Scene 1: Save the city”."


def test_the_log_says_when_a_house_rule_is_undone():
    sitting = with_heroes()
    sitting.request("Gina", "set_rules", options={"goal_per_player": 4})
    sitting.request("Gina", "take_back")
    assert board(sitting).options.goal_per_player == 2
    assert sitting.log()[-1] == "Gina takes back “House rule: Goal for each hero is now “4””."


def test_a_take_back_cannot_reach_past_a_cleared_seat():
    sitting = with_heroes()
    sitting.request("Bo", "stand")
    sitting.request("Gina", "clear_seat", number=2)
    with refused("no such move"):
        sitting.request("Ann", "take_back")


def test_a_long_game_goes_back_as_far_as_the_reach_and_loads_the_same():
    sitting = Sitting("deeds", bots=1)
    first = sitting.move("Ann")
    history = [(sitting.table.state, sitting.move("Ann").seq) for _ in range(60)]
    with refused(f"among the last {TAKE_BACK_REACH}"):
        sitting.request("Ann", "take_back", to=first.seq)
    state, seq = history[-25]
    sitting.request("Ann", "take_back", to=seq)
    assert sitting.table.state == state
    stored = [decode(sitting.table, encode(entry)) for entry in sitting.entries]
    assert follow(empty_table(sitting.table.id, sitting.game, FEATURES), stored) == sitting.table


def test_a_take_back_is_one_line_however_much_it_undoes():
    sitting = Sitting("deeds", role="player", bots=3).play(4, 0)
    sitting.request("Ann", "take_back")
    taken = sitting.table.story[-1]
    assert len(taken.undoes) > 2
    [line] = taken.lines
    assert line.text.endswith(f"”, and {len(taken.undoes) - 1} moves after it.")


def test_a_change_of_seats_is_not_counted_among_the_moves_undone():
    sitting, asked = anns_request()
    sitting.request("Gina", "hand_seat", number=2)
    agree(sitting, asked, "Gina")
    [told] = [line for line in sitting.log() if line.startswith("Ann takes back")]
    assert told.endswith("and 1 move after it.")
