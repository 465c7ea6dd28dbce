from collections import Counter
from pathlib import Path

import pytest

from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.characters.making import Picks, make
from tableside.games.bastard.game import GAME
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.random_heists import random_heist
from tableside.games.packs import loading, read_pack
from tableside.kit.chance import Chance, NeedFaces, RealDice
from tableside.kit.files import read_document, write_document
from tableside.kit.refusal import Faults
from tests.games.bastard.playing import Crew, grinder, refused


def pack(text):
    return read_pack(GAME, f'game = "bastard"\nkind = "pack"\nname = "Mine"\n{text}'.encode())


DROWNED = pack("""
breeds = [{ name = "Mudlark", spellings = ["Lark"], brawn = 2, brain = 2, traits = ["Lucky"] }]
foes = [{ name = "Lock-keeper", damage = 8 }, { name = "Leviathan", hit_dice = 12 }]
gear = [{ name = "Eel Grease", price = 2, effects = [{ kind = "armour" }] }]
""")


def table(*packs):
    crew = Crew()
    crew.apply(*loading(packs))
    return crew


def breeds(number):
    rows = ", ".join(f'{{ name = "B{at}", brawn = 3 }}' for at in range(1, number + 1))
    return (pack(f'replaces = ["breeds"]\nbreeds = [{rows}]'),)


def fight_in(heist):
    return next(each for each in heist.challenges if each.kind == "fight")


def test_our_own_lists_are_a_sound_pack():
    assert Pack.own().faults() == Pack.own().gaps() == []
    assert len(Pack.own().breeds) == 8


def test_a_packs_breed_is_carried_to_a_table_without_the_pack():
    made = make(Picks(breed="lark"), Chance(1), packs=(DROWNED,))
    assert (made.breed, made.brawn, made.brain, made.traits) == ("Mudlark", 2, 2, ("Lucky",))
    assert read_document("bastard", Grinder, write_document("bastard", made).encode()) == made
    crew = Crew()
    crew.join("bo", grinder(brawn=2, brain=2, traits=["Lucky"]) | carrying("Mudlark"))
    assert crew["bo"].grinder.breed_rule.traits == ("Lucky",)


def carrying(name):
    return {"breed": name, "breed_rule": {"name": name, "brawn": 2, "brain": 2, "traits": "Lucky"}}


def test_one_of_our_breeds_carries_nothing_unless_a_pack_changed_it():
    assert "breed_rule" not in write_document("bastard", make(Picks(breed="Elf"), Chance(1)))
    changed = pack('breeds = [{ name = "Dwarf", brawn = 4 }]')
    assert make(Picks(breed="dwarf"), Chance(1), packs=(changed,)).breed_rule.brawn == 4


def test_a_sheet_that_only_names_a_breed_needs_its_pack():
    sheet = grinder(brawn=2, brain=2, traits=["Lucky"]) | {"breed": "lark"}
    assert table(DROWNED).join("bo", sheet)["bo"].grinder.breed_rule == DROWNED.breeds[0]
    with refused("“lark” is unknown"):
        Crew().join("bo", sheet)
    with refused("did you mean “Mudlark”"):
        table(DROWNED).join("bo", sheet | {"breed": "Mudlrak"})
    with refused("did you mean “Mudlark”"):
        table(DROWNED).do("ann", "make_grinder", breed="Mudlrak")


def test_a_carried_breed_still_holds_the_sheet_to_its_dice():
    with refused("this Mudlark has 4 dice in all"):
        Crew().join("bo", grinder(brawn=5, brain=5, traits=["Lucky"]) | carrying("Mudlark"))


