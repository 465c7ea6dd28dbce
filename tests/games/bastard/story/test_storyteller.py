import pytest

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.slots import called
from tableside.games.bastard.ui.player import player_panels
from tableside.games.bastard.underworld.first_spells import FIRST_SPELLS
from tests.games.bastard.playing import grinder, thinker
from tests.games.bastard.story.evenings import (
    fiction,
)
from tests.support.heists import loading
from tests.support.sitting import Sitting

DOOR = {
    "name": "Door",
    "text": "It is shut. What now?",
    "pool": "brawn",
    "subject": "locks",
    "difficulty": 1,
    "ways": [
        {"does": "kicks it", "good": "It cracks.", "bad": "A toe cracks."},
        {"does": "leans on it", "good": "It bows.", "bad": "It is restful."},
    ],
    "success": "It opens for {who}.",
    "failure": "It stays shut.",
}


def at_the_door(statics=(), **changes):
    sitting = Sitting.of_people("bastard", 2)
    heist = {"name": "Mint", "challenges": [DOOR | changes]}
    sitting.move("Gina", loading(heist))
    for name in ("Ann", "Bo"):
        sitting.move(name, {"type": "bring_grinder", "grinder": grinder(name=name)})
    sitting.move("Gina", "brief written")
    for name in ("Ann", "Bo"):
        sitting.move(name, "opening", faces=[3, 3, 3])
    sitting.move("Bo", {"type": "set_statics", "subjects": statics})
    sitting.move("Gina", "go")
    sitting.move("Gina", "meet Door")
    return sitting


def test_an_old_way_is_a_deed_and_a_helper_adds_only_dice():
    sitting = at_the_door()
    assert [x.text for x in sitting.view("Ann").choices] == ["Ann kicks it", "Ann leans on it"]
    sitting.move("Ann", "bet 1 deed=2")
    sitting.move("Bo", "bet 1", faces=[2])
    sitting.move("Ann", "throw", faces=[4])
    assert fiction(sitting)[-2:] == ["Ann leans on it.", "It bows. It opens for Ann."]


def test_own_words_replace_the_deed_and_keep_its_pool():
    sitting = at_the_door(
        pool="brain", ways=[], deeds=[{"text": "Kick it", "pool": "brawn", "good": "Crack."}]
    )
    sitting.move("Ann", sitting.view("Ann").choices[0].move, narration="I use my head.")
    assert sitting.table.state.board.roll.pool == "brawn"
    sitting.move("Ann", "throw", faces=[4, 4])
    assert fiction(sitting)[-2:] == ["I use my head.", "It opens for Ann."]


def test_own_words_are_offered_an_open_pool_that_has_dice():
    sitting = at_the_door(
        pool="brain", ways=[], deeds=[{"text": "Pick it"}, {"text": "Kick it", "pool": "brawn"}]
    )
    betting = player_panels(sitting.view("Ann").view)["choice"]
    assert [each.pool for each in betting.pools] == ["brawn"]
    sitting.move("Ann", {"type": "bet", "dice": 1, "pool": "brawn"}, narration="I lean on it.")
    assert sitting.table.state.board.roll.pool == "brawn"


def test_a_first_try_in_your_own_words_is_told_as_failing():
    sitting = at_the_door(vital=True, difficulty=3)
    sitting.move("Ann", sitting.view("Ann").choices[0].move, narration="I walk through it.")
    sitting.move("Gina", {"type": "settle"})
    assert fiction(sitting)[-1] in (
        "It does not come off.",
        "That does not work.",
        "Nothing comes of it.",
    )


def test_what_statics_see_to_still_asks_which_deed_if_there_are_any():
    sitting = at_the_door(["locks"])
    assert [x.chance for x in sitting.view("Ann").choices] == [1, 1]
    sitting.move("Ann", sitting.view("Ann").choices[0].move)
    assert fiction(sitting)[-2:] == ["Ann kicks it.", "It cracks. It opens for Ann."]
    assert fiction(at_the_door(["locks"], ways=[]))[-1] == "It is shut. It opens for Bo."


def test_a_challenge_with_no_words_still_has_a_result():
    sitting = at_the_door(ways=[], failure="")
    sitting.move("Gina", {"type": "settle"})
    assert fiction(sitting)[-1] == "Door: you lose."


def test_foes_are_named_as_a_sentence_needs():
    names = map(called, ("Dead stoker", "Mr Quill", "The Beadle"))
    assert list(names) == ["the dead stoker", "Mr Quill", "the Beadle"]


@pytest.mark.parametrize(("face", "is_told"), [(5, True), (2, False)])
def test_a_spell_is_told_in_its_own_words_only_if_it_comes_off(face, is_told):
    spell = {"name": "Soot", "text": "{Who} is all chimney.", "effects": [{"kind": "armour"}]}
    sitting = Sitting.of_people("bastard", 1)
    sitting.move("Ann", {"type": "bring_grinder", "grinder": thinker(name="Ann", spells=[spell])})
    sitting.move("Gina", "brief bundled")
    sitting.move("Ann", "opening", faces=[3, 3, 3])
    sitting.move("Gina", "go")
    sitting.move("Ann", "cast Soot")
    sitting.move("Gina", {"type": "allow", "seat": 1})
    before = len(fiction(sitting))
    sitting.move("Ann", "bet 1", faces=[face])
    if not is_told:
        sitting.move("Ann", "done")
    (told,) = fiction(sitting)[before:]
    assert told.startswith("Ann ")
    assert told.endswith("Ann is all chimney.") == is_told


def test_every_spell_and_wonder_of_ours_has_words():
    wonders = [wonder for god in Pack.own().gods for wonder in god.wonders]
    assert all(each.text for each in (*Pack.own().spells, *FIRST_SPELLS, *wonders))


def test_a_deed_that_the_dice_cannot_do_says_so():
    choices = at_the_door(difficulty=12).view("Ann").choices
    why = "The dice alone cannot do it: it takes Luck, owing or help"
    assert {(x.chance, x.risks) for x in choices} == {(0, why)}


def test_a_fight_with_no_words_has_its_result_told_once():
    sitting = at_the_door()
    sitting.move("Gina", {"type": "settle"})
    sitting.move(
        "Gina",
        {"type": "call", "challenge": {"name": "Rats", "kind": "fight", "foes": [{"name": "Rat"}]}},
    )
    sitting.move("Gina", {"type": "end_fight"})
    told = [(x.text, x.tone) for x in sitting.table.story[-1].lines if "Rats:" in x.text]
    assert told == [("Rats: the fight is won.", "story")]
