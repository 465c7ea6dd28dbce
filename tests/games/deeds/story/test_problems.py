"""Problems, their deeds, and what the table is told of them."""

import msgspec
import pytest

from tableside.games.adventures import read_adventure
from tableside.games.deeds.game import GAME
from tableside.games.deeds.story.turnabouts import turnabout
from tableside.kit import replace
from tableside.kit.refusal import Faults, Refusal
from tableside.paper.chronicle import chronicle
from tableside.table.compose import FEATURES
from tableside.table.core.entries import encode
from tableside.table.features.past.logs import Log
from tests.games.deeds.playing import hero
from tests.games.deeds.story.evenings import fiction, play_scene, solo, take_hint
from tests.support.sitting import Sitting

BODY = ["origin", "physical", "superpower", "method"]
MIND = ["value", "intellectual", "personality", "identity"]


def problem(n, **more):
    deeds = [
        {"text": "Push", "does": f"pushes door {n}", "suits": BODY, "sets": ["noise"],
         "good": f"Push {n} works.", "bad": f"Push {n} fails.", "risks": "It is loud"},
        {"text": "Knock", "does": f"knocks at door {n}", "suits": MIND,
         "good": f"Knock {n} works.", "bad": f"Knock {n} fails."},
        {"text": "Slip under", "when": ["trait:Nimble"]},
        {"text": "Ring", "when": ["trait:Robotic"]},
    ]  # fmt: skip
    outcomes = {"success": f"Past {n}.", "failure": f"Stuck at {n}."}
    meanwhile = [{"text": f"{{Companion}} waits at {n}."}]
    return {"text": f"Door {n}?", "deeds": deeds, "meanwhile": meanwhile} | outcomes | more


def doors(*problems):
    guard = problem(9, when=["noise"], echoes=[{"when": ["calm"], "text": "A bird sings."}])
    problems = problems or [problem(1), guard, *map(problem, range(2, 6))]
    scene = {"key": "hall", "title": "The hall", "lead": "Go in", "problems": problems}
    scene |= {"extras": ["calm", "calm"]}
    ending = {"name": "Out", "when": ["played:hall"], "text": "You leave."}
    fields = {"game": "deeds", "kind": "adventure", "name": "Doors"}
    return msgspec.toml.encode(fields | {"scenes": [scene], "endings": [ending]}).decode()


def table(*people, gm="", bots=0, text=None):
    host, *others = [gm, *people] if gm else people
    sitting = Sitting("deeds", host, role="gm" if gm else "player", bots=bots)
    for name in others:
        sitting.join(name)
    for name in people:
        sitting.move(name, {"type": "bring_hero", "hero": hero(name=f"Super {name}")})
    sitting.send(host, request={"type": "start_adventure", "text": text or doors()})
    sitting.move(host, {"type": "follow", "lead": 0})
    return sitting


def run_by_gina(*people, words="", **more):
    take_hint(sitting := table(*people, gm="Gina", **more))
    sitting.move("Gina", {"type": "turn_mood"}, narration=words)
    return sitting


def choose(sitting, name, text, **more):
    choice = next(each for each in sitting.view(name).choices if each.text == text)
    sitting.move(name, choice.move, **more)
    return choice


def told(sitting, mechanics=False):
    log = Log(sitting.table.id, "deeds", FEATURES, [encode(entry) for entry in sitting.entries])
    return chronicle(log, "markdown", mechanics)


def succeeded(sitting, seat, at=0):
    return [p for p in sitting.table.state.board.scene.played if p.seat == seat][at].success


@pytest.mark.parametrize(("deed", "order"), [("Knock", "12345"), ("Push", "19234")])
def test_the_first_five_problems_that_hold_come_in_order_with_one_tap_each(deed, order):
    sitting = table("Ann", bots=2)
    for at, n in enumerate(order):
        assert sitting.view("Ann").question == f"{'A bird sings. ' * (n == '9')}Door {n}?"
        choose(sitting, "Ann", deed)
        won = succeeded(sitting, 1, at)
        assert (f"{deed} {n} works. Past {n}." if won else f"{deed} {n} fails. Stuck at {n}.") in fiction(sitting)  # fmt: skip
        assert " ".join(fiction(sitting)).count(f"waits at {n}") == 1
    assert sitting.table.state.plot.ending
    assert sum("door" in line for line in fiction(sitting)) == 5


