import re
from random import Random
from xml.etree import ElementTree

import pytest

from tableside.kit.backdrops import LIGHTS, VOCABULARY, backdrop, changed, fitting
from tableside.kit.backdrops.words import KINDS, look_faults
from tableside.kit.story.adventures import Adventure, Place, Scene
from tests.support.games import ROOT

PLACES = VOCABULARY["setting"] + VOCABULARY["interior"]
TAGS = {"svg", "g", "path", "use", "linearGradient", "radialGradient", "stop"}


def test_any_words_draw_small_well_formed_svg_that_needs_nothing_else():
    dice = Random(1)
    kinds = ("time", "weather", "landmark", "landmark")
    mixed = [" ".join([p, *(dice.choice(VOCABULARY[k]) for k in kinds)]) for p in PLACES * 6]
    for seed, look in enumerate([*KINDS, *mixed, "", "<script>alert(1)</script>"]):
        svg = backdrop(look, seed, dice.choice(["", *LIGHTS]))
        parts = list(ElementTree.fromstring(svg).iter())
        assert len(svg) < 9000, look
        assert {part.tag.partition("}")[2] for part in parts} <= TAGS
        assert set(re.findall(r'(?:url\(|href=")#?(\w+)', svg)) <= {p.get("id") for p in parts}
        assert all(re.fullmatch(r"M[-\d. MmLlHhVvQqTtCcSsAaz]+", p.get("d", "M0")) for p in parts)


def test_each_word_and_light_changes_the_picture_and_nothing_else_does():
    for words in (PLACES, *(VOCABULARY[kind] for kind in ("time", "weather", "landmark"))):
        assert len({backdrop(word) for word in words}) == len(words)
    for look in ("square", "crypt"):
        assert len({backdrop(look, 0, light) for light in ("", *LIGHTS)}) == len(LIGHTS) + 1
    assert backdrop(" Night,  WORKS <b>", "a") == backdrop("works night", "a")
    assert backdrop("works night", "a") != backdrop("works night", "b")
    assert backdrop("indoors works") == backdrop("pumphall")


def test_a_scene_changes_its_places_look_and_keeps_it_secret_until_it_opens():
    scenes = tuple(
        Scene(key=key, title=key, lead=key, place="square", look=look)
        for key, look in (("a", "crypt"), ("b", "night"))
    )
    place = Place("square", "The square", look="square day rain statue")
    adventure = Adventure("Tale", places=(place,), scenes=scenes)
    assert adventure.look_of(scenes[0]) == "day rain crypt"
    outline = adventure.outline([1])
    assert [outline.look_of(s) for s in outline.scenes] == ["", "square night rain statue"]
    assert changed("park tree tent", "bell") == "park bell"


def test_an_unknown_word_or_a_third_landmark_is_a_fault():
    places = (Place("a", "A", look="nihgt works"), Place("b", "B", look="bell tree tent"))
    faults = [str(fault) for fault in Adventure("Tale", places=places).faults()]
    assert "places[1].look: “nihgt” is unknown; did you mean “night”?" in faults
    assert "places[2].look: has room for 2 landmarks" in faults


@pytest.mark.parametrize("genre", ["modern", "industrial"])
def test_any_scene_gets_a_fitting_look(genre):
    text = "Midnight at the docks. Thunder rolls over the lighthouse and the park."
    assert fitting(text, 1, genre) == "harbour night storm lighthouse"
    looks = {fitting("It works, and it is mine.", seed, genre) for seed in range(40)}
    assert len(looks) > 10
    assert not [fault for look in looks for fault in look_faults("", look)]


def test_the_manual_has_every_word_and_no_word_has_two_kinds():
    manual = (ROOT / "docs/portraits.md").read_text("utf-8")
    assert [word for word in (*KINDS, *LIGHTS) if f"`{word}`" not in manual] == []
    assert len(KINDS) == sum(map(len, VOCABULARY.values()))
