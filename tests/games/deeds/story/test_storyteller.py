import pytest

from tableside.games.deeds.story.free_play import episode_of
from tests.games.deeds.story.evenings import fiction, play_scene, solo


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


def test_a_person_has_the_last_card_of_every_round():
    scene = play_scene(solo("nick-of-time"))
    assert [play.seat for play in scene.played[3::4]] == [1] * 5
