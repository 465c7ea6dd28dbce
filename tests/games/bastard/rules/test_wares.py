import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from tableside.games.bastard.analysis.forecasts import forecast
from tableside.games.bastard.characters.making import Picks, make
from tableside.games.bastard.game import GAME
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.tasks import Bet
from tableside.games.bastard.rules.using import Use
from tableside.games.bastard.underworld.first_spells import FIRST_SPELLS
from tableside.kit import Chance
from tests.games.bastard.playing import Crew, alone, grinder, refused, thinker


def thing(kind, name="Thing", uses=None, **effect):
    return {"name": name, "effects": [{"kind": kind, **effect}]} | ({"uses": uses} if uses else {})


def caster(kind, **effect):
    return Crew(ann=thinker(spells=[thing(kind, "Spit", **effect)])).go()


def cast(crew, faces, **aim):
    return crew.allow("ann", "spell", what="Spit", **aim).bet("ann", 1, faces)


def test_carried_dice_count_on_their_subject_and_in_the_forecast():
    crew = alone(items=[thing("dice", subject="Locks", amount=2)]).call(1, subject="locks")
    assert "75%" in forecast(GAME.view(crew.state, 1), Bet(0))
    assert crew.bet("ann", 0, "2 4").won
    assert crew.call(subject="talk").bet("ann", 0).successes == 0


def test_twins_add_nothing_and_different_things_add_up_to_5():
    assert alone(items=[thing("armour")] * 2)["ann"].ac == 8
    assert alone(items=[thing("armour", name, amount=4) for name in "AB"])["ann"].ac == 4


def test_a_task_is_easier_only_when_the_carrier_is_in_it():
    crew = Crew(ann=grinder(items=[thing("difficulty", subject="locks")]), bo=grinder()).go()
    assert crew.call(3, subject="locks").bet("bo", 1).needed == 3
    assert crew.bet("ann", 1, "2").needed == 2


def test_a_save_is_easier():
    crew = alone(items=[thing("difficulty", subject="good_will", amount=3)])
    assert crew.save("good_will").save_needs() == 17


def test_armour_turns_a_hit_into_a_miss():
    crew = alone(items=[thing("armour")]).fight().wait("ann").strike("ann", "10")
    assert crew["ann"].health == 6


def test_carried_damage_adds_to_a_hit_and_carried_healing_to_a_rest():
    crew = alone(weapon=thing("damage", die=4)).fight().attack("ann", 1, "5")
    assert crew.do("ann", "roll_damage", "2 3").foe.health == 3
    crew = alone(items=[thing("healing", die=4)]).hurt("ann", "5")
    assert crew.do("gm", "rest", "1 2")["ann"].health == 4


def test_a_spell_hurts_the_foe_that_it_is_aimed_at_and_a_failed_one_does_not():
    crew = cast(caster("damage", amount=2).fight({}, {}), "5  3 4", foe=2)
    assert [enemy.health for enemy in crew.board.fight.enemies] == [8, 1]
    assert cast(caster("damage").fight(), "4").do("ann", "done").foe.health == 8


def test_the_skipper_can_rule_otherwise():
    crew = caster("damage").fight().ask("ann", "spell", what="Spit")
    assert crew.do("gm", "allow", seat=1, by_ruling=True).bet("ann", 1, "5").foe.health == 8


def test_a_boon_lasts_until_the_heist_ends():
    crew = cast(caster("armour", amount=2), "5")
    assert crew["ann"].ac == 7
    assert "Ann has Spit: AC 2 better for one heist." in crew.log
    assert crew.do("gm", "end_heist", won=True)["ann"].ac == 9


def test_a_thing_is_used_up_and_never_for_nothing():
    crew = alone(items=[thing("healing", "Gin", uses=2)])
    with refused("Gin would do nothing"):
        crew.do("ann", "use", name="Gin")
    crew.hurt("ann", "5").do("ann", "use", "2", name="gin").do("ann", "use", "6", name="Gin")
    assert (crew["ann"].health, crew["ann"].grinder.items) == (6, ())
    with refused("with uses left"):
        crew.do("ann", "use", name="Gin")


def test_using_takes_the_action_in_a_fight():
    crew = alone(machines=[thing("damage", "Bomb", uses=2)]).fight()
    assert crew.do("ann", "use", "3", name="Bomb").foe.health == 5
    with refused("You have acted"):
        crew.do("ann", "use", "3", name="Bomb")


def test_healing_saves_the_dying():
    crew = Crew(ann=grinder(items=[thing("healing", uses=1)]), bo=grinder()).go().hurt("bo", "20 1")
    assert crew.do("ann", "use", "2", name="Thing")["bo"].condition == "out"


def test_a_wonder_is_asked_for_once_a_heist_at_its_own_difficulty():
    crew = Crew(ann=thinker(god="Drain", wonders=[thing("armour") | {"difficulty": 1}])).go()
    crew.allow("ann", "activate", 1).bet("ann", 1, "4").ask("ann", "pray", what="thing")
    assert crew.advice("gm").difficulty == 1
    assert crew.do("gm", "allow", seat=1, difficulty=1).bet("ann", 1, "4")["ann"].ac == 8
    with refused("once a heist"):
        crew.ask("ann", "pray", what="Thing")


def test_a_tinker_makes_a_machine_of_the_catalogue_whole():
    crew = Crew(ann=thinker(dodge="Tinker")).go()
    design = next(each for each in Pack.combined(crew.state.packs).machines if each.level == 1)
    crew.state = crew.state.with_board(parts=4)
    crew.allow("ann", "make", what=design.name.lower()).bet("ann", 1, "5")
    assert (crew["ann"].grinder.machines, crew.board.parts) == ((design,), 0)


def test_editing_the_sheet_keeps_effects():
    crew = alone(
        weapon=thing("armour"), spells=[thing("damage")], god="A", wonders=[thing("armour")]
    )
    before = crew["ann"].grinder
    crew.do("ann", "edit_sheet", weapon={"name": "Thing"}, spells=[{"name": "Thing"}], god="A")
    assert crew["ann"].grinder == before
    assert crew.do("ann", "edit_sheet", god="B")["ann"].grinder == replace(
        before, god="B", wonders=()
    )


def test_a_bot_casts_when_it_beats_attacking_and_does_not_ask_twice():
    crew = caster("damage", amount=2).fight()
    assert crew.advice("ann").request.what == "Spit"
    crew.ask("ann", "spell", what="Spit").do("gm", "deny", seat=1)
    assert not hasattr(crew.advice("ann"), "request")


@pytest.mark.parametrize(("subject", "uses_it"), [("locks", True), ("talk", False)])
def test_a_bot_uses_a_thing_on_the_roll_that_it_helps(subject, uses_it):
    crew = alone(items=[thing("dice", uses=1, subject="locks")]).call(subject=subject)
    assert isinstance(crew.advice("ann"), Use) == uses_it


def test_a_new_whisperer_knows_one_of_the_first_spells():
    made = [make(Picks(dodge="Whisperer"), Chance(seed)) for seed in range(20)]
    assert {spell for each in made for spell in each.spells} == set(FIRST_SPELLS)


@pytest.mark.parametrize("spell", FIRST_SPELLS, ids=lambda spell: spell.name)
def test_each_first_spell_does_something(spell):
    crew = Crew(ann=thinker(spells=[to_builtins(spell)])).go().fight()
    health = crew.foe.health
    crew.allow("ann", "spell", what=spell.name).bet(
        "ann", 1, "5 1 1" if spell.name == "Cinder Dart" else "5"
    )
    assert crew["ann"].boons or crew.foe.health == health - 2
