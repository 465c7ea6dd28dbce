"""Taking seats, standing in for the absent, and leaving."""

from tableside.table.core.seats import MOST_PEOPLE
from tableside.table.core.views import waiting_line
from tests.support.sitting import Sitting
from tests.table.evening import board, hand, in_round_one, refused, seat, with_heroes


def test_the_host_is_the_gm_unless_they_ask_for_bots():
    assert seat(Sitting("deeds"), 0) == ("Ann", "Ann")
    solo = Sitting("deeds", bots=2)
    assert [seat(solo, number)[1] for number in range(4)] == ["", "Ann", "", ""]


def test_there_are_eight_players_seats_and_then_only_watching():
    sitting = Sitting.of_people("deeds", 8)
    with refused("All 8 players' seats are taken"):
        sitting.join("Ivy")
    with refused("All 8 players' seats are taken"):
        sitting.request("Gina", "add_bot")
    sitting.join("Ivy", "watcher")
    assert sitting.view("Ivy").seat is None
    with refused("at most 7 bots"):
        Sitting("deeds", bots=8)


def test_a_table_has_room_for_only_so_many_watchers():
    sitting = Sitting("deeds")
    for number in range(MOST_PEOPLE - 1):
        sitting.join(f"Fan {number}", "watcher")
    with refused(f"at most {MOST_PEOPLE} people"):
        sitting.join("One more", "watcher")


def test_a_watcher_chats_but_neither_moves_nor_narrates():
    sitting = in_round_one()
    sitting.join("Wes", "watcher")
    sitting.request("Wes", "say", text="Go on!")
    assert (sitting.table.story[-1].who, sitting.table.story[-1].chat) == ("Wes", "Go on!")
    assert not sitting.view("Wes").moves
    with refused("Take a seat to play"):
        sitting.move("Wes", {"type": "roll_hero"})
    with refused("Take a seat to narrate"):
        sitting.request("Wes", "narrate", text="The sky falls.")


def test_narration_goes_with_a_move_or_after_it():
    sitting = in_round_one()
    sitting.move("Ann", narration="I leap.")
    sitting.request("Ann", "narrate", text="And I land.")
    told = [(passage.who, passage.narration) for passage in sitting.table.story[-2:]]
    assert told == [("Ann", "I leap."), ("Ann", "And I land.")]


def test_nobody_takes_or_plays_a_seat_that_is_someone_elses():
    sitting = in_round_one()
    sitting.join("Wes", "watcher")
    with refused("That seat is Ann's"):
        sitting.request("Wes", "take_seat", number=1)
    with refused("That seat is Gina's"):
        sitting.join("Max", "gm")
    with refused("You have a seat"):
        sitting.request("Ann", "take_seat")
    with refused("You are not playing that seat"):
        sitting.move("Bo", sitting.view("Ann").moves[0], seat=1)


def test_a_newcomer_can_take_over_from_the_bot_gm():
    sitting = Sitting("deeds", bots=1)
    sitting.join("Gina", "gm")
    assert seat(sitting, 0) == ("Gina", "Gina")
    assert sitting.log()[-1] == "Gina takes over from Bot GM."


def test_a_bot_stands_in_at_once_and_the_owner_takes_the_seat_back():
    sitting = in_round_one()
    dealt = hand(sitting, "Bo")
    sitting.request("Gina", "hand_seat", number=2)
    assert sitting.due() == ["Ann"]
    assert sitting.table.story[-1].who == "A bot, for Bo"
    sitting.request("Bo", "hand_seat", number=2, to=sitting.person("Bo"))
    assert len(hand(sitting, "Bo")) == 4
    assert set(hand(sitting, "Bo")) < set(dealt)


def test_a_person_stands_in_and_plays_both_seats():
    sitting = in_round_one()
    bos_move = sitting.view("Bo").moves[0]
    sitting.request("Gina", "hand_seat", number=2, to=sitting.person("Ann"))
    assert (sitting.view("Ann").seat, hand(sitting, "Bo")) == (1, ())
    sitting.move("Ann", bos_move, seat=2)
    assert sitting.table.story[-1].who == "Ann, for Bo"
    sitting.move("Ann")
    assert sitting.due() == ["Gina"]


