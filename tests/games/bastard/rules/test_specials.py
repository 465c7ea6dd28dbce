"""Each of the 15 specials, beside a grinder who lacks it."""

import pytest

from tests.games.bastard.playing import Crew, alone, grinder, pair, refused, thinker


def crowscare(**more):
    return Crew(ann=thinker(**more)).go()


def test_kill_makes_a_4_hit():
    assert alone(dodge="Grunt").fight().attack("ann", 1, "4").won
    assert not alone().fight().attack("ann", 1, "4").won


@pytest.mark.parametrize(
    ("dodge", "level", "most"), [("Tinker", 2, 1), ("Grunt", 0, 2), ("Grunt", 2, 4)]
)
def test_bind_holds_level_plus_1_more_hit_dice_than_others_can(dodge, level, most):
    crew = alone(dodge=dodge, level=level).fight({"hit_dice": 6})
    with refused(f"You can hold {most}"):
        crew.do("ann", "bind", foe=1, dice=most + 1)
    assert len(crew.do("ann", "bind", foe=1, dice=most).foe.binders) == most


def test_stand_improves_ac_by_the_level():
    crew = alone(dodge="Grunt", level=2).fight().do("ann", "make_stand")
    assert crew.wait("ann").strike("ann", "11")["ann"].health == 6
    crew.do("ann", "make_stand", standing=False)
    assert crew.wait("ann").strike("ann", "11 2")["ann"].health == 4
    with refused("Only a Grunt"):
        alone().fight().do("ann", "make_stand")


@pytest.mark.parametrize(
    ("dodge", "subject"),
    [
        pytest.param("Trickster", "traps", id="Sabotage, traps"),
        pytest.param("Trickster", "machines", id="Sabotage, machines"),
        pytest.param("Trickster", "stealth", id="Sneak"),
        pytest.param("Whisperer", "magic", id="Read Magic"),
        pytest.param("Whisperer", "constructs", id="Manipulate"),
        pytest.param("Tinker", "salvage", id="Grind"),
        pytest.param("Tinker", "repair", id="Repair"),
    ],
)
def test_specialised_dice_succeed_on_3(dodge, subject):
    assert alone(dodge=dodge).call(subject=subject).bet("ann", 2, "3 2").successes == 1
    assert alone(dodge=dodge).call(subject="talk").bet("ann", 2, "3 2").successes == 0
    assert alone().call(subject=subject).bet("ann", 2, "3 2").successes == 0


def test_dirty_fighting_adds_a_d6_on_the_unaware_in_the_first_round():
    crew = alone(dodge="Trickster").fight({"hit_dice": 2}, unaware=True).attack("ann", 1, "5")
    assert crew.do("ann", "roll_damage", "2 6").foe.health == 8
    crew.strike("ann", "1").attack("ann", 1, "5")
    assert crew.do("ann", "roll_damage", "2").foe.health == 6
    other = alone().fight(unaware=True).attack("ann", 1, "5")
    assert other.do("ann", "roll_damage", "2").foe.health == 6


def test_dirty_fighting_adds_a_d6_from_hiding_and_the_blow_ends_the_hiding():
    crew = alone(dodge="Trickster").fight()
    crew.allow("ann", "task", 1, what="Hide", pool="brawn", subject="stealth").bet("ann", 1, "4")
    crew.strike("ann", "1").attack("ann", 1, "5").do("ann", "roll_damage", "2 3")
    assert (crew.foe.health, crew.board.fight.hidden) == (3, ())


def test_cast_costs_3_affinity_a_level():
    crew = alone(dodge="Whisperer", spells=[{"name": "Rust", "level": 2}])
    assert crew.allow("ann", "spell", what="Rust")["ann"].affinity == 0
    assert crew.face() == 5


def test_repel_drives_off_only_the_unholy():
    crew = crowscare().fight({"name": "Imp", "unholy": True}, {})
    with refused("Thug is no demon"):
        crew.ask("ann", "repel", target=2)
    crew.allow("ann", "repel", 2, target=1).bet("ann", 2, "5 5")
    assert crew.board.fight.foes_up() == [2]


def test_activate_costs_1_affinity_a_die_and_makes_a_haven():
    crew = crowscare(affinity=2).allow("ann", "activate", 2)
    with refused("at most 2 dice"):
        crew.bet("ann", 3)
    crew.bet("ann", 2, "4 4")
    assert (crew["ann"].affinity, crew.board.job.shrine) == (0, True)


@pytest.mark.parametrize(("level", "reach"), [(0, 100), (2, 300)])
def test_pray_needs_an_active_shrine_within_reach(level, reach):
    crew = crowscare(level=level)
    with refused("needs an active shrine"):
        crew.ask("ann", "pray")
    crew.allow("ann", "activate", 1).bet("ann", 1, "4")
    with refused(f"within {reach} m"):
        crew.ask("ann", "pray", target=reach + 1)
    assert crew.allow("ann", "pray", 2, target=reach).bet("ann", 2, "4 4").won


@pytest.mark.parametrize(
    ("dodge", "limit", "parts"), [("Tinker", 9, 4), ("Tinker", 3, 3), ("Grunt", 9, 2)]
)
def test_grind_yields_successes_plus_level_up_to_the_limit(dodge, limit, parts):
    crew = alone(dodge=dodge, level=2).call(1, kind="salvage", parts=limit).bet("ann", 2, "4 4")
    if crew.board.roll:
        crew.do("ann", "done")
    assert crew.board.parts == parts


def test_grind_is_specialised_whatever_the_salvages_subject():
    assert alone(dodge="Tinker").call(kind="salvage", subject="machines").face() == 3


def test_make_pays_in_parts_and_puts_a_machine_on_the_sheet():
    crew = Crew(ann=thinker(dodge="Tinker")).go()
    with refused("takes 4 parts"):
        crew.ask("ann", "make", what="Lamp", target=1)
    with refused("level 1 to 1"):
        crew.correct("parts", 9).ask("ann", "make", what="Lamp", target=2)
    crew.allow("ann", "make", what="Lamp", target=1).bet("ann", 2, "4 2").do("ann", "done")
    assert (crew.board.parts, crew["ann"].grinder.gear) == (5, ())
    crew.allow("ann", "make", what="Lamp", target=1).bet("ann", 1, "5")
    assert (crew.board.parts, crew["ann"].grinder.gear) == (1, ("Lamp (level 1 machine)",))


@pytest.mark.parametrize("special", ["make", "repel", "activate", "pray"])
def test_a_special_belongs_to_its_dodge(special):
    with refused("Only a"):
        pair(ann=grinder(dodge="Grunt")).ask("ann", special)
