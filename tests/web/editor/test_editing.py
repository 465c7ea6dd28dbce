"""What edits do to a draft, and what a draft comes to."""

import pickle
from pathlib import Path

import msgspec
import pytest

from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of, generated
from tableside.games.bastard.story.heists import Heist
from tableside.kit import Refusal
from tableside.kit.files import fields_for, read_document, read_unchecked, write_document
from tableside.kit.reading import read
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tableside.web.features.editor import roads
from tableside.web.features.editor.drafts import MOST_UNDONE, Draft
from tableside.web.features.editor.edits import Set
from tableside.web.features.editor.shapes import shape_of
from tests.format2.test_tables import ADVENTURES, FILES
from tests.support.sitting import Sitting
from tests.web.editor.writer import Writer, one_scene

GAMES = ["deeds", "capes", "bastard"]
OURS = [(game, key) for game in GAMES for key in adventures_of(find_game(game))]


def retype(writer):
    """Send back every control's value, as the page would if each were touched."""
    tree = writer.tree
    for part in tree.parts:
        for name, slot in part.shape.slots.items():
            value = part.fields.get(name)
            if value in (None, "", []) or not slot.field.label:
                continue
            sent = {
                "text": lambda x: x, "tick": bool, "ticks": list, "selects": list,
                "number": str, "lines": "\n".join, "look": str.split,
                "select": lambda x: str(x).lower() if isinstance(x, bool) else str(x),
            }.get(slot.control)  # fmt: skip
            if sent:
                Set(at=f"{part.id}.{name}", value=sent(value), is_finished=True).make(
                    tree, iter(())
                )
    writer.draft.text = msgspec.json.encode(tree.root.fields)


@pytest.mark.parametrize(("game", "key"), OURS)
def test_each_of_ours_survives_a_round_trip(game, key):
    writer = Writer(game, text=adventure_file(find_game(game), key).read_text("utf-8"))
    retype(writer)
    assert writer.review.faults == []
    assert read_unchecked([writer.game.adventure_type], fields_for(game, writer.review.file)) == (
        adventures_of(writer.game)[key].settled()
    )


def test_the_files_of_the_last_release_survive_one():
    for game, key in ADVENTURES:
        writer = Writer("", text=FILES[f"{game}/{key}"])
        retype(writer)
        written = writer.game.editing.completed(
            read(writer.game.adventure_type, writer.tree.root.as_written())
        )
        assert (
            written
            == read_unchecked([type(written)], fields_for(game, FILES[f"{game}/{key}"])).settled()
        )


@pytest.mark.parametrize("game", GAMES)
def test_a_generated_one_survives_it(game):
    made = generated(find_game(game), 1)
    writer = Writer("", text=write_document(game, made))
    retype(writer)
    assert writer.adventure == made.settled()


def records_in(editing, kind, found):
    if kind not in found:
        found[kind] = shape = shape_of(editing, kind)
        for slot in shape.slots.values():
            if slot.record:
                records_in(editing, slot.record, found)
    return found


@pytest.mark.parametrize("game", [find_game(game) for game in GAMES])
def test_every_field_has_words_of_its_own(game):
    shapes = records_in(game.editing, game.adventure_type, {}).values()
    unnamed = [(x.noun, name) for x in shapes for name in x.slots if name not in x.form.fields]
    assert unnamed == []


def played(game, file, seed=1):
    sitting = Sitting(
        game, seed=seed, role="player", bots=1, adventure_text=file, difficulty="fair"
    )
    for _ in range(400):
        if plot_of(sitting.table.state).ending:
            return " ".join(line.text for passage in sitting.table.story for line in passage.lines)
        sitting.move("Ann", hint(sitting.table, 1).move)
    pytest.fail("It reached no ending.")


@pytest.mark.parametrize("game", GAMES)
def test_a_title_a_goal_and_two_outcomes_play_under_a_bot(game):
    writer = one_scene(game)
    assert writer.notes == []
    story = played(game, writer.review.file)
    assert ("You are up." in story) != ("You are down." in story)


