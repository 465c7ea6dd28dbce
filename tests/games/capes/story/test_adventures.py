import re
from pathlib import Path

import pytest

from tableside.games.adventures import adventures_of, read_adventure
from tableside.games.capes.game import GAME
from tableside.kit.refusal import Faults
from tableside.paper.chronicle import chronicle
from tableside.table.compose import FEATURES
from tableside.table.core.entries import encode
from tableside.table.features.advice.hints import hint
from tableside.table.features.past.logs import Log
from tests.games.capes.playing import character
from tests.games.capes.story.evenings import (
    fiction,
    passages,
    play_to_the_end,
    play_until,
    repeats,
    solo,
)
from tests.support.sitting import Sitting

ADVENTURES = adventures_of(GAME)
MANUAL = (Path(__file__).parents[4] / "docs/capes.md").read_text("utf-8")
EXAMPLE = re.findall(r"(?s)```toml\n(.*?)```", MANUAL.partition("## Adventures")[2])[0]


@pytest.fixture(scope="module", params=ADVENTURES)
def evening(request):
    play_to_the_end(sitting := solo(request.param))
    return sitting


def test_hints_lead_through_four_scenes_to_an_ending(evening):
    plot = evening.table.state.plot
    assert plot.scenes_played == 4
    assert evening.table.state.code[-len(plot.adventure.code) :] == plot.adventure.code
    assert plot.ending.name in [each.name for each in plot.adventure.endings]


def test_an_evening_fills_every_slot_and_hardly_repeats_itself(evening):
    assert len(fiction(evening)) > 40
    assert [line for line in fiction(evening) if "{" in line] == []
    assert repeats(evening) <= 5


def test_the_hero_and_the_villain_both_act(evening):
    for role in evening.table.state.plot.adventure.cast[:2]:
        assert sum(line.startswith(role.name) for line in fiction(evening)) >= 5, role.name


def test_each_conflict_is_told_to_end_one_way_and_once(evening):
    plot, told = evening.table.state.plot, " ".join(fiction(evening))
    played = [each for each in plot.adventure.scenes if f"played:{each.key}" in plot.facts]
    for conflict in (each for scene in played for each in scene.conflicts if not each.when):
        ways = [way.text for way in (conflict.blue, conflict.red) if not way.forbidden]
        assert sum(told.count(max(re.split(r"{\w+}", way), key=len)) for way in ways) == 1


@pytest.mark.parametrize("key", ADVENTURES)
@pytest.mark.parametrize("bots", [1, 4])
def test_smaller_and_larger_tables_reach_an_ending_too(key, bots):
    assert play_to_the_end(solo(key, bots, seed=bots))


@pytest.mark.parametrize("pick", ["random", "last"])
@pytest.mark.parametrize(("people", "bots"), [(1, 1), (1, 2), (2, 1), (3, 0), (4, 0)])
def test_any_offered_choices_reach_an_ending_in_few_taps(people, bots, pick):
    sitting = Sitting("capes", seed=57, bots=0, standing_orders=True)
    for name in ("Bo", "Cy", "Di")[: people - 1]:
        sitting.join(name)
        sitting.send(name, request={"type": "standing_orders", "on": True})
    for _ in range(bots):
        sitting.send("Ann", request={"type": "add_bot"})
    sitting.send("Ann", request={"type": "start_adventure", "key": "lost-property"})
    for _ in range(55 * people):
        if sitting.table.state.plot.ending:
            return
        view = sitting.view(name := sitting.due()[0])
        moves = [choice.move for choice in view.choices] or view.moves[:1]
        sitting.move(name, sitting.chance.pick(moves) if pick == "random" else moves[-1])
    pytest.fail("There is no ending yet.")


def test_a_resolution_is_a_paragraph_of_its_own(evening):
    log = Log(evening.table.id, "capes", FEATURES, [encode(entry) for entry in evening.entries])
    paragraphs = chronicle(log, "markdown", mechanics=False).splitlines()
    first = evening.table.state.plot.adventure.scenes[0].conflicts[0]
    ways = [way for way in (first.blue, first.red) if not way.forbidden]
    starts = tuple(each.text[:12] for way in ways for each in (way, *way.outcomes))
    assert any(paragraph.startswith(starts) for paragraph in paragraphs)


