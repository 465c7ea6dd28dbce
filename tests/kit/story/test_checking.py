"""An adventure's file is checked whole, and each fault has its place."""

from typing import ClassVar

import msgspec
import pytest

from tableside.kit.files import LARGEST_FILE, read_document
from tableside.kit.refusal import Faults
from tableside.kit.story import Adventure, Voice, paths, tracking


class Tale(Adventure):
    slots: ClassVar = ("party",)
    line_slots: ClassVar = ("hero",)
    moments: ClassVar = ("tries",)


def scene(key, *when, **more):
    return {"key": key, "title": key.title(), "lead": f"To the {key}", "when": when, **more}


def ending(name, *when, **more):
    return {"name": name, "when": when, "text": "It is over.", **more}


STAIR = scene("stair", place="tower", cast=["tock"], won={"sets": ["saw_the_jar"]})
SOUND = {
    "game": "pebbles",
    "kind": "adventure",
    "name": "The Small Hours",
    "opening": "{Party} wake at four.",
    "cast": [{"key": "tock", "name": "Mister Tock"}],
    "places": [{"key": "tower", "name": "The clock tower"}],
    "scenes": [STAIR],
    "endings": [ending("Time served", "won:stair"), ending("A short night", "lost:stair")],
    "lines": [{"when": ["tries", "not saw_the_jar"], "text": "{Hero} climbs."}],
}


def loaded(**changes):
    return read_document("pebbles", Tale, msgspec.toml.encode(SOUND | changes))


def faults(**changes):
    with pytest.raises(Faults) as caught:
        loaded(**changes)
    return [str(fault) for fault in caught.value.faults]


def test_a_sound_adventure_loads():
    assert loaded().leads_after(()) == [0]


def test_every_unknown_name_fact_and_slot_is_listed_at_once():
    stair = STAIR | {"place": "towre", "cast": ["tick"], "opening": "{Heroine} and {parti} climb."}
    lines = [{"when": ["tries", "saw_a_jar"], "text": "{Villain} waits."}]
    assert faults(scenes=[stair], lines=lines) == [
        "scenes[1].cast: “tick” is unknown; did you mean “tock”?",
        "scenes[1].place: “towre” is unknown; did you mean “tower”?",
        "scenes[1].opening: “{Heroine}” is no slot here; choose from party, lead, dear, dread, they, "
        "them or their, or write {{ and }} for braces",
        "scenes[1].opening: “{parti}” is no slot here; did you mean “party”?",
        "lines[1].text: “{Villain}” is no slot here; choose from party, hero, lead, dear, dread, they, them or their, or write {{ and }} for braces",
        "lines[1].when[2]: “saw_a_jar” is unknown; did you mean “saw_the_jar”?",
    ]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"scenes": []}, "scenes: is missing"),
        ({"endings": []}, "endings: is missing"),
        ({"scenes": [STAIR, STAIR]}, "scenes[2].key: each needs a key of its own"),
        ({"scenes": [STAIR | {"lead": " "}]}, "scenes[1].lead: is blank"),
        ({"scenes": [STAIR | {"title": "{party}"}]}, "scenes[1].title: “{party}” is not filled"),
        ({"scenes": [STAIR | {"openning": "x"}]}, "scenes[1]: “openning” is not a field here"),
        ({"scenes": [STAIR | {"when": ["not tries"]}]}, "scenes[1].when[1]: “tries” is unknown"),
        ({"lines": [{"text": "Hm."}]}, "lines[1].when: must name the moment"),
        ({"scenes": [STAIR | {"when": ["won:stair"]}]}, "scenes: none can come first"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_fault_has_its_place(changes, fault):
    assert [each for each in faults(**changes) if each.startswith(fault)]


def test_a_scene_after_every_ending_cannot_be_reached():
    assert faults(scenes=[STAIR, scene("roof", "played:stair")]) == [
        "scenes[2]: “Roof” can never be reached"
    ]


def test_an_ending_that_an_earlier_one_always_beats_cannot_be_reached():
    assert faults(endings=[*SOUND["endings"], ending("The jar", "saw_the_jar")]) == [
        "endings[3]: “The jar” can never be reached"
    ]


def test_a_path_with_no_ending_is_told_with_how_it_comes_about():
    scenes = [STAIR, scene("roof", "lost:stair")]
    assert faults(scenes=scenes, endings=[ending("Dawn", "won:stair or won:roof")]) == [
        "scenes[2]: no scene and no ending follows it, after "
        "“played:stair”, “lost:stair” and “played:roof”"
    ]


@pytest.mark.parametrize(
    ("part", "most"),
    [("scenes", 16), ("endings", 12), ("cast", 24), ("places", 24), ("lines", 200)],
)
def test_each_part_has_a_limit(part, most):
    assert faults(**{part: SOUND[part][:1] * (most + 1)}) == [
        f"{part}: has {most + 1} entries; the limit is {most}"
    ]


def test_a_text_and_the_file_have_limits():
    assert faults(opening="x" * 2001) == ["opening: has 2001 characters; the limit is 2000"]
    assert "larger than the limit" in faults(opening="x" * LARGEST_FILE)[0]


def test_sixteen_scenes_in_any_order_are_checked():
    keys = [f"room{n}" for n in range(16)]
    last = ending("All done", *(f"won:{key} or lost:{key}" for key in keys[:12]))
    assert loaded(scenes=[scene(key) for key in keys], endings=[last], lines=[])


def test_a_file_too_tangled_to_check_is_refused(monkeypatch):
    monkeypatch.setattr(tracking, "MOST_WORK", 10)
    monkeypatch.setattr("tableside.kit.story.checking.walked", paths.walked.__wrapped__)
    assert faults() == [
        "scenes: too many facts depend on each other to check every way through; use fewer"
    ]


def test_what_looks_like_code_is_an_unknown_slot_unless_its_braces_are_doubled():
    assert "“{0.__class__}” is no slot here" in faults(opening="{0.__class__}")[0]
    assert Voice().fill(loaded(opening="{{7*7}}").opening) == "{7*7}"
