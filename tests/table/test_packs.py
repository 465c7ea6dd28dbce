import pytest

from tableside.kit import Chance, Refusal
from tableside.kit.packs import LARGEST_PACK, MOST_PACKS
from tests.support.packs import DROWNED, GASLIGHT, TIDES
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


def named(name, more=""):
    return f'game = "deeds"\nkind = "pack"\nname = "{name}"\n{more}'


def rows(key, row, number):
    return f"{key} = [{', '.join(row.replace('#', str(at)) for at in range(number))}]"


@pytest.mark.parametrize(
    ("key", "row", "most"),
    [("origin", '{ name = "O#" }', 100), ("lines", '{ when = ["played"], text = "L#" }', 200)],
)
def test_a_list_may_reach_its_limit_and_not_pass_it(key, row, most):
    table = Sitting("deeds")
    with pytest.raises(Refusal, match=f"{key}.*{most}"):
        table.request("Ann", "load_pack", text=named("Long", rows(key, row, most + 1)))
    table.request("Ann", "load_pack", text=named("Long", rows(key, row, most)))
    assert len(getattr(table.table.state.packs[0], key)) == most


def test_a_file_may_reach_its_limit_and_not_pass_it():
    table, full = Sitting("deeds"), named("Big").ljust(LARGEST_PACK, "#")
    with pytest.raises(Refusal, match="256 KiB"):
        table.request("Ann", "load_pack", text=full + "#")
    table.request("Ann", "load_pack", text=full)
    assert len(table.table.state.packs) == 1


def test_a_full_table_takes_a_new_edition_but_no_new_pack():
    table = Sitting("deeds", packs=[named(f"P{at}") for at in range(MOST_PACKS)])
    with pytest.raises(Refusal, match="8 packs is the limit"):
        table.request("Ann", "load_pack", text=named("Another"))
    table.request("Ann", "load_pack", text=named("P0", 'about = "Revised"'))
    assert table.table.state.packs[0].about == "Revised"


def heard(key, pack, words):
    table = Sitting(key, bots=2, packs=[pack])
    return any(words in repr(table.table.story[-8:]) for _ in table.play_on(200, 0))


@pytest.mark.parametrize(
    ("key", "pack", "words"),
    [
        ("deeds", GASLIGHT, "The old curse wakes"),
        ("capes", TIDES + '[[lines]]\nwhen = ["roll"]\ntext = "Gulls wheel."', "Gulls wheel."),
        ("bastard", DROWNED.replace('"heist_won"', '"heist_won or heist_lost"'), "The tide comes"),
    ],
    ids=["deeds", "capes", "bastard"],
)
def test_a_packs_lines_are_spoken(key, pack, words):
    assert heard(key, pack, words)


def test_a_line_for_a_moment_that_only_lessons_have_is_refused():
    with pytest.raises(Refusal, match=r"lines\[1\].when"):
        Sitting("bastard", packs=[DROWNED.replace("heist_won", "planning")])
