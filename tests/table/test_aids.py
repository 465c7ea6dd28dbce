"""Free dice, the oracle and prompts."""

import pytest

from tableside.games import all_games
from tableside.kit.chance import NeedFaces, RealDice, Stacked
from tableside.kit.refusal import Malformed
from tableside.table.core import history
from tableside.table.features.aids import prompts
from tableside.table.features.aids.dice import roll
from tableside.table.features.aids.feature import ODDS
from tableside.table.features.past import logs
from tests.support.sitting import Sitting, log_of
from tests.table.evening import in_round_one, refused


def typing(sitting, text, box="say", name="Ann"):
    sitting.request(name, box, text=text)
    return sitting.table.story[-1]


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
@pytest.mark.parametrize("box", ["say", "narrate"])
def test_free_dice_are_typed_in_either_box_and_leave_the_game_alone(game, box):
    sitting = Sitting(game, bots=2)
    before, sitting.chance = sitting.table.state, Stacked(0)
    sitting.chance.stack_dice("3 5")
    told = typing(sitting, "/roll 2d6+1", box)
    (line,) = told.lines
    assert (line.text, line.tone) == ("Ann rolls 2d6+1, and gets 9.", "aid")
    assert [face.shows for face in line.dice] == [3, 5]
    assert (told.chat, told.narration, sitting.table.state) == ("", "", before)


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [
        ("D20", [17], 17),
        ("d8 + 2d4 − 3", [8, 1, 2], 8),
        ("d6-d4", [1, 4], -3),
        ("d%", [73], 73),
        ("2d20 kh1", [15, 12], 15),
        ("2d20KL + 2", [15, 12], 14),
        ("4d6 dl1", [2, 5, 2, 6], 13),
        ("4d6d1", [1, 5, 2, 6], 13),
        ("4d6dh 2", [1, 5, 2, 6], 3),
        ("4d6k3", [1, 5, 2, 6], 13),
        ("3d6 x 10", [1, 2, 3], 60),
        ("1+3d6*10", [1, 2, 3], 61),
        ("(d6 + 1) × 5 - (d4-1)", [2, 3], 13),
        ("4dF+1", [1, 1, 2, 3], 0),
        ("3d6!", [6, 2, 6, 6, 1, 3], 24),
        ("2d6!kh2+d4", [6, 2, 5, 4], 15),
        ("d66", [3, 5], 35),
        ("2d66", [3, 5, 1, 2], 47),
        ("d666", [3, 5, 1], 351),
    ],
)
def test_real_dice_are_added_up(dice, faces, total):
    sitting = Sitting("deeds", bots=1)
    request = {"type": "roll_dice", "dice": f"{dice} for the lock"}
    with pytest.raises(NeedFaces):
        sitting.send("Ann", request=request, faces=[])
    entry = sitting.send("Ann", request=request, faces=faces)
    assert (entry.table[0].total, entry.table[0].purpose) == (total, "for the lock")
    assert entry.real_dice


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/roll 1000000000d6", "from 1 to 40 dice"),
        ("/roll 30d6+30d6", "from 1 to 40 dice"),
        ("/roll 0d6", "from 1 to 40 dice"),
        ("/roll d0", "from 2 to 1000 sides"),
        ("/roll d1001", "from 2 to 1000 sides"),
        ("/roll d6+99999", "at most 10000"),
        ("/roll d" + "9" * 1500, "dice: has 1501 characters; the limit is 200"),
        ("/roll d" + "9" * 5000, "has 5007 characters; the limit is 2000"),
        ("/roll 2d6+", "is not a roll"),
        ("/roll (2d6", "is not a roll"),
        ("/roll 2d20kh3", "cannot keep or drop 3 of 2 dice"),
        ("/roll d20dl1", "cannot keep or drop 1 of 1 die"),
        ("/roll 4dF!", "do not explode"),
        ("/roll d66kh1", "read as digits"),
        ("/roll d6*9999*9999*9999", "a total is at most"),
        ("/roll " + "(" * 199, "is not a roll"),
        ("/roll 7", "is not a roll"),
        ("/roll", "such as 2d6"),
        ("/ask 100% Is it?", "odds: must be from 1 to 99"),
        ("/twist again", "nothing after it"),
    ],
    ids=lambda each: each[:24],
)
def test_a_bad_line_is_refused_with_its_cause(line, cause):
    with pytest.raises(Malformed, match=cause):
        typing(Sitting("deeds", bots=1), line)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
@pytest.mark.parametrize("line", ["/ask Is it?", "/ask", "/name", "/place", "/twist"])
def test_every_aid_can_be_typed_in_every_game(game, line):
    assert {each.tone for each in typing(Sitting(game, bots=2), line).lines} == {"aid"}


def test_a_games_own_roll_is_still_its_move():
    sitting = Sitting("capes", bots=2)
    while not (rolls := [m for m in sitting.view("Ann").moves if m.tag_name() == "roll"]):
        sitting.play(1, 0)
    line = sitting.game.notation.write(sitting.view("Ann").view, rolls[0])
    assert line.startswith("roll ")
    assert sitting.request("Ann", "say", text=f"/{line}").game