@pytest.mark.parametrize("game", GAMES)
def test_a_branch_is_drawn_and_a_path_with_no_ending_is_named_in_words(game):
    writer = one_scene(game)
    villain = writer.add("0.cast", name="Mister Tock", opponent=True)
    writer.fill("1", cast=[writer.tree.part(villain).known_as])
    top = writer.lead_on("1", "won", title="The top")
    yard = writer.lead_on("1", "lost", title="The yard")
    end = writer.lead_on(top, "won", "endings", name="Dawn", text="It is over.")
    for scene, how in ((top, "lost"), (yard, "won")):
        writer.do("link", scene, how=how, value=end)
    nothing = "Nothing follows this. Lead it on to a scene or an ending."
    assert writer.notes == [(f"{yard}.lost", "text", nothing)]
    writer.do("link", yard, how="lost", value=end)
    assert writer.notes == []
    found = {(x.source, x.target, x.how) for x in roads.roads(writer.tree)}
    assert found == {
        ("1", top, "won"),
        ("1", yard, "lost"),
        (top, end, "played"),
        (yard, end, "played"),
    }
    assert "It is over." in played(game, writer.review.file)


def test_someone_who_is_named_after_they_have_gone_is_a_fault_where_it_is():
    writer = one_scene("deeds")
    writer.add("0.cast", name="Lefty")
    writer.pick("1.lost.sets", "Lefty leaves")
    later = writer.add("0.scenes", title="Later", opening="Lefty waves.")
    [(part, field, words)] = writer.notes
    assert (part, field) == (later, "opening")
    assert words.startswith("Lefty can be gone by then. Add the condition “Lefty is still here”")
    writer.fill(later, recalls=[writer.tree.listed("cast")[0].known_as])
    assert writer.notes == []


def test_a_new_name_reaches_every_text_once_it_is_finished():
    writer = one_scene("deeds")
    tom = writer.add("0.cast", name="Tom")
    writer.add("0.cast", name="Tom Hale")
    pail = writer.add("0.things", name="the pail")
    writer.fill("1", opening="The pail is Tom's. Tomorrow Tom Hale wants that pail.")
    for typed in ("To", "", "N", "Ned"):
        writer.do("set", f"{tom}.name", value=typed)
    assert writer.do("set", f"{tom}.name", value="Ned", is_finished=True).words
    writer.fill(pail, name="the bucket")
    opening = writer.adventure.scenes[0].opening
    assert opening == "The bucket is Ned's. Tomorrow Tom Hale wants that bucket."


def test_a_new_name_reaches_capitals_and_the_writer_is_told_of_a_surname():
    writer = one_scene("deeds")
    moth = writer.add("0.cast", name="Doctor Moth")
    writer.fill("1", opening="DOCTOR MOTH RULES, says the door. Moth's cape is on it.")
    words = writer.do("set", f"{moth}.name", value="Lady Lumen", is_finished=True).words
    assert writer.adventure.scenes[0].opening.startswith("LADY LUMEN RULES")
    assert "“Moth” is still in 1 text" in words and "Doctor" not in words


@pytest.mark.parametrize("game", GAMES)
def test_a_face_outlasts_new_names(game):
    writer = one_scene(game)
    tom = writer.add("0.cast", name="Tom")
    face = writer.adventure.cast[-1].figure.look
    for name in ("Rosa Flame", "Ned"):
        writer.fill(tom, name=name)
        assert writer.adventure.cast[-1].figure.look == face
    assert "Tom" not in writer.review.file


def test_a_version_is_known_however_its_defaults_were_spelled():
    game = find_game("bastard")
    adventure = next(iter(adventures_of(game).values()))
    draft, copied = Draft.of(game, adventure), pickle.loads(pickle.dumps(adventure))
    assert draft.has_been(copied)
    assert not draft.has_been(msgspec.structs.replace(copied, pitch="Another"))


def test_a_fact_may_be_any_words_and_is_renamed_everywhere():
    writer = one_scene("deeds")
    writer.do("pick", "1.lost.sets", value="not rain or shine = 2", is_new=True)
    echo = writer.add("1.lost.echoes", text="It drips.")
    writer.pick(f"{echo}.when", "“not rain or shine 2” is true")
    writer.do("rename_fact", "not rain or shine 2", value="the roof leaks")
    lost = writer.adventure.scenes[0].lost
    assert (lost.sets, lost.echoes[0].when) == (("the roof leaks",), ("the roof leaks",))


def heist():
    writer = one_scene("bastard")
    choice = writer.add("1.challenges", name="The way in", kind="choice")
    options = [writer.add(f"{choice}.options", name=name) for name in ("Roof or drain", "Door")]
    door = writer.add("1.challenges", name="Vault door", vital=True)
    return writer, options, door


