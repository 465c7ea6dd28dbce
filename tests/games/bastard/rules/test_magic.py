import pytest

from tests.games.bastard.playing import Crew, alone, refused, thinker


def caster(affinity=9, **more):
    return Crew(ann=thinker(spells=[{"name": "Rust", "level": 2}], affinity=affinity, **more)).go()


def fit(crew, faces, **more):
    return crew.do("ann", "fit", faces, name="Claw", subject="locks", **more)


def test_a_spell_costs_4_a_level_needs_its_level_on_5s_and_is_paid_either_way():
    crew = caster().allow("ann", "spell", what="rust").bet("ann", 3, "5 4 4")
    assert (crew.needed, crew.successes) == (2, 1)
    assert crew.do("ann", "done")["ann"].affinity == 1


def test_a_spell_that_cannot_be_paid_for_or_is_not_on_the_sheet_is_refused():
    with refused("costs 8 Affinity, and Ann has 7"):
        caster(7).ask("ann", "spell", what="Rust")
    with refused("is not on Ann's sheet"):
        caster().ask("ann", "spell", what="Fireball")


def test_a_request_lapses_when_it_can_no_longer_be_paid_for():
    assert not caster().ask("ann", "spell", what="Rust").correct("affinity 1", 0).board.requests


def test_a_grinder_has_level_plus_1_slots_and_each_adds_a_d4_of_taint():
    crew = fit(alone(level=1), "2 3  90", slots=2)
    assert (crew["ann"].grinder.taint, crew["ann"].usable_affinity) == (5, 1)
    with refused("0 free slots"):
        fit(crew, "2 90")


def test_taint_can_put_a_spell_out_of_reach():
    with refused("Ann has 7"):
        fit(caster(), "2 90").ask("ann", "spell", what="Rust")


@pytest.mark.parametrize(
    ("affinity", "d100", "shows"), [(3, 4, False), (3, 3, True), (2, 100, True)]
)
def test_taint_shows_unless_the_d100_beats_it_or_when_it_exceeds_affinity(affinity, d100, shows):
    assert fit(alone(affinity=affinity), f"3 {d100}")["ann"].grinder.taint_shows == shows


def test_a_modification_adds_its_dice_on_its_subject_only():
    crew = fit(alone(), "1 90", dice=2).call(2, subject="locks").bet("ann", 0, "4 4")
    assert crew.won
    assert crew.call(subject="talk").bet("ann", 0).successes == 0