@pytest.mark.parametrize(("number", "sides"), [(2, 4), (3, 4), (9, 10), (13, 20), (21, 100)])
def test_every_breed_is_as_likely_on_a_die_that_people_own(number, sides):
    packs, seen = breeds(number), Counter()
    for face in range(1, sides + 1):
        try:
            seen[make(Picks(), RealDice([face, 1, *[3] * 20], Chance(0)), packs=packs).breed] += 1
        except NeedFaces:  # A second roll of the breed took one of the faces.
            assert face > sides - sides % number
    assert list(seen.values()) == [sides // number] * number


def test_a_lone_breed_is_not_rolled():
    assert make(Picks(dodge="Grunt"), RealDice([3] * 20, Chance(0)), packs=breeds(1)).breed == "B1"


def test_a_rolled_trait_is_never_one_that_the_breed_has():
    packs = (pack('breeds = [{ name = "X", brain = 2, traits = ["Force"], picks_trait = true }]'),)
    made = make(Picks(breed="X", dodge="Grunt"), RealDice([12, *[3] * 20], Chance(0)), packs=packs)
    assert made.traits == ("Force", "No Trait")


def test_every_fault_is_listed_with_its_place():
    with pytest.raises(Faults) as caught:
        pack("""
replaces = ["foes"]
breeds = [{ name = "A" }, { name = "B|", brawn = 4, free_dice = 2, traits = ["Small", "Giant"] }]
gear = [{ name = "G", effects = [{ kind = "dice" }] }]
""")
    assert [fault.place for fault in caught.value.faults] == [
        *("breeds[1]", "breeds[2].name", "breeds[2]", "breeds[2].traits"),
        *("gear[1].effects[1].subject", "foes"),
    ]


def test_random_heists_draw_on_a_packs_foes_but_not_the_monstrous_ones():
    fights = [fight_in(random_heist(Chance(seed), packs=(DROWNED,))) for seed in range(30)]
    names = {foe.name for fight in fights for foe in fight.foes}
    assert {"Lock-keeper", "Bailiff"} <= names
    assert "Leviathan" not in names


def test_replaced_foes_leave_none_of_ours_in_a_random_heist():
    only = pack('replaces = ["foes"]\nfoes = [{ name = "Hellhound", hit_dice = 1 }]')
    for seed in range(5):
        assert fight_in(random_heist(Chance(seed), packs=(only,))).foes == only.foes


def test_the_skipper_picks_foes_by_name():
    crew, fight = table(DROWNED).go(), {"name": "The weir", "kind": "fight"}
    crew.do("gm", "write_challenge", number=1, challenge=fight, listed=[{"name": "leviathan"}])
    assert crew.state.heist.challenges[0].foes == DROWNED.foes[1:]
    with refused("did you mean “Thug”"):
        crew.do("gm", "call", challenge=fight, listed=[{"name": "Thugg"}])
    with refused("the limit is 12"):
        crew.do("gm", "call", challenge=fight, listed=[{"name": "Thug", "number": 7}] * 2)
    crew.do("gm", "call", "8 8", challenge=fight, listed=[{"name": "Lock-keeper", "number": 2}])
    assert [enemy.foe for enemy in crew.board.fight.enemies] == [DROWNED.foes[0]] * 2


def test_a_packs_gear_is_for_sale_beside_ours():
    assert Pack.combined(GAME.view(table(DROWNED).state, 1).packs).gear == (
        *Pack.own().gear,
        *DROWNED.gear,
    )


def test_a_whisperer_starts_with_one_of_the_tables_spells():
    mine = pack(
        'replaces = ["spells"]\nspells = [{ name = "Bilge" }, { name = "Flood", level = 2 }]'
    )
    assert make(Picks(dodge="Whisperer"), Chance(1), packs=(mine,)).spells == mine.spells[:1]


def test_two_kinds_of_ware_cannot_share_a_name():
    with pytest.raises(Faults, match="spells: “Eel” is also in gear"):
        pack('gear = [{ name = "Eel" }]\nspells = [{ name = "Eel" }]')


def test_a_packs_gear_can_be_bought():
    crew = table(DROWNED)
    crew.state = crew.state.with_board(parts=2)
    assert crew.do("ann", "buy", ware="eel grease")["ann"].grinder.items == DROWNED.gear


def test_a_file_that_only_names_a_breed_joins_a_table_with_its_pack(server):
    ann = server.table("bastard", bots=1)
    sheet = write_document("bastard", make(Picks(breed="lark"), Chance(1), packs=(DROWNED,)))
    bring = {"type": "bring_file", "text": sheet.split("[breed_rule]")[0]}
    assert "“Mudlark” is unknown" in ann.post(request=bring).json()["reason"]
    ann.request("load_pack", text=write_document("bastard", DROWNED))
    assert ann.post(request=bring).status_code == 200


def test_the_example_in_the_docs_is_a_sound_pack():
    page = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
    example = page.split("## BASTARD!")[1].split("```toml")[1].split("```")[0]
    assert read_pack(GAME, example.encode()).breeds[0].name == "Mudlark"
