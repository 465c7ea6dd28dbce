import pytest

from tableside.games import find_game
from tableside.kit import Chance, Refusal, replace
from tableside.kit.files import write_document
from tableside.kit.packs import LARGEST_PACK, MOST_PACKS
from tableside.kit.story import Campaign, generate
from tests.support.games import BUNDLED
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


every_game = pytest.mark.parametrize("game", [find_game(key) for key in BUNDLED], ids=BUNDLED)


def pack_of(game, parts, *replaces):
    return game.pack_type(name="Ours", replaces=replaces, parts=tuple(parts))


def enough_parts(game):
    """A scheme and the situations that fill it, under new names."""
    names = generate(game.parts(), Campaign(), 0).parts
    return [replace(x, name=f"Our {x.name}") for x in game.parts() if x.name in names]


@every_game
def test_a_packs_parts_add_to_the_games_or_override_them_by_name(game):
    first, *rest = game.parts()
    new, revised = replace(first, name="New"), replace(first, name=first.name.upper())
    assert game.parts((pack_of(game, [new, revised]),)) == [revised, *rest, new]


@every_game
def test_a_table_generates_from_the_parts_that_replace_the_games(game):
    parts = enough_parts(game)
    text = write_document(game.key, pack_of(game, parts, "Parts"))
    table = Sitting.of_people(game.key, 2, packs=[text])
    table.request(table.table.roster.name(1), "start_adventure", key="generated")
    assert set(table.table.state.plot.adventure.parts) == {part.name for part in parts}


@every_game
def test_parts_that_make_no_adventure_are_refused_with_their_place(game):
    hollow = replace(game.parts()[0], scenes=())
    for pack, place in (
        (pack_of(game, [hollow]), "parts[1]"),
        (pack_of(game, [], "parts"), "parts"),
    ):
        with pytest.raises(Refusal) as error:
            Sitting(game.key).request("Ann", "load_pack", text=write_document(game.key, pack))
        assert [fault.place for fault in error.value.faults] == [place]
