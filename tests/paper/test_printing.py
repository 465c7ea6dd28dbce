import io
import sys

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

from tableside.games import find_game
from tableside.games.bastard.underworld.wares import Modification, Spell, Weapon
from tableside.games.capes.characters.character import HEROIC, Character, Drive, Style
from tableside.kit.chance import Chance
from tableside.kit.files import sound
from tableside.kit.refusal import Refusal
from tableside.paper.glyphs import beyond_latin, no_font_for
from tableside.paper.printing import reference_pdf, sheet_pdf
from tests.support.games import BUNDLED

SIZES = {"a4": (595, 842), "letter": (612, 792)}
every_game = pytest.mark.parametrize("game", BUNDLED)
every_paper = pytest.mark.parametrize("paper", SIZES)


def someone(game, seed=3, **changes):
    return replace(find_game(game).random_character(Chance(seed)), **changes)


def largest(game):
    """Every text at its limit in the widest letter, and every list full."""
    name, phrase = "W" * 40, "W" * 200
    base = someone(game, name=name, description="Wide words. " * 160 + "\nW" * 40)
    if game == "deeds":
        traits = tuple(replace(trait, name=name, detail=phrase) for trait in base.traits)
        return replace(base, traits=traits)
    if game == "capes":
        words = tuple("W" * 59 + letter for letter in "ABCDEFGHIJKL")
        drives = tuple(Drive(d, n, 10**18, name, phrase) for n, d in enumerate(HEROIC, 1))
        styles = tuple(Style(word, super=True) for word in words[8:])
        return Character(name, base.description, words[:5], (), words[5:8], styles, drives)
    return replace(
        base,
        level=20,
        health=999,
        affinity=9999,
        coins=9999,
        armour=9,
        status=name,
        god=name,
        weapon=Weapon(name, 12),
        gear=(phrase,) * 100,
        scars=(phrase,) * 100,
        spells=(Spell(name, 9),) * 20,
        modifications=(Modification(name, name, 1, 3, 9999),) * 20,
    )


def words_on(printed, paper="a4"):
    """The text of the one page, with no spaces, since lines may break anywhere."""
    (page,) = PdfReader(io.BytesIO(printed.pdf)).pages
    assert (round(page.mediabox.width), round(page.mediabox.height)) == SIZES[paper]
    return "".join(page.extract_text().replace("\u200b", "").split())


@every_game
@every_paper
def test_filled_blank_and_reference_are_one_page_each(game, paper):
    character = someone(game)
    filled = sheet_pdf(game, character, paper)
    assert character.name.replace(" ", "") in words_on(filled, paper)
    for printed in (filled, sheet_pdf(game, None, paper), reference_pdf(game, paper)):
        assert "Tableside" in words_on(printed, paper)
        assert printed.warnings == ()


@every_game
@every_paper
def test_the_largest_character_keeps_one_page_and_its_whole_name(game, paper):
    printed = sheet_pdf(game, sound(largest(game)), paper)
    assert "W" * 40 in words_on(printed, paper)
    (warning,) = printed.warnings
    assert "cuts short" in warning
    assert "the name" not in warning
    assert "the handle" not in warning


def test_a_long_list_is_run_together_before_it_is_cut():
    gear = tuple(f"Rope {n}" for n in range(40))
    printed = sheet_pdf("bastard", someone("bastard", gear=gear))
    assert "Rope39" in words_on(printed)
    assert printed.warnings == ()


def test_the_warning_names_what_was_cut():
    printed = sheet_pdf("bastard", someone("bastard", gear=("A long coil of rope",) * 100))
    assert printed.warnings == ("To fit one page, the sheet cuts short the gear.",)


@every_game
@pytest.mark.parametrize("name", ['#panic("x") *b* $x$ <l> @r', "]) #pagebreak() // \\ `c` O'Neil"])
def test_markup_stays_text(game, name):
    printed = sheet_pdf(game, someone(game, name=name, description=name))
    assert words_on(printed).count(name.replace(" ", "")) == 2


def test_other_scripts_print_or_warn():
    printed = sheet_pdf("deeds", someone("deeds", name="Ælin Грюк 李 🦊"))
    page, warned = words_on(printed), "".join(printed.warnings)
    assert "ÆlinГрюк" in page
    assert "Г" not in warned
    for character in "李🦊":
        assert character in page or character in warned


def test_a_character_that_no_font_has_is_named():
    (warning,) = sheet_pdf("capes", someone("capes", name="Ann \U0008ffff")).warnings
    assert "U+8FFFF" in warning


def test_with_only_typsts_fonts_the_warning_names_just_what_they_lack(monkeypatch):
    import typst

    compiler = typst.Compiler
    monkeypatch.setattr(
        typst, "Compiler", lambda *a, **k: compiler(*a, **k | {"ignore_system_fonts": True})
    )
    printed = sheet_pdf("deeds", someone("deeds", name="Грюк 李。🦊 ♥"))
    assert printed.warnings == (no_font_for("李。🦊"),)
    assert "FOX FACE" in printed.warnings[0]


def test_latin_and_joiners_need_no_system_font():
    assert beyond_latin("Ælin O’Neil, Łódź… \u200d\ufe0f") == []


def test_house_rules_are_marked():
    for printed in (sheet_pdf("bastard", None), reference_pdf("bastard")):
        assert words_on(printed).count("HOUSE") > 3


def test_only_a_character_of_the_game_has_a_sheet():
    (heist,) = find_game("bastard").other_documents
    with pytest.raises(Refusal, match="is a heist"):
        sheet_pdf("bastard", heist(name="The Mint", challenges=()))
    with pytest.raises(Refusal, match="is not from Capes"):
        sheet_pdf("capes", someone("deeds"))


def test_without_typst_the_refusal_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(Refusal, match=r"python run\.py.*\[paper\]"):
        reference_pdf("deeds")
