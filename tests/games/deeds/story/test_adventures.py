import pytest

from tableside.games.adventures import adventure_file, adventures_of, read_adventure
from tableside.games.deeds.game import GAME
from tableside.kit.refusal import Faults
from tests.games.deeds.story.evenings import fiction, play_scene, play_to_the_end, solo, take_hint
from tests.support.sitting import Sitting

ADVENTURES = adventures_of(GAME)
SQUARE = ADVENTURES["final-demand"].scenes[0]


def test_the_first_of_three_adventures_teaches_each_rule_once():
    assert list(ADVENTURES) == ["final-demand", "low-water", "nick-of-time"]
    play_to_the_end(sitting := solo("final-demand"))
    lines = [line for passage in sitting.table.story for line in passage.lines]
    taught = [line.text for line in lines if line.tone == "lesson"]
    assert sorted(taught) == sorted(each.text for each in ADVENTURES["final-demand"].lessons)


@pytest.mark.parametrize("key", ADVENTURES)
def test_every_problem_has_its_own_consequences_and_a_deed_for_four_heroes(key):
    for scene in ADVENTURES[key].scenes:
        assert len(scene.problems) == 5
        for problem in scene.problems:
            assert problem.text.endswith("?") and problem.success and problem.failure
            assert len(problem.deeds) == 4


@pytest.mark.parametrize("key", ADVENTURES)
@pytest.mark.parametrize("bots", range(6))
def test_hints_lead_one_to_six_heroes_through_four_scenes_to_an_ending(key, bots):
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


@pytest.mark.parametrize(("words", "written"), [("", 1), ("A goat gets loose. What now?", 0)])
def test_bots_get_the_written_problem_unless_the_gm_poses_another(words, written):
    take_hint(sitting := running())
    sitting.move("Gina", {"type": "turn_mood"}, narration=words)
    told = " ".join(fiction(sitting))
    assert sum(problem.text in told for problem in SQUARE.problems) == written
    assert any(deed.does in told for each in SQUARE.problems for deed in each.deeds) == written


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('mood = "calm"\nplace', 'mood = "heroic"\nplace', "needs 3 heroic problems, not 0"),
        ('mood = "calm"\nplace', 'extras = ["calm"]\nplace', "name two moods, or none"),
        ("The sun goes in.", "{Trait} goes in.", "“{trait}” is filled in only in lines"),
    ],
)
def test_a_fault_in_a_scene_is_named_with_its_place(old, new, fault):
    text = adventure_file(GAME, "final-demand").read_text("utf-8").replace(old, new, 1)
    with pytest.raises(Faults) as found:
        read_adventure(GAME, text.encode())
    assert "scenes[1]." in str(found.value) and fault in str(found.value)


def test_nobody_is_asked_for_a_lead_before_there_is_a_hero():
    sitting = Sitting("deeds", "Gina", adventure="final-demand")
    assert GAME.waiting_on(sitting.table.state) == []
