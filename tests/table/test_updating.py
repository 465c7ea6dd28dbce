import re

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from tableside.checks.sitting import Sitting
from tableside.games.adventures import read_adventure
from tableside.kit import Malformed, Refusal
from tableside.kit.files import write_document
from tableside.kit.story.events import AdventureUpdated
from tableside.kit.text import fold
from tableside.lab.playtests import party_of, playtest
from tableside.lab.reports import simulation_report
from tableside.lab.runs import experiment
from tableside.lab.simulation import simulate
from tableside.paper.chronicle import chronicle
from tableside.paper.tale import tale_of
from tableside.table.compose import FEATURES
from tableside.table.core import snapshots
from tableside.table.core.entries import encode
from tableside.table.core.state import empty_table
from tableside.table.features.adventures.owning import Adventures
from tableside.table.features.adventures.updating import obstacles
from tableside.table.features.archives.redaction import Redactor
from tableside.table.features.notebook.meeting import met_as
from tableside.table.features.past.logs import Log
from tableside.table.features.take_backs.feature import _undone_moves
from tests.support.adventures import sample

FIELDS = {"deeds": "problems", "capes": "conflicts", "bastard": "challenges"}
pytestmark = pytest.mark.parametrize("game", FIELDS)


def seated(game, **wish):
    return Sitting(game, bots=1, adventure_text=write_document(game, sample(game)), **wish)


def until(sitting, is_there):
    for _ in sitting.play_on(2000, boldness=0):
        if is_there(sitting.table.state):
            return sitting.table.state
    raise AssertionError("never got there")


def in_hand(sitting):
    scene_problems = sitting.game.storyteller.scene_problems
    state = until(sitting, lambda s: s.plot.scenes_played and list(scene_problems.in_hand(s)))
    return state.plot, next(iter(scene_problems.in_hand(state)))


def update(sitting, adventure, by="Ann"):
    text = write_document(sitting.game.key, adventure)
    return sitting.send(by, request={"type": "update_adventure", "text": text})


def told_whole(sitting):
    bodies = [encode(entry) for entry in sitting.entries]
    return chronicle(Log(sitting.table.id, sitting.game.key, FEATURES, bodies), "markdown")


def with_problems(adventure, at, game, problems):
    scenes = list(adventure.scenes)
    scenes[at] = replace(scenes[at], **{FIELDS[game]: tuple(problems)})
    return replace(adventure, scenes=tuple(scenes))


def test_a_reordered_and_renamed_adventure_keeps_its_place_mid_scene(game):
    sitting = seated(game)
    plot, at = in_hand(sitting)
    old, asked = plot.adventure, sitting.view("Ann").question
    problems = getattr(old.scenes[plot.scene], FIELDS[game])
    extra = replace(problems[at], text="Something new happens.")
    if game == "capes":
        way = type(extra.blue)("It passes.")
        by, when = problems[-1].by, problems[-1].when
        extra = type(extra)(text=extra.text, by=by, when=when, blue=way, red=way, later=True)
    extra = replace(extra, name="Novelty") if game == "bastard" else extra
    new = with_problems(old, plot.scene, game, [extra, *problems])
    if game != "bastard":  # Only a Skipper can go back for one.
        assert "would not come up" in obstacles(sitting.table, 1, new)[-1]
    if game == "deeds":  # One that waits for a mood has no place in the order.
        waiting = type(extra)(text=extra.text, mood="calm")
        new = with_problems(old, plot.scene, game, [waiting, *problems])
    if game == "capes":
        new = with_problems(old, plot.scene, game, [*problems, extra])
        beside = [*problems[: at + 1], replace(extra, later=False), *problems[at + 1 :]]
        (reason,) = obstacles(sitting.table, 1, with_problems(old, plot.scene, game, beside))
        assert "would not come up" in reason
    new = replace(new, scenes=new.scenes[::-1])
    key = old.scenes[0].key
    text = write_document(game, new).replace(f'key = "{key}"\ntitle', 'key = "anew"\ntitle')
    for kind in ("played", "won", "lost"):
        text = text.replace(f"{kind}:{key}", f"{kind}:anew")
    update(sitting, read_adventure(sitting.game, text))
    state = sitting.table.state
    assert state.plot.scene == len(old.scenes) - 1 - plot.scene
    assert at + (game != "capes") in sitting.game.storyteller.scene_problems.in_hand(state)
    assert "played:anew" in state.plot.facts
    assert sitting.view("Ann").question == asked
    sitting.send("Ann", request={"type": "take_back"})
    assert sitting.table.state.plot.adventure == old
    update(sitting, read_adventure(sitting.game, text))
    road = until(sitting, lambda s: s.plot.ending).plot.road
    assert len(road) == len({stop.title for stop in road})


