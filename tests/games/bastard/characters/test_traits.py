"""Each of the 17 traits, beside a grinder who lacks it."""

import pytest

from tests.games.bastard.playing import Crew, alone, grinder, made, pair, refused, thinker


def test_no_trait_gives_one_more_die_in_either_pool():
    assert made(trait="No Trait", free_brawn=4).brawn == 4
    assert made(trait="No Trait", free_brawn=0).brain == 4


def test_skilled_sets_one_more_static():
    assert alone("Skilled", statics="traps traps").call(subject="traps").needed == 1
    with refused("You have 1 static"):
        alone(statics="traps traps")


@pytest.mark.parametrize(("trait", "vitals"), [("Tough", (4, 3)), ("Powerful", (3, 4))])
def test_tough_and_powerful_add_1_at_every_level(trait, vitals):
    assert (made(trait=trait).health, made(trait=trait).affinity) == vitals
    crew = alone(trait).do("gm", "close_session", award=1000)
    ann = crew.do("ann", "level_up", "3 3", save="reflex")["ann"]
    assert (ann.health - 6, ann.affinity - 6) == vitals


def test_stubborn_rolls_only_the_first_1_again():
    crew = alone("Stubborn").call().bet("ann", 3, "1 1 4  5")
    assert (crew.successes, crew["ann"].brawn) == (2, 2)


def test_stubborns_new_face_counts_in_full():
    crew = alone("Stubborn").call().bet("ann", 1, "1  6  4")
    assert (crew.successes, crew["ann"].luck, crew["ann"].brawn) == (2, 1, 3)
    assert alone("Stubborn").call().bet("ann", 1, "1  1")["ann"].brawn == 2


def test_stubborn_rolls_a_bonus_dies_1_again():
    assert alone("Stubborn").call().bet("ann", 1, "6  1  4").successes == 2


def test_lucky_gets_bonus_dice_from_bonus_dice():
    assert alone("Lucky").call(5).bet("ann", 1, "6 6 6 2").successes == 3


def test_talented_casts_on_4():
    casters = [alone(trait, spells=[{"name": "Rust"}]) for trait in ("Talented", "Tough")]
    assert [crew.allow("ann", "spell", what="Rust").face() for crew in casters] == [4, 5]


def test_versatile_moves_a_static_with_no_roll_once_a_heist():
    crew = alone("Versatile", statics="traps").ask("ann", "shift", what="traps", subject="talk")
    assert crew["ann"].statics == ("talk",)
    crew.ask("ann", "shift", what="talk", subject="locks")
    assert (crew["ann"].statics, crew.waiting()) == (("talk",), {"gm": "answer a request"})
    crew.do("gm", "deny", seat=1).do("gm", "end_heist", won=True)
    crew.do("gm", "brief", source="bundled").do("gm", "go")
    assert crew.ask("ann", "shift", what="talk", subject="locks")["ann"].statics == ("locks",)


def test_strong_soul_rolls_a_d3_for_taint():
    assert alone().do("ann", "fit", "4 50", name="Claw", subject="locks")["ann"].grinder.taint == 4
    with refused("A d3 cannot show 4"):
        alone("Strong Soul").do("ann", "fit", "4 50", name="Claw", subject="locks")


def test_fortunate_makes_every_save_1_easier():
    assert alone("Fortunate").save().do("ann", "throw", "11").won
    assert not alone().save().do("ann", "throw", "11").won


def test_resilient_helps_mental_tasks_and_saves_but_not_casting():
    def ratfolk():
        return alone(breed="Ratfolk", spells=[{"name": "Rust"}])

    assert (ratfolk().call(pool="brain").face(), ratfolk().call().face()) == (3, 4)
    assert (ratfolk().save("stress").save_needs(), ratfolk().save().save_needs()) == (19, 20)
    assert ratfolk().allow("ann", "spell", what="Rust").face() == 5


@pytest.mark.parametrize(("breed", "tag"), [("Clockwerck-Automat", "force"), ("Elve", "magic")])
def test_force_and_resist_magic_lower_the_face_and_the_save_when_tagged(breed, tag):
    assert alone(breed=breed).call(tags=[tag]).face() == 3
    assert alone(breed=breed).save(tags=[tag]).save_needs() == 19
    assert alone(breed=breed).call().face() == alone().call(tags=[tag]).face() == 4


def test_resist_magic_helps_with_casting():
    assert (
        alone(breed="Elve", spells=[{"name": "Rust"}]).allow("ann", "spell", what="Rust").face()
        == 4
    )


@pytest.mark.parametrize(
    ("breed", "tag", "change"),
    [
        ("Dwarf", "stone", -1),
        ("Fairy", "flying", -1),
        ("Goblin", "small", -1),
        ("Halftroll", "giant", -1),
        ("Goblin", "too_small", 1),
        ("Halftroll", "too_big", 1),
    ],
)
def test_form_stone_flying_and_size_change_the_difficulty_when_tagged(breed, tag, change):
    assert alone(breed=breed).call(tags=[tag]).bet("ann", 0).needed == 3 + change
    assert alone(breed=breed).save(tags=[tag]).save_needs() == 20 + change
    assert alone().call(tags=[tag]).bet("ann", 0).needed == 3


def test_a_trait_can_bring_the_difficulty_to_0_and_then_nothing_is_rolled():
    assert alone(breed="Dwarf").call(1, tags=["stone"]).bet("ann", 2).won


def test_a_helpers_trait_helps_but_only_the_leaders_size_hinders():
    crew = pair(bo=grinder(breed="Halftroll")).call(tags=["giant", "too_big"])
    assert crew.bet("ann", 0).bet("bo", 0).needed == 2


def test_small_has_better_ac_one_slot_fewer_and_the_higher_die_in_affinity():
    goblin = made("5 2", breed="Goblin", higher="health")
    assert (goblin.ac, goblin.slots, goblin.health, goblin.affinity) == (7, 0, 2, 5)


def test_small_cannot_use_a_big_weapon():
    with refused("cannot use a two-handed weapon"):
        alone(breed="Fairy").do("ann", "edit_sheet", weapon={"two_handed": True})


def test_giant_has_worse_ac_and_the_higher_die_in_health():
    troll = made("2 5", breed="Halftroll", higher="affinity")
    assert (troll.ac, troll.health, troll.affinity) == (11, 5, 2)


@pytest.mark.parametrize(
    ("breed", "two_handed", "faces", "left"),
    [("Halftroll", True, "5 2", 1), ("Halftroll", False, "5", 3), ("Human", True, "5", 3)],
)
def test_a_giants_two_handed_weapon_echoes_on_its_top_two_faces(breed, two_handed, faces, left):
    crew = alone(breed=breed, weapon={"two_handed": two_handed}).fight().attack("ann", 1, "5")
    assert crew.do("ann", "roll_damage", faces).foe.health == left


def test_reductions_stack_down_to_2():
    crew = Crew(ann=thinker("Resilient", "Human", "Trickster")).go()
    assert crew.call(pool="brain", subject="traps").face() == 2
    assert crew.bet("ann", 2, "2 1").successes == 1
