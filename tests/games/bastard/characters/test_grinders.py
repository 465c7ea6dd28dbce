import pytest
from msgspec.structs import astuple

from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.characters.making import Picks, make, random_grinder
from tableside.kit.chance import Chance, NeedFaces, RealDice
from tableside.kit.files import read_document, write_document
from tests.games.bastard.playing import Crew, alone, grinder, made, refused


@pytest.mark.parametrize(
    ("faces", "breed", "brawn", "brain", "traits"),
    [
        ("1 6", "Human", 0, 3, ("Lucky",)),
        ("2", "Elve", 1, 2, ("Resist Magic",)),
        ("3", "Dwarf", 2, 1, ("Form Stone",)),
        ("4 12", "Goblin", 1, 1, ("Small", "Force")),
        ("5", "Ratfolk", 1, 2, ("Resilient",)),
        ("6", "Fairy", 0, 3, ("Small", "Flying")),
        ("7", "Halftroll", 3, 1, ("Giant",)),
        ("8 1 1 1", "Clockwerck-Automat", 3, 0, ("Force",)),
    ],
)
def test_a_d8_gives_the_breed_with_its_dice_and_traits(faces, breed, brawn, brain, traits):
    new = made(f"{faces} 3 3", breed=None, trait=None, free_brawn=0)
    assert (new.breed, new.brawn, new.brain, new.traits) == (breed, brawn, brain, traits)


def test_a_d5_gives_the_dodge():
    dodges = [made(f"{face} 3 3", dodge=None).dodge for face in range(1, 6)]
    assert dodges == ["Grunt", "Trickster", "Whisperer", "Crowscare", "Tinker"]


def test_free_dice_go_where_the_player_says():
    assert (made(free_brawn=2).brawn, made(free_brawn=2).brain) == (2, 1)
    assert made(breed="Ratfolk", free_brawn=5).brawn == 2


def test_only_an_automat_starts_with_3d6_coins():
    assert (made("4 5 6 3 3", breed="Clockwork").coins, made().coins) == (15, 0)


@pytest.mark.parametrize(("typed", "breed"), [("Elf", "Elve"), ("half-troll", "Halftroll")])
def test_the_usual_spellings_are_accepted(typed, breed):
    assert made(breed=typed).breed == breed


@pytest.mark.parametrize("trait", ["Resist Magic", "Form Stone", "Flying", "Small", "Giant"])
def test_the_last_five_traits_come_only_with_a_breed(trait):
    with refused("any one trait"):
        made(trait=trait)


def test_a_new_grinder_is_scum_with_one_static_and_no_luck_or_owed():
    ann = Crew().do("ann", "make_grinder", "2 1 " + "3 " * 20)["ann"]
    assert (ann.grinder.level, ann.grinder.status, ann.luck, ann.owed) == (0, "Scum", 0, 0)
    assert (ann.grinder.statics, ann.grinder.ac) == (1, 9)


def test_each_save_is_the_best_two_of_3d6():
    new = made("1 1 1  6 6 6  1 2 3  6 1 5  4 4 2  2 5 3  3 3", saves={})
    assert astuple(new.saves) == (2, 12, 5, 11, 8, 8)


def test_the_player_says_which_vitals_die_goes_where():
    assert (made("2 5").health, made("2 5").affinity) == (5, 2)
    assert made("2 5", higher="affinity").affinity == 5


def test_the_vitals_die_is_an_option():
    assert made("10 7", {"vitals_die": 10}).health == 10
    with refused("A d6 cannot show 10"):
        made("10 7")


def test_a_whisperer_starts_with_a_spell_and_the_affinity_to_cast_it():
    new = made("1 1", dodge="Whisperer")
    assert (new.affinity, len(new.spells)) == (3, 1)


def test_the_sheet_holds_gear_spells_a_god_and_armour():
    crew = alone().do("ann", "edit_sheet", gear="Rope\n\nLamp", god="Old Smoke", armour=2)
    sheet = crew.do("ann", "edit_sheet", spells=[{"name": "Rust"}])["ann"].grinder
    assert (sheet.gear, sheet.god, sheet.ac) == (("Rope", "Lamp"), "Old Smoke", 7)
    assert sheet.spells[0].name == "Rust"


def test_a_sheet_with_more_dice_than_its_breed_is_refused():
    with refused("has 3 dice in all"):
        Crew(ann=grinder(brain=2))


def test_a_grinder_in_a_session_cannot_be_swapped():
    with refused("is in this session"):
        alone().do("ann", "make_grinder")


def test_any_random_grinder_survives_a_file():
    for seed in range(50):
        new = random_grinder(Chance(seed))
        assert read_document("bastard", Grinder, write_document("bastard", new).encode()) == new


def asked_for(picks, faces):
    with pytest.raises(NeedFaces) as need:
        make(picks, RealDice(faces, Chance(0)))
    return need.value.handfuls


def test_real_dice_for_a_grinder_are_asked_for_together_and_labelled():
    assert [why for *_, why in asked_for(Picks(), [])] == [
        "Your grinder's breed",
        "Your grinder's dodge",
    ]
    rest = asked_for(Picks(), [1, 1])
    assert rest[:2] == ((1, 12, "Your trait"), (3, 6, "Your Withstand save"))
    assert asked_for(Picks(), [1, 1, 3, 6])[0] == (2, 6, "Your Withstand save")


@pytest.mark.parametrize("breed", ["Human", "Elve", "Clockwerck-Automat"])
def test_one_prompt_holds_every_die_for_a_picked_breed(breed):
    picks = Picks(breed=breed)
    dice = RealDice([3] * sum(number for number, *_ in asked_for(picks, [])), Chance(0))
    assert make(picks, dice).saves.reflex == 6
    dice.check_all_used()