def test_a_question_cannot_change_under_a_players_hand(game):
    sitting = seated(game)
    plot, at = in_hand(sitting)
    problems = list(getattr(plot.adventure.scenes[plot.scene], FIELDS[game]))
    problems[at] = replace(problems[at], text="Something else entirely.")
    new = with_problems(plot.adventure, plot.scene, game, problems)
    (reason,) = obstacles(sitting.table, 1, new)
    assert "is being answered" in reason
    with pytest.raises(Refusal) as refusal:
        update(sitting, new)
    assert str(refusal.value) == reason
    shorter = replace(plot.adventure, scenes=plot.adventure.scenes[1:])
    assert "has been played" in obstacles(sitting.table, 1, shorter)[0]
    sitting.join("Bo", "watcher")
    with pytest.raises(Refusal, match="Only whoever runs"):
        update(sitting, new, "Bo")


def test_leads_are_worked_out_again_and_a_gms_update_is_sealed(game):
    sitting = Sitting.of_people(game, 2, adventure=sample(game).name)
    old = until(sitting, lambda s: s.plot.scenes_played and s.plot.leads).plot.adventure
    stuck = replace(old, scenes=old.scenes[:1])
    assert "No scene and no ending" in obstacles(sitting.table, 1, stuck)[0]
    scenes = tuple(replace(x, lead=f"Now: {x.lead}", notes="Hush.") for x in old.scenes)
    entry = update(sitting, replace(old, scenes=scenes), sitting.table.roster.name(1))
    assert all(lead.text.startswith("Now: ") for lead in sitting.table.state.plot.leads)
    if sitting.game.gm_title:
        redactor = Redactor(sitting.table, sitting.person("Ann"), lambda: iter(sitting.entries))
        list(redactor.prepare())
        (event,) = (x for x in redactor(entry).game if isinstance(x, AdventureUpdated))
        assert event.adventure.is_outline
        assert len(event.adventure.scenes) == 1


