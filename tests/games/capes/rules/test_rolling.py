import pytest

from tableside.games.capes.rules.rolling import Roll
from tableside.kit.chance import NeedFaces
from tests.games.capes.playing import acting, both_presets
from tests.support.refusals import refused


def test_a_trait_rolls_any_die_that_shows_its_rank_or_less():
    comic = acting("2 v 1 4")
    with refused("“Bold” has rank 3, and the die shows 4"):
        comic.throw("ann", "red 2", "Bold", 1)
    assert comic.roll("ann", "red 2", "Grim", 2).dice() == "2 v 1 2"


def test_a_six_is_safe():
    comic = acting("6 v 6 6")
    assert not any(isinstance(move, Roll) for move in comic.offers("ann"))
    with refused("the die shows 6"):
        comic.throw("ann", "blue", "Nova", 1)


def test_a_misspelt_trait_or_a_missing_die_is_explained():
    with refused("Shield"):
        acting("1 v 1").throw("ann", "blue", "Sheild", 1)
    with refused("no such die"):
        acting("1 v 1").throw("ann", "blue 2", "Shy", 1)


def test_the_die_waits_until_the_roller_alone_accepts():
    comic = acting("1 v 1").throw("ann", "blue", "Shy", 5)
    assert (comic.dice(), comic.scene.throw.face) == ("1 v 1", 5)
    with refused("Ann's roll"):
        comic.do("bo", "accept")
    assert comic.do("ann", "accept").dice() == "5 v 1"


def test_a_rejected_roll_uses_the_trait_and_the_action_and_draws_no_reaction():
    comic = acting("3 v 1").throw("ann", "blue", "Bold", 1).do("ann", "reject")
    assert (comic.dice(), comic.waiting()) == ("3 v 1", {"bo": "take an action"})
    with refused("once a scene"):
        comic.to_turn("ann").throw("ann", "blue", "Bold", 4)


@both_presets
def test_a_mundane_trait_adds_no_debt_and_comes_back_next_scene(preset):
    comic = acting("1 v 1", preset=preset).roll("ann", "blue", "Quips", 1).end_page()
    assert comic.debt("ann") == {}
    with refused("once a scene"):
        comic.to_turn("ann").throw("ann", "blue", "Quips", 4)
    comic.vote("end", "ann", "bo").frame().pick().introduce("bo")
    comic.throw("ann", "blue", "Quips", 4, on=2)


@pytest.mark.parametrize("trait", ["Nova", "Swoops"])
def test_a_super_trait_puts_a_debt_on_the_chosen_drive_even_if_rejected(trait):
    comic = acting("1 v 1").throw("ann", "blue", trait, 1, drive="Hope").do("ann", "reject")
    assert comic.debt("ann") == {"Hope": 1}


def test_debt_goes_to_the_drive_with_most_room_unless_the_player_says():
    comic = acting("1 v 1", ann={"Love": 2}).throw("ann", "blue", "Nova", 1)
    assert comic.debt("ann") == {"Justice": 1, "Love": 2}
    with refused("Arc has no Fear Drive"):
        acting("1 v 1").throw("ann", "blue", "Nova", 1, drive="Fear")


def test_a_super_with_no_drives_takes_debt_on_the_pile_and_a_skill_costs_none():
    comic = acting("1 v 1", players=4).roll("ann", "blue", "Shy", 2)
    comic.react("cy", "Nova", 3).react("di", "Nova", 4)
    assert (comic.debt("cy"), comic.debt("di")) == ({"pile": 1}, {})


def test_summary_powers_work_any_number_of_times():
    comic = acting("1 v 1").roll("ann", "blue", "Nova", 2).to_turn("bo")
    comic.roll("bo", "red", "Shy", 3).react("ann", "Nova", 1)
    assert sum(comic.debt("ann").values()) == 2


def test_published_powers_work_once_a_page():
    comic = acting("1 v 1", powers="published").roll("ann", "blue", "Nova", 2).to_turn("bo")
    with refused("once a page"):
        comic.roll("bo", "red", "Shy", 3).react("ann", "Nova", 1)
    comic.to_turn("ann").throw("ann", "blue", "Nova", 6)


