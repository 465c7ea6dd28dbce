from itertools import product

import pytest

from tableside.games.capes.characters import sets
from tableside.games.capes.characters.character import HEROIC, VILLAINOUS, Character
from tableside.games.capes.characters.packs import KitPack
from tableside.games.capes.rules.casting import LARGEST_CAST
from tableside.kit.chance import Chance
from tableside.kit.reading import read
from tableside.kit.text import fold
from tests.games.capes.playing import HERO, Comic, acting, both_presets, character
from tests.support.refusals import refused


def made(**fields):
    return read(Character, character(**fields))


def faults(**fields):
    return "; ".join(map(str, made(**fields).faults()))


def test_each_column_is_ranked_from_one_in_the_players_order():
    ranks = {trait.name: trait.rank for trait in made().traits()}
    assert [ranks[name] for name in ("Spark", "Nova", "Quips", "Swoops", "Grim")] == [1, 5, 1, 3, 4]


def test_powers_and_marked_styles_are_super_and_the_rest_are_mundane():
    supers = [trait.name for trait in made().traits() if trait.super]
    assert supers == ["Spark", "Glide", "Shield", "Blast", "Nova", "Swoops"]
    assert not any(trait.super for trait in made(mundane=True).traits())


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"attitudes": list("abc")}, "12 traits, not 11"),
        ({"attitudes": list("abcde")}, "12 traits, not 13"),
        ({"powers": list("abcdef"), "attitudes": list("xyz")}, "3 to 5 Powers, not 6"),
        ({"attitudes": list("ab")}, "3 to 5 Attitudes, not 2"),
        ({"skills": list("abc")}, "not both"),
        ({"attitudes": ["a", "b", "c", "nova"]}, "listed twice"),
        ({"powers": [], "skills": list("abcde")}, "only a character with Powers has super Styles"),
        ({"drives": {"Hope": 1, "Fear": 2}}, "all heroic or all villainous"),
        ({"drives": {"Hope": 1, "Love": 3}}, "ranked 1, 2, 3"),
        ({"drives": {"Hope": 1}, "debt": 2}, "single pile"),
        ({"name": ""}, "needs a name"),
    ],
)
def test_a_character_that_breaks_a_rule_is_told_which(fields, fault):
    assert fault in faults(**fields)


def test_there_are_five_heroic_drives_and_five_villainous():
    assert set(HEROIC) == {"Justice", "Truth", "Love", "Hope", "Duty"}
    assert set(VILLAINOUS) == {"Obsession", "Pride", "Power", "Despair", "Fear"}


def test_summary_drives_are_ranked_like_traits_and_of_one_kind():
    comic = Comic(drives="summary")
    comic.do("ann", "create", character=character("One", {"Fear": 1}))
    comic.do("ann", "create", character=character("Five", zip(HEROIC, range(1, 6), strict=True)))
    with refused("ranked 1, 2, 3"):
        comic.do("ann", "create", character=character("Nine", HERO["published"]))


def test_published_drives_are_any_five_that_total_nine():
    comic, mixed = Comic(drives="published"), {"Hope": 5, "Fear": 1, "Love": 1, "Pride": 1}
    comic.do("ann", "create", character=character("Torn", mixed | {"Duty": 1}))
    for drives in (mixed | {"Duty": 2}, mixed | {"Fear": 2}, HERO["summary"]):
        with refused("five Drives, totalling 9"):
            comic.do("ann", "create", character=character("Wrong", drives))


def test_a_super_with_no_drives_has_one_pile_and_a_bystander_has_none():
    (pile,) = made().piles()
    assert (pile.strength, pile.most_staked) == (5, 3)
    assert made(mundane=True).piles() == ()


def test_debt_tokens_and_inspirations_start_at_nothing():
    comic = Comic()
    assert (comic.debt("ann"), comic.tokens("ann"), comic.inspirations("ann")) == ({}, 0, [])


def test_any_set_joins_any_persona_to_make_fifteen_different_traits():
    own = KitPack.own()
    assert min(len(own.sets), len(own.personas)) >= 12
    for kit, persona in product(own.sets, own.personas):
        assert list(map(len, (kit.traits, kit.styles, persona.traits, persona.styles))) == [
            5,
            3,
            5,
            2,
        ]
        styles = [style.name for style in kit.marked_styles + persona.marked_styles]
        assert len(set(map(fold, [*kit.traits, *persona.traits, *styles]))) == 15


@both_presets
def test_a_random_character_suits_the_tables_drives(preset):
    for seed in range(100):
        member = sets.random_character(Chance(seed), preset)
        assert (member.faults(), member.drives_fault(preset)) == ([], "")


def test_a_random_character_never_takes_a_name_in_use_however_it_is_spelt():
    name = Comic().do("ann", "create").state.cast[5].name
    comic = Comic().do("ann", "create", character=character(name.upper())).do("ann", "create")
    assert comic.state.cast[6].name != name


def test_anyone_adds_to_the_cast_at_any_time():
    comic = acting("1 v 1").throw("ann", "blue", "Shy", 4)
    assert comic.do("bo", "create", character=character("Extra")).state.cast[5].name == "Extra"


def test_two_characters_cannot_share_a_name():
    with refused("already has"):
        Comic().do("bo", "create", character=character("arc"))


def test_only_someone_offstage_retires():
    comic = acting().do("bo", "retire", character=3)
    assert 3 not in comic.state.cast
    with refused("Arc is in this scene"):
        comic.do("bo", "retire", character=1)


def test_the_cast_has_a_limit():
    comic = Comic()
    while len(comic.state.cast) < LARGEST_CAST:
        comic.do("ann", "create")
    with refused("Retire someone"):
        comic.do("ann", "create")