def test_a_bot_can_stand_in_for_the_gm_mid_scene():
    sitting = in_round_one(1)
    sitting.request("Gina", "hand_seat", number=0)
    for _ in range(5):
        sitting.move("Ann")
    assert board(sitting).scene.outcome in ("won", "lost")


def test_only_the_host_or_the_owner_hands_a_seat_over_but_a_stand_in_may_put_it_down():
    sitting = in_round_one(3)
    with refused("Only the host, Gina"):
        sitting.request("Ann", "hand_seat", number=2, to=sitting.person("Ann"))
    sitting.request("Bo", "hand_seat", number=2, to=sitting.person("Ann"))
    with refused("Only the host, Gina"):
        sitting.request("Ann", "hand_seat", number=2, to=sitting.person("Cy"))
    sitting.request("Ann", "hand_seat", number=2)
    assert seat(sitting, 2) == ("Bo", "")


def test_a_seat_that_is_given_up_keeps_its_hero_and_hand_for_the_next_person():
    sitting = in_round_one()
    sitting.move("Bo")
    hero, cards = board(sitting).member(2).hero, hand(sitting, "Bo")
    sitting.request("Bo", "stand")
    assert seat(sitting, 2) == ("", "")
    sitting.join("Wes", "watcher")
    sitting.request("Wes", "take_seat", number=2)
    assert (board(sitting).member(2).hero, hand(sitting, "Wes")) == (hero, cards)


def test_a_removed_persons_hero_stays_in_the_scene_with_a_bot():
    sitting = in_round_one()
    sitting.request("Gina", "remove", person=sitting.person("Bo"))
    assert "Gina removes Bo." in sitting.log()
    assert [play.seat for play in board(sitting).scene.plays] == [2]
    assert board(sitting).scene.framing.target == 4


def test_removing_a_stand_in_leaves_the_seat_its_owners():
    sitting = in_round_one()
    sitting.request("Gina", "hand_seat", number=2, to=sitting.person("Ann"))
    sitting.request("Gina", "remove", person=sitting.person("Ann"))
    assert (seat(sitting, 1), seat(sitting, 2)) == (("", ""), ("Bo", ""))


def test_a_guest_may_leave_but_remove_nobody_else():
    sitting = with_heroes()
    with refused("Only the host"):
        sitting.request("Ann", "remove", person=sitting.person("Bo"))
    sitting.request("Ann", "remove", person=sitting.person("Ann"))
    assert sitting.log()[-1] == "Ann leaves."


def test_a_seat_is_cleared_only_when_it_is_nobodys_and_out_of_play():
    sitting = in_round_one()
    with refused("Bo owns that seat"):
        sitting.request("Gina", "clear_seat", number=2)
    with refused("The game needs a GM"):
        sitting.request("Gina", "clear_seat", number=0)
    sitting.request("Bo", "stand")
    with refused("is in play"):
        sitting.request("Gina", "clear_seat", number=2)
    sitting.move("Gina", {"type": "abandon"})
    sitting.request("Gina", "clear_seat", number=2)
    sitting.join("Cy")
    assert (sitting.view("Cy").seat, board(sitting).member(2)) == (2, None)


def test_bots_rest_while_no_person_has_a_seat():
    sitting = Sitting("deeds", role="watcher", bots=2)
    view = sitting.view("Ann")
    assert view.version == 1
    assert waiting_line(view.table, view.waiting_on, None)[0] == (
        "Waiting for a person to take a seat."
    )


def test_someone_who_covers_a_seat_is_awaited_in_its_name():
    sitting = in_round_one()
    sitting.request("Bo", "hand_seat", number=2, to=sitting.person("Ann"))
    view = sitting.view("Gina")
    line, _ = waiting_line(view.table, view.waiting_on, 0)
    assert line == "Waiting for Ann and Ann (for Bo) to play a card."


def test_one_line_says_who_the_table_is_waiting_for():
    view = in_round_one().view("Gina")
    lines = [waiting_line(view.table, view.waiting_on, number) for number in (0, 1)]
    assert lines == [
        ("Waiting for Ann and Bo to play a card.", False),
        ("Your move: play a card.", True),
    ]
