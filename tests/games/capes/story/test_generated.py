"""Adventures that are put together from the game's parts."""

import re

from tableside.games.capes.game import GAME
from tableside.kit import replace
from tableside.kit.story import Campaign, generate
from tableside.kit.story.checking import leaves
from tests.games.capes.playing import character
from tests.games.capes.story.evenings import fiction, play_to_the_end, play_until, solo


def test_the_parts_make_sound_adventures():
    for turn in range(12):
        assert generate(GAME.parts(), Campaign(), turn).faults() == []


def test_ten_running_have_no_scheme_twice_and_two_running_share_few_sentences():
    campaign, schemes, last = Campaign(), set(), set()
    for turn in range(10):
        adventure = generate(GAME.parts(), campaign, turn)
        campaign = replace(campaign, parts=campaign.parts + adventure.parts)
        text = " ".join(text for _, _, text in leaves(adventure) if text.endswith((".", "”")))
        sentences = set(re.split(r"(?<=[.?!]) ", text))
        assert len(sentences & last) <= len(sentences) / 4
        schemes, last = schemes | {adventure.name}, sentences
    assert len(schemes) == 10


def test_a_table_with_bots_is_led_into_an_adventure_about_its_own_character():
    sitting = solo(bots=2)
    gale = character("Gale") | {"ties": {"dear": "Old Tam", "pronouns": "she"}}
    sitting.move("Ann", {"type": "create", "character": gale})
    play_to_the_end(sitting)
    told, state = " ".join(fiction(sitting)), sitting.table.state
    assert (state.plot.key, state.played_by[1]) == ("generated", 1)
    assert "Gale" in told and "Old Tam" in told
    assert [word for word in ("Lamplighter", "Robin", "{") if word in told] == []


def test_the_hero_whom_you_first_played_leads_the_next_adventure_and_is_your_usual_part():
    play_to_the_end(sitting := solo("lost-property", bots=1))
    sitting.request("Ann", "start_adventure", key="generated")
    state = play_until(sitting, lambda s: s.scene and s.scene.roles_of(1)).table.state
    (role,) = state.scene.roles_of(1)
    assert state.plot.star.name == state.cast[role.character].name == "Night Bus"


def test_a_bystander_whom_you_first_played_comes_along_and_does_not_lead():
    sitting = play_until(solo("lost-property", bots=1), lambda s: s.scene)
    pip = next(n for n, each in sitting.table.state.cast.items() if each.name == "Pip")
    sitting.move("Ann", {"type": "bring", "character": pip})
    play_to_the_end(sitting)
    sitting.request("Ann", "start_adventure", key="generated")
    offered = play_until(sitting, lambda s: s.scene).view("Ann").choices[0]
    assert (offered.text, offered.takes) == ("Pip", "Your own character")
    play_to_the_end(sitting)
    state = sitting.table.state
    assert state.played_by[pip] == 1
    assert state.plot.star.name == "Lamplighter"


def test_a_scene_that_a_vote_cuts_short_still_tells_what_the_next_builds_on():
    sitting = solo("generated", bots=1)
    for _ in range(2):
        state = play_until(sitting, lambda s: s.scene and s.scene.conflicts).table.state
        sitting.move("Ann", {"type": "vote", "motion": "end"})
    gap = state.plot.adventure.scenes[state.plot.scene]
    assert gap.lost.echoes[0].text[-30:] in " ".join(fiction(sitting))
