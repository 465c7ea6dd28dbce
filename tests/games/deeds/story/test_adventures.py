import pytest

from tableside.games.adventures import adventures_of
from tableside.games.deeds.game import GAME
from tests.games.deeds.story.evenings import fiction, play_scene, play_to_the_end, solo, take_hint
from tests.support.sitting import Sitting

ADVENTURES = adventures_of(GAME)
SQUARE = ADVENTURES["final-demand"].scenes[0]


def test_the_first_of_three_adventures_teaches_each_rule_once():
    assert list(ADVENTURES) == ["final-demand", "low-water", "nick-of-time"]
    play_to_the_end(sitting := solo("final-demand"))
    lines = [line for passage in sitting.table.story for line in passage.lines]
    taught = [line.text for line in lines if line.tone == "lesson"]
    lessons = [each.text for each in ADVENTURES["final-demand"].lessons]
    assert sorted(taught) == sorted(lessons)
    first_card = next(at for at, line in enumerate(lines) if line.card)
    assert set(lessons[:2]) <= {line.text for line in lines[:first_card]}


@pytest.mark.parametrize("key", ADVENTURES)
@pytest.mark.parametrize("bots", [0, 2])
def test_hints_lead_through_four_scenes_to_an_ending(key, bots):
    play_to_the_end(sitting := solo(key, bots, seed=bots))
    assert sitting.table.state.plot.scenes_played == 4
    assert [line for line in fiction(sitting) if "{" in line] == []


def test_hints_lead_a_gm_and_two_players_to_an_ending():
    assert play_to_the_end(Sitting.of_people("deeds", 2, adventure="low-water"))


@pytest.mark.parametrize("key", ADVENTURES)
def test_every_ending_comes_about_in_play(key):
    unseen = {ending.name for ending in ADVENTURES[key].endings}
    for seed in range(100):
        # A bot's choice of lead is by lot. Four leads and twenty cards make an evening.
        sitting = solo(key, 0, seed, "hard").play(24, boldness=0)
        unseen.discard(sitting.table.state.plot.ending.name)
        if not unseen:
            break
    assert unseen == set()


@pytest.mark.parametrize(
    ("difficulty", "least", "most"), [("easy", 0.77, 0.93), ("fair", 0.6, 0.8), ("hard", 0.4, 0.6)]
)
def test_a_careful_party_wins_its_share_of_scenes(difficulty, least, most):
    sittings = [solo(key, seed % 2, seed, difficulty) for key in ADVENTURES for seed in range(10)]
    outcomes = [play_scene(sitting).outcome for sitting in sittings for _ in range(4)]
    assert least < outcomes.count("won") / len(outcomes) < most


def test_a_party_is_seldom_at_its_goal_after_two_rounds():
    early = 0
    for seed in range(20):
        scene = play_scene(solo("final-demand", seed=seed))
        early += sum(play.change for play in scene.played[:8]) >= scene.framing.target
    assert early <= 1


def test_a_scene_put_off_by_ending_the_session_is_still_to_play():
    play_scene(sitting := solo("final-demand"))
    sitting.move("Ann", {"type": "follow", "lead": 1})
    plot = sitting.table.state.plot
    sitting.move("Ann", {"type": "end_session"})
    assert (sitting.table.state.plot, sitting.table.state.board.live) == (plot, None)
    assert play_scene(sitting).framing.title == "Pending"
    assert play_to_the_end(sitting)


def running(bots=2):
    """Gina runs Final Demand, and has its first scene ready."""
    sitting = Sitting("deeds", "Gina", role="gm", bots=bots, adventure="final-demand")
    sitting.move("Gina", {"type": "follow", "lead": 0})
    return sitting


def test_a_gm_plays_a_scene_of_their_own_and_the_prepared_one_waits():
    sitting = running()
    sitting.move("Gina", {"type": "frame", "goal": "Get the cat down", "aside": True})
    play_scene(sitting)
    assert sitting.table.state.plot.scenes_played == 0
    assert play_scene(sitting).framing.goal == SQUARE.goal
    assert sitting.table.state.plot.scenes_played == 1