@pytest.mark.parametrize(
    ("line", "odds", "question"),
    [
        ("/ask", 50, ""),
        ("/ask Is it locked?", 50, "Is it locked?"),
        ("/Ask Likely, is it locked?", 75, "is it locked?"),
        ("/ask 30% Rain?", 30, "Rain?"),
        ("/ask Surely not?", 50, "Surely not?"),
    ],
)
def test_the_oracle_states_its_odds(line, odds, question):
    asked, answer = typing(Sitting("deeds", bots=1), line).lines
    assert asked.text == "Ann asks the oracle" + (f": “{question}”" if question else ".")
    assert f"were {odds}%" in answer.text


@pytest.mark.parametrize("odds", ODDS.values())
def test_the_oracle_says_yes_as_often_as_it_states(odds):
    sitting = Sitting("deeds", bots=1)
    answers = [sitting.request("Ann", "ask_oracle", odds=odds).table[0] for _ in range(400)]
    assert all(each.yes == (each.rolled <= odds) for each in answers)
    assert sum(each.yes for each in answers) / 4 == pytest.approx(odds, abs=6)


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
@pytest.mark.parametrize("kind", ["name", "place", "twist"])
def test_prompts_start_with_the_games_own_and_repeat_only_when_all_are_used(game, kind):
    own = getattr(prompts.tables_in(game.folder / "story/oracle.toml"), kind)
    every = {*own, *getattr(prompts.tables_in(prompts.SHARED), kind)}
    sitting = Sitting.of_people(game.key, 1)
    given = [sitting.request("Ann", "prompt", kind=kind).table[0].text for _ in [*every, 1, 2]]
    assert (set(given[: len(own)]), set(given[:-2]), given[-2:]) == (set(own), every, given[:2])


def test_a_fault_in_a_games_prompts_is_named(tmp_path):
    (path := tmp_path / "oracle.toml").write_text("names = ['Al']")
    with pytest.raises(Malformed, match="“names” is not a field here; did you mean “name”"):
        prompts.tables_in(path)


def test_neither_chat_nor_narration_can_pass_for_a_roll():
    sitting = Sitting("deeds", bots=1)
    for box in ("say", "narrate"):
        assert typing(sitting, "Ann rolls 2d6, and gets 12.", box).lines == ()


@pytest.mark.parametrize("line", ["/roll d6", "/ask", "/name"])
def test_aids_need_a_seat_and_wait_while_play_is_paused(line):
    sitting = in_round_one()
    sitting.join("Wes", "watcher")
    with refused("Take a seat"):
        typing(sitting, line, name="Wes")
    sitting.request("Bo", "pause")
    with refused("paused"):
        typing(sitting, line)


def test_a_take_back_undoes_the_move_before_a_roll_and_the_roll_stands():
    sitting = Sitting("deeds", bots=1)
    before = sitting.table.state
    sitting.move("Ann")
    rolled = typing(sitting, "/roll d20")
    sitting.request("Ann", "take_back")
    stored = logs.told(logs.moments(log_of(sitting.table, sitting.entries)))
    assert sitting.table.state == before
    assert rolled in history.story(stored)


@pytest.mark.parametrize(
    "rest",
    [
        *("/2", " / 2", " 3", " d6", " r1", "!!", "!>4", " >= 4", "+1,000", "*1.5", " x", " ＋2"),
        *(" kh1 kl1", " adv", " with advantage", " drop lowest", " plus 2", " to hit +5", " (2)"),
        *(" to hit, 2d6 damage", " cs>4"),
    ],
)
def test_nothing_that_could_be_arithmetic_becomes_a_purpose(rest):
    with pytest.raises(Malformed, match="nothing was rolled"):
        roll(f"4d6{rest}", Stacked(0))


@pytest.mark.parametrize(
    "words",
    ["khan's guards", "xbow", "drop the gate", "vs DC 15", "(stealth)", "замок", "for B-52"],
)
def test_words_after_the_dice_are_their_purpose(words):
    thrown = roll(f"2d6 {words}", Stacked(0))
    assert (thrown.dice, thrown.purpose) == ("2d6", words)
    assert roll("d6 # +1 sword", Stacked(0)).purpose == "+1 sword"


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
@pytest.mark.parametrize("command", ["/r ", "/R", "/roll: "])
def test_a_short_command_rolls_and_shows_added_and_dropped_dice(game, command):
    sitting = Sitting(game, bots=2)
    sitting.chance = Stacked(0)
    sitting.chance.stack_dice("6 1 4")
    (line,) = typing(sitting, f"{command}2d6!kh2 x 2").lines
    assert line.text == "Ann rolls 2d6!kh2×2, and gets 20."
    assert [face.in_words for face in line.dice] == ["6", "1 dropped", "4 added"]


def test_an_endless_run_of_sixes_stops():
    with refused("exploded more than 100 times"):
        roll("d6!", RealDice([6] * 200, Stacked(0)))