def test_a_deed_needs_a_trait_that_suits_it_and_own_words_take_any():
    sitting = table("Ann")
    view = sitting.view("Ann")
    assert [each.text for each in view.choices] == ["Push", "Knock", "Slip under"]
    assert view.choices[0].risks == "It is loud" and view.choices[0].takes.endswith(": +1")
    assert "works" not in str(view) and "noise" not in str(view)
    state = msgspec.structs.replace(sitting.table.state, hands=((), ("6D",), *[()] * 7))
    push, knock, _ = GAME.prompt(view := GAME.view(state, 1)).choices
    assert (push.takes, knock.takes) == ("Nimble 6 covers 6♦: +1", "6♦ fails: 0")
    unsuited = msgspec.structs.replace(push.move, deed=2)
    assert "does not suit" in unsuited.why_not(view)
    assert unsuited.in_own_words().if_legal(view)
    assert "not open" in msgspec.structs.replace(push.move, deed=4).why_not(view)


def test_own_words_replace_the_deed_and_a_stale_tap_is_refused():
    sitting = table("Ann")
    stale = sitting.view("Ann").choices[1].move
    choose(sitting, "Ann", "Push", narration="I pick the lock.")
    assert "ush" not in told(sitting) and "noise" not in sitting.table.state.plot.facts
    assert ("Past 1." if succeeded(sitting, 1) else "Stuck at 1.") in fiction(sitting)
    with pytest.raises(Refusal, match="mood has changed"):
        sitting.move("Ann", stale)


def test_people_each_attempt_and_take_turns_to_settle():
    sitting = table("Ann", "Bo")
    for _ in range(2):
        choose(sitting, "Ann", "Knock")
        choose(sitting, "Bo", "Push")
    story = told(sitting)
    assert succeeded(sitting, 2) and succeeded(sitting, 1, at=1)
    assert "Super Bo stands ready to push, and that steadies things. Super Ann knocks at" in story
    assert "it helps to have a second plan. Super Bo pushes door 2. Push 2" in story
    assert "Push 1" not in story and "Knock 2" not in story


def test_only_the_deed_that_settles_a_problem_has_a_risk():
    sitting = table("Ann", "Bo")
    assert [sitting.view(name).choices[0].risks for name in ("Ann", "Bo")] == ["It is loud", ""]


def test_a_round_is_told_once_its_cards_are_down_with_helpers_named():
    sitting = table("Ann", "Bo", "Cy", bots=1)
    choose(sitting, "Cy", "Push")
    choose(sitting, "Ann", "Knock")
    assert told(sitting).endswith("Door 1?\n")
    assert "(Push)" in told(sitting, mechanics=True)
    choose(sitting, "Bo", "Knock")
    last = told(sitting).split("\n\n")[-2]
    assert last.startswith("Super Cy stands ready to push")
    assert "Helped by Super Bo, Super Ann knocks at door 1. K" in last
    assert "waits" not in told(sitting)


@pytest.mark.parametrize("seat", [1, 2])
def test_a_card_that_is_sent_back_leaves_the_chronicle_with_what_came_of_it(seat):
    sitting = run_by_gina("Ann", "Bo")
    choose(sitting, "Ann", "Push")
    choose(sitting, "Bo", "Knock")
    assert "noise" in sitting.table.state.plot.facts
    before = told(sitting)
    sitting.move("Gina", {"type": "send_back", "seat": seat})
    story = told(sitting)
    assert "pushes door" not in story and "knocks at" not in story
    assert "Push 1" not in story and "noise" not in sitting.table.state.plot.facts
    choose(sitting, ["Ann", "Bo"][seat - 1], "Knock")
    assert told(sitting).count("Push 1") + told(sitting).count("Knock 1") == 1
    assert "Push 1" in before


def test_the_mechanics_keep_a_card_that_was_sent_back_so_that_progress_adds_up():
    sitting = run_by_gina("Ann", "Bo")
    choose(sitting, "Ann", "Push")
    choose(sitting, "Bo", "Knock")
    sitting.move("Gina", {"type": "send_back", "seat": 1})
    record = told(sitting, mechanics=True)
    assert record.index("(Push)") < record.index("(Knock)") < record.index("The GM sends")
    assert "pushes door" not in record


def test_an_abandoned_scene_is_told_in_the_story():
    sitting = run_by_gina("Ann", "Bo")
    sitting.move("Gina", {"type": "abandon"})
    assert "The scene is abandoned" in told(sitting)


def test_a_gm_keeps_the_problem_all_round():
    sitting = run_by_gina("Ann", "Bo")
    choose(sitting, "Ann", "Push")
    assert GAME.panels(sitting.view("Gina").view)["move"].problem == "Door 1?"