@pytest.mark.parametrize(
    ("dice", "rolls", "then", "side"),
    [
        ("3 v 1", 5, "accept", "blue"),
        ("3 v 1", 2, "accept", "red"),
        ("3 v 1", 3, "accept", None),
        ("3 v 1", 5, "reject", None),
        ("3 v 1 v 1", 2, "accept", None),
    ],
)
def test_a_first_roll_allies_by_what_it_does_to_the_die(dice, rolls, then, side):
    assert acting(dice).throw("ann", "blue", "Grim", rolls).do("ann", then).ally("ann") == side


@pytest.mark.parametrize(
    ("die", "rolls", "side"), [("red", 1, "blue"), ("blue", 1, "blue"), ("red", 5, "red")]
)
def test_an_ally_changes_sides_only_by_raising_the_other(die, rolls, side):
    comic = acting("1 v 3").roll("ann", "blue", "Shy", 2).end_page().to_turn("ann")
    assert comic.roll("ann", die, "Grim", rolls).ally("ann") == side


def overdrawn(*cards, **debts):
    """Arc raises Blue on each card to the face given, and then takes on Debt."""
    comic = acting(*["1 v 6"] * len(cards))
    for number, face in enumerate(cards, 1):
        comic.to_turn("ann").roll(
            "ann", "blue", ["Shy", "Calm", "Bold"][number - 1], face, on=number
        )
        comic.to_turn("bo")
    return comic.give("ann", **debts).end_page()


@pytest.mark.parametrize(("rolls", "dice"), [(2, "2 v 6"), (4, "4 v 6"), (6, "4 v 6")])
def test_an_overdrawn_roll_stands_only_if_it_is_lower(rolls, dice):
    comic = overdrawn(4, Hope=2)
    with refused("No overdrawn roll is due from you"):
        comic.do("bo", "roll_overdrawn", 1)
    comic.do("ann", "roll_overdrawn", rolls)
    assert (comic.dice(), comic.ally("ann"), comic.scene.phase) == (dice, "blue", "claims")


def test_debt_equal_to_the_rank_is_not_too_much():
    assert overdrawn(4, Hope=1, Love=4).scene.phase == "claims"


def test_each_overdrawn_drive_rolls_the_highest_allied_die_and_the_oldest_on_a_tie():
    comic = overdrawn(3, 5, 5, Hope=5, Truth=3).do("ann", "roll_overdrawn", 1)
    assert [comic.dice(on) for on in (1, 2, 3)] == ["3 v 6", "1 v 6", "5 v 6"]
    comic.do("ann", "roll_overdrawn", 2)
    assert (comic.dice(3), comic.scene.phase) == ("2 v 6", "claims")


def test_nothing_happens_to_an_overdrawn_character_with_no_side():
    assert acting("5 v 5", ann={"Hope": 3}).end_page().scene.phase == "claims"


def test_staked_debt_does_not_count_toward_being_overdrawn():
    comic = acting("5 v 1", ann={"Hope": 2}).stake("ann", "blue")
    assert comic.end_page().scene.phase == "claims"


@pytest.mark.parametrize(("debt", "phase"), [(6, "claims"), (7, "overdrawn")])
def test_a_single_pile_is_overdrawn_above_five(debt, phase):
    comic = acting("5 v 1", players=3, cy={"pile": debt}).to_turn("cy").stake("cy", "blue")
    assert comic.end_page().scene.phase == phase


def test_real_dice_are_asked_for_with_whose_roll_it_is_and_what_for():
    with pytest.raises(NeedFaces) as action:
        acting("1 v 3").throw("ann", "blue", "Shy", None)
    assert action.value.handfuls == ((1, 6, "Arc uses “Shy” to roll Blue's 1 on “Goal 1”"),)
    with pytest.raises(NeedFaces) as forced:
        overdrawn(4, Hope=2).do("ann", "roll_overdrawn")
    assert forced.value.handfuls[0][2] == "Arc is overdrawn, and re-rolls Blue's 4 on “Goal 1”"