def test_a_renamed_fact_is_recognised_from_the_file_alone(game):
    sitting = seated(game)
    plot = until(sitting, lambda s: any(map(str.isalpha, s.plot.facts))).plot
    fact = next(filter(str.isalpha, plot.facts))
    spelled = next(x for x in plot.adventure.known_facts() if fold(x) == fact)
    name = re.compile(rf"(?<![\w:-]){re.escape(spelled)}(?![\w:-])")

    def renamed(value, field=""):
        if isinstance(value, dict):
            return {k: renamed(v, k) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return [renamed(each, field) for each in value]
        return name.sub("zest", value) if field in ("when", "sets") else value

    update(sitting, convert(renamed(to_builtins(plot.adventure)), type(plot.adventure)))
    assert set(sitting.table.state.plot.facts) & {fact, "zest"} == {"zest"}


def test_an_update_is_stored_and_told_again(game):
    sitting = seated(game)
    plot, _ = in_hand(sitting)
    scenes = tuple(
        replace(x, opening="Rewritten.", title=f"{x.title} II") for x in plot.adventure.scenes
    )
    update(sitting, replace(plot.adventure, scenes=scenes))
    until(sitting, lambda s: s.plot.scenes_played > plot.scenes_played)
    told = told_whole(sitting)
    assert "The adventure has been updated" in told
    assert f"{scenes[0].title}" not in told
    assert "Rewritten" not in told.partition("has been updated")[0]


def test_an_update_survives_a_snapshot_and_can_be_taken_back_after_it(game):
    sitting = seated(game)
    plot, _ = in_hand(sitting)
    new = replace(plot.adventure, scenes=plot.adventure.scenes[::-1])
    update(sitting, new)
    empty = empty_table(sitting.table.id, sitting.game, FEATURES)
    loaded, _ = snapshots.unpack(empty, snapshots.pack(sitting.table)[1])
    assert (loaded, loaded.state.plot.adventure) == (sitting.table, new)
    sitting.table = loaded
    sitting.send("Ann", request={"type": "take_back"})
    assert sitting.table.state.plot == plot


def test_a_take_back_that_reaches_past_an_update_says_so(game):
    sitting = seated(game)
    plot, _ = in_hand(sitting)
    until(sitting, lambda _: any(step.by for step in sitting.table.steps[-3:]))
    to = next(step.seq for step in reversed(sitting.table.steps) if step.by)
    update(sitting, replace(plot.adventure, scenes=plot.adventure.scenes[::-1]))
    before = sitting.table
    sitting.send("Ann", request={"type": "take_back", "to": to})
    assert sitting.table.state.plot.adventure == plot.adventure
    assert _undone_moves(before, to).endswith("including the update to the adventure")


def test_the_labs_report_opens_with_the_finding(game):
    plan = experiment(game, None, 1, {}, {"adventure": sample(game)})
    summary = simulation_report(plan, simulate([plan], 1)[0]).summary
    assert summary.partition("\n")[0].endswith("never came in 1 play.")


def test_a_table_starts_from_any_scene(game):
    adventure = sample(game)
    last, won = adventure.scenes[-1], f"won:{adventure.scenes[0].key}"
    plot = until(seated(game, scene=last.key, facts=[won]), lambda s: s.plot.ending).plot
    assert plot.road[0].title == last.title
    assert adventure.scenes[0].title not in [stop.title for stop in plot.road]
    with pytest.raises(Malformed, match="nothing in this adventure sets"):
        seated(game, facts=["moonshine"])


def test_a_playtest_counts_every_step_for_this_party(game):
    sitting = seated(game)
    plot, _ = in_hand(sitting)
    party = party_of(sitting.game, sitting.table.state)
    assert party or game == "capes"
    part, whole = playtest(game, write_document(game, plot.adventure), party, plays=6)
    assert (part.plays, whole.plays, sum(whole.endings), whole.scenes[0].reached) == (5, 6, 6, 6)
    assert any(0 < each.won < each.reached for scene in whole.scenes for each in scene.problems)
    assert whole.sentence.startswith("The hardest step is")
    for ending, times in zip(plot.adventure.endings, whole.endings, strict=True):
        assert times or ending.name in whole.sentence


def test_someone_who_is_renamed_is_one_person_in_the_chronicle_and_the_notebook(game):
    sitting = seated(game)
    plot = until(sitting, lambda s: s.plot.met and s.plot.scene is None and s.plot.leads).plot
    was = plot.met[-1]
    cast = [replace(x, name="Crust") if x.key == was.key else x for x in plot.adventure.cast]
    update(sitting, replace(plot.adventure, cast=tuple(cast)))
    log = Log(sitting.table.id, game, FEATURES, list(map(encode, sitting.entries)))
    (part,) = (x for x in tale_of(log, False).cast if x.name in (was.name, "Crust"))
    assert part.name == "Crust"
    assert f"{was.name} is now called Crust." == sitting.table.story[-1].lines[-1].text
    assert part.about.startswith(f"Once called {was.name}.")
    assert met_as(sitting.table, was.name) == met_as(sitting.table, "Crust")
    assert "Crust" in [each.name for each in Adventures.of(sitting.table).met]
    cast = [replace(x, name="Crumb") if x.key == was.key else x for x in cast]
    update(sitting, replace(plot.adventure, cast=tuple(cast)))
    assert {met_as(sitting.table, name).name for name in (was.name, "Crust")} == {"Crumb"}


def test_a_renamed_adventure_has_its_new_name_in_the_chronicle(game):
    sitting = seated(game)
    plot, _ = in_hand(sitting)
    update(sitting, replace(plot.adventure, name="Rye and Ruin"))
    assert told_whole(sitting).startswith("# Rye and Ruin")
    sitting.send("Ann", request={"type": "take_back"})
    assert told_whole(sitting).startswith(f"# {plot.title}")


def test_a_played_problem_cannot_be_swapped_for_another(game):
    sitting = seated(game)
    scene_problems = sitting.game.storyteller.scene_problems

    def played(state):
        return set(scene_problems.reached(state)) - set(scene_problems.in_hand(state))

    state = until(sitting, lambda s: s.plot.scene is not None and played(s))
    plot, at = state.plot, min(played(state))
    problems = list(scene_problems.problems(plot.adventure.scenes[plot.scene]))
    was, more = problems[at], {}
    if game == "capes":
        more = {"blue": type(was.blue)("Buzz."), "red": type(was.blue)("Hum."), "by": was.by}
    problems[at] = type(was)(text="Wasps!", **more)
    new = with_problems(plot.adventure, plot.scene, game, problems)
    assert "has been played in this scene" in obstacles(sitting.table, 1, new)[0]