def test_a_gm_changes_the_prepared_scene_and_its_result_still_counts():
    sitting = running()
    sitting.move("Gina", {"type": "frame", "goal": "Look up", "mood": "heroic", "target": -80})
    play_scene(sitting)
    assert SQUARE.won.text in fiction(sitting)


def test_a_gm_framing_the_prepared_scene_reads_its_outcomes():
    sitting = running()
    view = GAME.view(sitting.table.state, 0)
    assert GAME.sheets["framing"](view).outcomes == [SQUARE.won.text, SQUARE.lost.text]
    assert GAME.sheets["own_scene"](view).outcomes == ["", ""]


def test_the_stakes_keep_the_aim_of_an_adventures_scene_in_sight():
    sitting = running()
    sitting.move("Gina", {"type": "frame", "goal": "Look up"})
    assert GAME.turn_panels(GAME.view(sitting.table.state, 1))["stakes"].aim == "Look up"


def test_a_scenes_result_leaves_the_stakes_when_the_next_is_chosen():
    play_scene(sitting := running())
    assert GAME.turn_panels(GAME.view(sitting.table.state, 0))["stakes"].outcome
    sitting.move("Gina", {"type": "follow", "lead": 1})
    assert GAME.turn_panels(GAME.view(sitting.table.state, 0))["stakes"] is None


def test_a_moods_lesson_is_for_its_own_round_and_waits_for_the_first_lessons():
    play_to_the_end(sitting := solo("final-demand"))
    cues, taught = [], 0
    for line in (line for passage in sitting.table.story for line in passage.lines):
        cues += [line.text] * (line.tone == "cue")
        if line.tone == "lesson" and line.mark:
            taught += 1
            assert len(cues) > 2
            assert cues[-1].split()[3] in line.text
    assert taught == 4


def test_a_scene_with_no_opening_tells_its_goal_in_the_story():
    text = """game = "deeds"
    kind = "adventure"
    scenes = [{ title = "Steps", goal = "Climb the tower", won = "Up.", lost = "Down." }]"""
    sitting = Sitting("deeds", "Gina", role="gm", bots=1)
    sitting.request("Gina", "start_adventure", text=text)
    sitting.move("Gina", {"type": "follow", "lead": 0})
    assert fiction(sitting) == ["Your goal: Climb the tower."]


def test_a_groups_card_names_a_deed_that_has_no_label_without_repeating_the_hero():
    text = """game = "deeds"
    kind = "adventure"
    [[scenes]]
    title = "Steps"
    goal = "Climb"
    won = "Up."
    lost = "Down."
    problems = [{ text = "How?", deeds = [{ does = "takes the stairs" }] }]"""
    sitting = Sitting.of_people("deeds", 2)
    sitting.request("Gina", "start_adventure", text=text)
    for name in ("Ann", "Bo"):
        sitting.move(name, {"type": "roll_hero"})
    while not sitting.table.state.board.scene or not sitting.table.state.board.scene.plays:
        take_hint(sitting)
    (card,) = (line for each in sitting.table.story for line in each.lines if line.card)
    assert "(takes the stairs)" in card.text


def test_a_result_that_goes_against_the_told_rounds_is_led_up_to():
    turned = 0
    for seed in range(30):
        scene = play_scene(sitting := solo("final-demand", 3, seed, "hard"))
        won = scene.outcome == "won"
        is_against = sum(play.success == won for play in scene.played if play.seat == 1) <= 1
        told = fiction(sitting)
        before = told[told.index((SQUARE.won if won else SQUARE.lost).text) - 1]
        assert before.startswith(("Elsewhere, ", "It has been ")) == is_against
        turned += is_against
    assert turned >= 3


def test_nobody_is_asked_for_a_lead_before_there_is_a_hero():
    sitting = Sitting("deeds", "Gina", adventure="final-demand")
    assert GAME.waiting_on(sitting.table.state) == []