def test_an_option_with_or_in_its_name_is_branched_on_and_a_challenge_is_renamed():
    writer, options, door = heist()
    writer.pick(f"{door}.when", "they chose “Roof or drain”")
    alarm = writer.add("1.challenges", name="Alarm")
    writer.pick(f"{alarm}.when", "they passed “Vault door”")
    for typed in ("", "Alarm", "Alarm or safe"):  # On the way it is blank, and then another's.
        writer.do("set", f"{door}.name", value=typed)
    writer.fill(options[0], name="Up or down")
    assert writer.review.faults == []
    whens = [each.when for each in writer.adventure.scenes[0].challenges]
    assert whens == [(), ("chose:Up-or-down",), ("passed:Alarm-or-safe",)]


def test_foes_are_removed_and_challenges_reordered_around_a_half_written_one():
    writer, _, door = heist()
    half = writer.add("1.challenges", text="The dogs are", difficulty="lots")
    fight = writer.add("1.challenges", name="Guards", kind="fight")
    foes = [writer.add(f"{fight}.foes", name="Guard")]
    foes += [writer.do("copy", foes[0]).opens for _ in range(4)]
    for foe in foes[2:]:
        writer.do("remove", foe)
    writer.do("move", fight, by=-1)
    listed = writer.tree.part("1").inside("challenges")
    assert [each.id for each in listed][1:] == [door, fight, half]
    assert len(listed[2].fields["foes"]) == 2
    assert (listed[3].fields["text"], listed[3].fields["difficulty"]) == ("The dogs are", "lots")
    assert {(part, field) for part, field, _ in writer.notes} == {
        (half, "name"),
        (half, "difficulty"),
    }


def test_what_followed_a_removed_scene_follows_what_led_to_it():
    writer = one_scene("deeds")
    second = writer.lead_on("1", "won", title="Second")
    third = writer.lead_on(second, "won", title="Third")
    writer.do("remove", second)
    assert [(x.source, x.target, x.how) for x in roads.roads(writer.tree)] == [("1", third, "won")]
    with pytest.raises(Refusal, match="removed"):
        writer.fill(second, title="From another tab")


def test_a_copied_scene_has_challenges_of_its_own():
    writer, _, door = heist()
    writer.pick(f"{door}.when", "they chose “Door”")
    writer.do("copy", "1")
    first, copy = writer.adventure.scenes
    assert (first.challenges[1].when, copy.challenges[1].when) == (
        ("chose:Door",),
        ("chose:Door 2",),
    )


def test_typing_is_one_step_to_undo_and_another_tab_is_another():
    writer = one_scene("deeds")
    before = writer.draft.text
    for typed in ("A", "A b", "A bé"):
        writer.do("set", "1.opening", value=typed)
    writer.do("set", "1.opening", value="Other", tab="two")
    writer.do("undo")
    assert writer.adventure.scenes[0].opening == "A bé"
    writer.do("undo")
    assert writer.draft.text == before
    writer.do("undo", is_redo=True)
    assert writer.adventure.scenes[0].opening == "A bé"
    for number in range(MOST_UNDONE + 5):
        writer.fill("1", notes=str(number))
    assert len(writer.draft.undo) == MOST_UNDONE


def test_a_text_past_its_limit_is_kept_and_is_a_fault():
    writer = one_scene("deeds")
    writer.fill("1", title="x" * 81)
    assert writer.notes == [("1", "title", "This has 81 characters; the limit is 80.")]
    assert "x" * 81 in writer.review.file


def test_a_heist_file_from_the_first_release_opens_and_plays():
    text = (Path(__file__).parents[2] / "format1/heist.toml").read_text("utf-8")
    writer = Writer("", text=text)
    assert writer.adventure.scenes[0].challenges == read_document("bastard", Heist, text).challenges
    played("bastard", writer.review.file)


def test_with_no_ending_written_each_opening_scene_is_followed_to_its_stop():
    game = find_game("deeds")
    whens = {"stair": [], "attic": [], "roof": ["won:attic"]}
    results = {"won": {"text": "Yes."}, "lost": {"text": "No."}}
    scenes = [
        {"key": key, "title": key, "lead": key, "when": when, **results}
        for key, when in whens.items()
    ]
    adventure = game.editing.completed(read(game.adventure_type, {"name": "Up", "scenes": scenes}))
    both = {"played:stair", "won:stair", "played:attic"}
    assert adventure.ending_after(both | {"won:attic"}) is None
    assert adventure.ending_after(both | {"lost:attic"})
    assert adventure.ending_after(both | {"won:attic", "played:roof", "won:roof"}).won
