import pytest

from tableside.kit import Chance, Refusal
from tests.support.packs import GASLIGHT, TIDES
from tests.support.sitting import Sitting


def test_bots_roll_from_a_pack_and_keep_its_traits_once_it_is_unloaded():
    table = Sitting("deeds", bots=2, packs=[GASLIGHT]).play(3)
    assert [pack.origin for pack in table.view("Ann").view.packs] == [()]
    table.send("Ann", request={"type": "unload_pack", "name": "gaslight"})
    assert table.table.state.packs == ()
    assert {m.hero.trait("origin").name for m in table.table.state.board.members} == {"Cursed"}


def test_only_the_host_loads_a_pack():
    table = Sitting.of_people("capes", 3)
    with pytest.raises(Refusal, match="host"):
        table.request("Bo", "load_pack", text=TIDES)
    table.request("Ann", "load_pack", text=TIDES)
    made = table.game.random_character_with(Chance(1), table.table.state.packs)
    assert made.description.startswith("Deep one")


def test_every_fault_has_its_place():
    spoiled = GASLIGHT.replace('["origin"]', '["value", "orign"]').replace("{hero}", "{heor}")
    with pytest.raises(Refusal) as error:
        Sitting("deeds").request("Ann", "load_pack", text=spoiled)
    assert [fault.place for fault in error.value.faults] == ["replaces", "value", "lines[1].text"]
