import pytest

from tableside.games.deeds.story.free_play import episode_of
from tests.games.deeds.story.evenings import fiction, play_scene, solo, take_hint


@pytest.mark.parametrize("adventure", ["", "final-demand", "low-water", "nick-of-time"])
@pytest.mark.parametrize("bots", [0, 1, 3, 5])
def test_at_most_five_of_the_first_hundred_lines_repeat(adventure, bots):
    sitting = solo(adventure, bots, seed=bots)
    while len(fiction(sitting)) < 100:
        play_scene(sitting)
    lines = fiction(sitting)[:100]
    for member in sitting.table.state.board.members:
        lines = [line.replace(member.hero.name, "Someone") for line in lines]
    assert len(set(lines)) >= 95


@pytest.mark.parametrize("seed", range(3))
def test_a_villain_returns_for_four_scenes_that_each_recall_the_last(seed):
    sitting = solo(bots=1, seed=seed, difficulty="hard")
    scenes = [play_scene(sitting) for _ in range(5)]
    villains, episodes = zip(*(episode_of(scene.framing.goal) for scene in scenes), strict=True)
    assert [villain is villains[0] for villain in villains] == [True] * 4 + [False]
    for last, episode in zip(scenes[:3], episodes[1:4], strict=True):
        recalled = episode.after_win if last.outcome == "won" else episode.after_loss
        assert f"{recalled} {episode.opening}" in fiction(sitting)


def test_ending_the_session_after_next_scene_puts_that_scene_off():
    play_scene(sitting := solo())
    sitting.move("Ann", {"type": "ready"})
    dealt = sitting.table.state.board.scene.framing
    sitting.move("Ann", {"type": "end_session"})
    assert sitting.table.state.board.scene.outcome == "abandoned"
    assert dealt.failure not in fiction(sitting)
    again = play_scene(sitting).framing
    assert (again.goal, again.mood) == (dealt.goal, dealt.mood)


def test_each_card_is_told_as_a_deed_of_this_problem_with_its_result_and_its_trait():
    take_hint(sitting := solo("low-water"))
    traits = 0
    while (board := sitting.table.state.board).live:
        deeds = sitting.view("Ann").view.problem.deeds
        said = [passage.narration for passage in sitting.table.story if passage.narration]
        for play, line in zip(board.scene.plays, said[-3:], strict=True):
            hero = board.hero(play.seat)
            deed = next(deed for deed in deeds if deed.does in line)
            assert hero.name in line and line.endswith(deed.good if play.success else deed.bad)
            if play.trait not in (None, "identity"):
                traits += 1
                assert hero.trait(play.trait).name in line
        take_hint(sitting)
    assert traits


def test_a_person_has_the_last_card_of_every_round():
    scene = play_scene(solo("nick-of-time"))
    assert [play.seat for play in scene.played[3::4]] == [1] * 5


def test_the_last_card_settles_a_round_that_is_split():
    split = set()
    for seed in range(6):
        take_hint(sitting := solo("final-demand", bots=1, seed=seed))
        while sitting.table.state.board.live:
            shown = sitting.view("Ann").view.problem
            scene = sitting.table.state.plot.adventure.scenes[0]
            problem = next(each for each in scene.problems if each.text == shown.text)
            played = len(sitting.table.state.board.scene.played)
            take_hint(sitting)
            bot, ann = sitting.table.state.board.scene.played[played - 1 : played + 1]
            assert (problem.success if ann.success else problem.failure) in fiction(sitting)
            split.add((bot.success, ann.success))
    assert {(True, False), (False, True)} <= split
