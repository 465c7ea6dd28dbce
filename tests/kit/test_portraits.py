from xml.etree import ElementTree

import pytest

from tableside.games import find_game
from tableside.kit import Malformed
from tableside.kit.portraits import draw, look, suggested, supers, wardrobe
from tableside.kit.portraits.looks import read_look
from tests.support.games import ROOT

BREEDS = ["human", "elve", "dwarf", "goblin", "ratfolk", "fairy", "halftroll", "clockwerck"]


def drawn(kind, detail="", roll=0):
    return draw(*read_look(look(kind, "Zed", detail, roll)))


@pytest.mark.parametrize(
    "kind", ["hero", "villain", "person", "", "demon", "dead", "hound", *BREEDS]
)
def test_every_kind_is_small_varied_svg_that_can_share_a_page(kind):
    portrait = find_game("bastard").portrait
    pictures = {portrait(*read_look(look(kind, "Zed", "old scar", roll))) for roll in range(60)}
    assert len(pictures) > 35
    for svg in pictures:
        assert len(svg) < 3200
        assert not [each for each in ElementTree.fromstring(svg).iter() if "id" in each.attrib]


def test_a_look_is_stable_and_holds_nothing_that_was_typed():
    assert look("hero", "Zed", "Old, flame") == look("hero", "ZED", "old flame")
    svg = draw(*read_look(look('"><script>', "<b>李</b>", '"/><script>' * 30)))
    assert ("script" in svg, "李" in svg) == (False, False)
    with pytest.raises(Malformed, match="no such portrait"):
        read_look("hero.<b>.1")


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("hero", supers.EMBLEMS),
        ("hero", wardrobe.COLOURS),
        ("person", wardrobe.SKINS),
        ("person", wardrobe.HAIR),
        ("person", wardrobe.hats("#000000")),
        ("person", wardrobe.outfits("#000000")),
    ],
)
def test_each_word_draws_something_of_its_own_and_is_in_the_manual(kind, words):
    assert len({drawn(kind, word) for word in words}) == len(words)
    manual = (ROOT / "docs/portraits.md").read_text("utf-8")
    assert [word for word in words if f"`{word}`" not in manual] == []


@pytest.mark.parametrize(
    ("facts", "details"),
    [
        (("Midnight Ember", "Speedster"), "flame"),
        (("Lady Zed", "Speedster"), "woman bolt"),
        (("Mr Storm",), "man"),
        (("李", "Грюк"), ""),
    ],
)
def test_a_name_speaks_before_powers(facts, details):
    assert suggested(*facts) == details
