"""Making a hero, the limits on scores, and replacing a hero."""

import pytest

from tableside.games.deeds.characters.heroes import Hero, random_hero
from tableside.games.deeds.characters.traits import CATEGORIES
from tableside.kit.chance import Chance, RealDice
from tableside.kit.files import sound
from tableside.kit.reading import read
from tests.games.deeds.playing import Party, deal, hero, refused

COLUMNS = [
    "Mutant, Augment, Alien, Enchanted, Rigor, Robotic",
    "Love, Duty, Justice, Glory, Power, Truth",
    "Dynamo, Bruiser, Investigator, Diplomat, Seducer, Investor",
    "Brawny, Nimble, Tough, Small, Large, Beautiful",
    "Resolute, Creative, Wise, Vigilant, Technical, Knowledgeable",
    "Courageous, Witty, Persuasive, Empathic, Endearing, Unapproachable",
    "Speedster, Elementalist, Shapeshifter, Ninja, Mentalist, Paragon",
    "Doctor/Paramedic, Lawyer/Law Enforcement, Celebrity/Politician, Student/Teacher, "
    "Working Class, Scientist/Engineer",
]


def checked(fields):
    return sound(read(Hero, fields))


def with_trait(category, /, **changes):
    fields = hero()
    next(trait for trait in fields["traits"] if trait["category"] == category).update(changes)
    return fields


@pytest.mark.parametrize("face", range(1, 7))
def test_a_d6_picks_each_trait_from_its_category(face):
    rolled = random_hero(RealDice([face] * 8, Chance(0)))
    assert [t.name for t in rolled.traits] == [names.split(", ")[face - 1] for names in COLUMNS]


def test_a_rolled_hero_has_scores_of_two_and_four_points_more():
    for seed in range(40):
        scores = [trait.score for trait in random_hero(Chance(seed)).traits]
        assert (len(scores), min(scores), sum(scores)) == (8, 2, 20)


def test_a_trait_can_be_invented_and_carry_a_detail():
    made = checked(with_trait("origin", name="Cursed", detail="By a vending machine."))
    assert (made.traits[0].name, made.traits[0].detail) == ("Cursed", "By a vending machine.")


def test_traits_settle_into_the_sheets_order_and_spelling():
    made = checked(with_trait("identity", category="Civilian Identity", name="working class"))
    assert [trait.category for trait in made.traits] == list(CATEGORIES)
    assert made.trait("identity").name == "Working Class"


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        (hero(5), "add up to 19, not 20; add 1 point"),
        (hero(6, 4, raises=0), "add up to 22, not 20; take off 2 points"),
        (hero(6, raises=1), "add up to 20, not 21"),
        (hero(6, 3, 1), "must be from 2 to 9"),
        (hero(10, *[5] * 7), "must be from 2 to 9"),
        (hero(8), "more than 5 above the lowest"),
        (hero(name=" "), "needs a name"),
        (with_trait("origin", name=""), "the Origin trait needs a name"),
        (with_trait("origin", category="value"), "needs one Origin trait, not 0"),
        (hero(traits=[]), "needs one Superpower trait, not 0"),
    ],
)
def test_a_hero_outside_the_rules_is_refused_with_the_reason(fields, reason):
    with refused(reason):
        Party("ann").do("ann", "bring_hero", hero=fields)


def test_a_veteran_may_be_legendary_within_five_of_their_lowest_score():
    assert checked(hero(9, *[4] * 7)).raises == 17


def test_a_paragon_records_which_trait_is_superhuman_and_no_score_changes():
    paragon = with_trait("superpower", name="Paragon")
    with refused("say which trait is superhuman"):
        checked(paragon)
    made = checked(paragon | {"paragon": "physical"})
    assert (made.paragon, made.trait("physical").score) == ("physical", 6)
    assert checked(hero(paragon="physical")).paragon == ""


def test_a_hero_can_be_edited_freely_until_they_have_played():
    party = Party("ann").do("ann", "bring_hero", hero=hero(4, 4, name="Super Ann"))
    assert party.hero("ann").trait("physical").score == 4
    with refused("changes wait for the session's end"):
        party.frame().finish().do("ann", "bring_hero", hero=hero(name="super ann"))


def test_a_new_hero_can_replace_one_between_scenes_and_inherits_no_change():
    party = Party("ann").frame().finish().do("ann", "bring_hero", hero=hero(name="Moth"))
    assert party.hero("ann").name == "Moth"
    with refused("finished a scene"):
        party.do("gm", "end_session").do("ann", "raise_score", trait="origin")


def test_a_hero_cannot_be_replaced_mid_scene():
    with refused("Your hero is in a scene"):
        deal(mood="calm", ann="").do("ann", "roll_hero")


def test_the_gm_has_no_hero():
    with refused("The GM has no hero"):
        Party().do("gm", "roll_hero")


def test_rolled_heroes_at_one_table_share_no_word_of_their_names():
    party = Party("ann", "bo", "cy")
    for name in ["ann", "bo", "cy"] * 10:
        party.do(name, "roll_hero")
        words = [word for member in party.board.members for word in member.hero.name.split()]
        assert [word for word in words if words.count(word) > 1 and word != "Super"] == []