def test_a_gms_own_problem_takes_the_written_ones_place():
    sitting = run_by_gina("Ann", words="A goat gets loose. What now?")
    assert not sitting.view("Ann").choices
    take_hint(sitting)
    assert fiction(sitting) == ["Your goal: Go in.", "A goat gets loose. What now?"]


def test_a_scene_kept_for_later_gets_its_heading_again_and_each_says_who_won():
    sitting = table("Ann", gm="Gina")
    sitting.move("Gina", {"type": "frame", "goal": "Find a torch", "aside": True, "target": 80})
    play_scene(sitting)
    play_scene(sitting)
    aside, hall = told(sitting).split("Find a torch")[1].split("The hall")
    assert "The heroes lose." in aside and "Door 1?" in hall


def test_an_adventure_starts_after_an_abandoned_scene_and_never_in_a_round():
    sitting, start = run_by_gina("Ann"), {"type": "start_adventure", "key": "low-water"}
    sitting.move("Gina", {"type": "abandon"})
    sitting.send("Gina", request=start)
    assert sitting.table.state.plot.key == "low-water"
    take_hint(free := solo())
    with pytest.raises(Refusal, match="Finish this scene"):
        free.send("Ann", request=start)


def test_the_last_friend_to_roll_a_hero_can_roll_again_before_the_deal():
    sitting = solo("final-demand", bots=0)
    sitting.join("Bo")
    sitting.move("Ann", {"type": "follow", "lead": 0})
    for _ in range(2):
        sitting.move("Bo", {"type": "roll_hero"})
    assert sitting.due() == ["Bo"]
    sitting.move("Bo", {"type": "ready"})
    assert sitting.table.state.board.live.framing.seats == (1, 2)


def test_a_goal_for_each_hero_holds_on_any_level():
    sitting = solo("final-demand", bots=1)
    sitting.send("Ann", request={"type": "set_rules", "options": {"goal_per_player": 1}})
    assert play_scene(sitting).framing.target == 2


def test_raises_leave_a_levels_goal_as_it_was():
    goals = []
    for scores in [(3, 3, 3, 3), (7, 7, 7, 7, 2, 2, 2, 2)]:
        sitting = Sitting("deeds", role="player", bots=0, difficulty="easy")
        sitting.move("Ann", {"type": "bring_hero", "hero": hero(*scores)})
        goals.append(play_scene(sitting).framing.target)
    assert goals[0] == goals[1]


def test_a_problem_with_a_mood_waits_for_its_card():
    deeds = [{"by": "talk", "does": "asks", "good": "Yes.", "bad": "No."}]
    old = [{"mood": "heroic", "text": "Never?"}]
    old += [{"mood": "calm", "text": f"Calm {n}?", "deeds": deeds} for n in range(5)]
    view = table("Ann", text=doors(*old)).view("Ann")
    assert (view.question, view.choices[0].text) == ("Calm 0?", "Super Ann asks")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"deeds": [{"text": "Push", "suits": BODY}]}, "none that is always open suits value,"),
        ({"success": "{Trait} goes in."}, "“{trait}” is filled in only in lines"),
        ({"mood": "calm"}, "needs 5 calm problems, not 1"),
    ],
)
def test_a_fault_in_a_scene_is_named_with_its_place(change, fault):
    with pytest.raises(Faults) as found:
        read_adventure(GAME, doors(problem(1, **change)))
    assert "scenes[1].problems" in str(found.value) and fault in str(found.value)


def test_a_scene_that_can_run_out_of_problems_is_warned_of():
    assert read_adventure(GAME, doors()).warnings() == []
    short = read_adventure(GAME, doors(*map(problem, range(4)), problem(9, when=["noise"])))
    assert "run out of problems" in str(short.warnings())


@pytest.mark.parametrize(("cost", "is_blamed"), [(-1, False), (-9, True)])
def test_a_companion_is_blamed_for_a_loss_only_if_their_cards_lost_ground(cost, is_blamed):
    play_scene(sitting := table("Ann", bots=1))
    board = sitting.table.state.board
    cards = [replace(play, success=True, change=1) for play in board.scene.played]
    at = next(at for at, play in enumerate(cards) if play.seat == 2)
    cards[at] = replace(cards[at], success=False, change=cost)
    board = replace(board, scene=replace(board.scene, earlier=tuple(cards), plays=()))
    assert (board.hero_name(2) in turnabout(board, won=False)) == is_blamed


def test_a_hero_who_was_rolled_away_before_the_deal_is_not_in_the_cast():
    sitting = table("Ann", gm="Gina")
    sitting.move("Ann", {"type": "roll_hero"})
    take_hint(sitting)
    play_scene(sitting)
    assert "Super Ann" not in told(sitting)