def test_the_first_adventure_teaches_no_rule_twice():
    assert next(iter(ADVENTURES)) == "lost-property"
    play_to_the_end(sitting := solo("lost-property"))
    lines = [line for passage in passages(sitting) for line in passage.lines]
    taught = [line.text for line in lines if line.tone == "lesson"]
    assert taught[0].startswith("Pick who you play.")
    assert len(taught) == len(set(taught)) >= 6


@pytest.mark.parametrize("key", ADVENTURES)
def test_a_lone_player_is_mostly_asked_real_questions(key):
    sitting, asked = solo(key, bots=1), []
    while not sitting.table.state.plot.ending:
        choices = sitting.view("Ann").choices
        asked.append(len(choices) > 1 and any(_is_written(choice.move) for choice in choices))
        sitting.move("Ann", hint(sitting.table, sitting.person("Ann")).move)
    assert sum(asked) >= max(12, len(asked) / 2)


def _is_written(move):
    return getattr(move, "deed", None) or getattr(move, "outcome", None)


@pytest.mark.parametrize("key", ADVENTURES)
def test_a_players_own_character_takes_the_lead_part(key):
    ending = _ending_with_gale(key, after_scenes=0)
    assert "Gale" in ending
    assert not re.search("without Gale|Night Bus|Rivet|Baron|Cataclysm", ending)


def test_an_ending_names_a_character_who_came_too_late_for_a_part():
    assert "the part that Gale played" in _ending_with_gale("nemesis-wanted", after_scenes=1)


def _ending_with_gale(key, after_scenes):
    sitting = play_until(
        solo(key, bots=1), lambda state: state.scene and state.plot.scenes_played == after_scenes
    )
    gale = character("Gale") | {"look": "villain" if key == "nemesis-wanted" else "hero"}
    sitting.move("Ann", {"type": "create", "character": gale, "bring": True})
    play_to_the_end(sitting)
    return " ".join(line.text for line in passages(sitting)[-1].lines)


def test_the_second_scene_follows_from_who_got_the_key():
    seen = set()
    for seed in range(30):
        sitting = play_until(
            solo("load-bearing", seed=seed),
            lambda state: state.plot.scene_title not in ("", "Keystone Day"),
        )
        is_melted = any("melts the key" in line for line in fiction(sitting))
        seen.add((is_melted, sitting.table.state.plot.scene_title))
        if len(seen) > 1:
            break
    assert seen == {(True, "The house on Gull Lane"), (False, "Number Three sluice")}


def test_the_example_in_the_manual_loads():
    assert read_adventure(GAME, EXAMPLE.encode()).role("tock").is_foe


@pytest.mark.parametrize(
    ("old", "new", "place"),
    [
        ('by = "owl"', 'by = "owlet"', "scenes[1].conflicts[1].by"),
        ('"lets the', '"Lets the', "scenes[1].conflicts[1].red.tries[1]"),
        ("opponent = true", 'opponent = true\npersona = "Clock"', "cast[2].persona"),
    ],
)
def test_a_slip_in_a_file_is_named_with_its_place(old, new, place):
    with pytest.raises(Faults, match=re.escape(place)):
        read_adventure(GAME, EXAMPLE.replace(old, new).encode())


def test_after_an_ending_a_drive_can_rise_and_then_nothing_more_is_asked():
    play_to_the_end(sitting := solo("lost-property", bots=1))
    was = GAME.own_character(GAME.view(sitting.table.state, 1))
    same, rise, *_ = sitting.view("Ann").choices
    sitting.move("Ann", rise.move)
    now = GAME.own_character(GAME.view(sitting.table.state, 1))
    assert max(now.drives, key=lambda drive: drive.rank).name == rise.move.drive
    assert (now.total_debt, now.faults(), same.move.drive) == (was.total_debt, [], None)
    assert not sitting.view("Ann").choices
    sitting.move("Ann", GAME.bring(was))
    assert GAME.own_character(GAME.view(sitting.table.state, 1)) == was


def test_a_win_is_good_news_only_if_a_person_was_on_that_side():
    play_to_the_end(sitting := solo("lost-property", bots=1))
    lines = [line for passage in passages(sitting) for line in passage.lines]
    wins = {(x.moment, x.tone) for x in lines if x.moment.endswith("wins!")}
    assert wins == {("Night Bus wins!", "good"), ("Madam Mizzle wins!", "bad")}
