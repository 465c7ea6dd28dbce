import re
from itertools import pairwise

from tableside.games.deeds.game import GAME
from tableside.kit import replace
from tableside.kit.story import Campaign, generate
from tableside.kit.story.checking import leaves
from tests.games.capes.story.evenings import passages
from tests.games.deeds.story.evenings import fiction, play_scene, play_to_the_end, solo


def sentences(adventure):
    texts = (text for _, path, text in leaves(adventure) if path[-1] in ("text", "good", "bad"))
    return {each for text in texts for each in re.split(r"(?<=[.?!]) ", text)}


def test_the_parts_make_sound_adventures_that_do_not_repeat():
    campaign, run = Campaign(), []
    for turn in range(12):
        run.append(generate(GAME.parts(), campaign, turn))
        campaign = replace(campaign, parts=campaign.parts + run[-1].parts)
        assert run[-1].faults() == []
    assert len({adventure.parts[0] for adventure in run[:10]}) == 10
    for last, this in pairwise(map(sentences, run)):
        assert len(last & this) <= len(this) / 4


def test_ready_alone_plays_a_generated_adventure_about_your_hero_and_then_another():
    sitting = solo(bots=1)
    ties = {"dear": "Gran", "dread": "geese", "pronouns": "she"}
    sitting.move("Ann", {"type": "set_ties", "ties": ties})
    while not sitting.table.state.plot.ending:
        sitting.move("Ann", {"type": "ready"})
        assert len(sitting.view("Ann").choices) >= 2
        play_scene(sitting)
    plot, told = sitting.table.state.plot, " ".join(fiction(sitting))
    assert (plot.key, plot.star.ties.dear, plot.scenes_played) == ("generated", "Gran", 4)
    assert not re.search(r"\{\w+\}", told)
    sitting.move("Ann", {"type": "ready"})
    assert sitting.table.state.plot.title not in ("", plot.title)


def test_an_ending_asks_for_one_change_which_can_wait():
    play_to_the_end(sitting := solo("final-demand", bots=1))
    *raises, later = sitting.view("Ann").choices
    assert (len(raises), later.text) == (3, "Decide later")
    sitting.move("Ann", {"type": "keep_change"})
    assert not sitting.view("Ann").choices
    sitting.move("Ann", {"type": "end_session"})
    sitting.move("Ann", raises[0].move)
    member = sitting.table.state.board.member(1)
    assert (member.hero.raises, member.changes) == (1, 0)


def test_ending_the_session_after_next_scene_puts_that_scene_off():
    play_scene(sitting := solo())
    sitting.move("Ann", {"type": "ready"})
    dealt = sitting.table.state.board.scene.framing
    sitting.move("Ann", {"type": "end_session"})
    assert sitting.table.state.board.scene.outcome == "abandoned"
    again = play_scene(sitting).framing
    assert (again.goal, again.mood) == (dealt.goal, dealt.mood)


def test_a_person_has_the_last_card_of_every_round():
    scene = play_scene(solo("nick-of-time"))
    assert [play.seat for play in scene.played[3::4]] == [1] * 5


def test_a_campaign_introduces_a_companion_and_the_leads_dear_one_once():
    sitting = solo(bots=1)
    sitting.move("Ann", {"type": "set_ties", "ties": {"dear": "Old Zed"}})
    while len(sitting.table.state.plot.campaign.chapters) < 2:
        sitting.move("Ann", {"type": "ready"})
        play_scene(sitting)
    told = [line.text for passage in passages(sitting) for line in passage.lines]
    assert sum(line.startswith("With you is") for line in told) == 1
    first, *later = (line for line in told if "Old Zed" in line)
    assert "cares deeply for Old Zed" in first
    assert not any("cares deeply for" in line for line in later)
