from tableside.kit.options import described
from tests.support.sitting import Sitting
from tests.table.evening import board, in_round_one, refused, with_heroes


def test_every_choice_of_every_option_can_be_set_when_making_a_table_and_is_explained():
    options = described(Sitting("deeds").game.options_type)
    assert len(options) == 4
    for option in options:
        assert option.explanation
        for value, _ in option.choices:
            sitting = Sitting("deeds", options={option.key: value})
            assert getattr(board(sitting).options, option.key) == value


def test_a_change_between_scenes_is_logged_and_leaves_the_other_rules_alone():
    sitting = with_heroes(options={"turn_order": "seats"})
    sitting.request("Gina", "set_rules", options={"Goal per player": "3"})
    assert sitting.log()[-1] == "House rule: Goal for each hero is now “3”."
    sitting.move("Gina")
    assert (board(sitting).scene.framing.target, board(sitting).options.turn_order) == (6, "seats")


def test_a_floor_can_be_taken_away_again():
    for nothing in (None, "", "none"):
        sitting = with_heroes(options={"progress_floor": 0})
        sitting.request("Gina", "set_rules", options={"progress_floor": nothing})
        assert board(sitting).options.progress_floor is None


def test_rules_wait_for_the_scene_to_end_but_hints_do_not():
    sitting = in_round_one()
    with refused("between scenes"):
        sitting.request("Gina", "set_rules", options={"goal_per_player": 3})
    sitting.request("Gina", "set_rules", options={"goal_per_player": 2}, hints=False)
    assert sitting.log()[-1] == "Odds and hints are off."


def test_the_host_or_the_gm_sets_rules_and_nobody_else():
    sitting = with_heroes()
    sitting.request("Gina", "pass_hosting", person=sitting.person("Ann"))
    sitting.request("Gina", "set_rules", options={"goal_per_player": 3})
    sitting.request("Ann", "set_rules", options={"goal_per_player": 4})
    with refused("Only the host"):
        sitting.request("Bo", "set_rules", options={"goal_per_player": 5})
    assert board(sitting).options.goal_per_player == 4


def test_a_misspelt_or_unchanged_rule_is_refused():
    sitting = with_heroes()
    with refused("did you mean “reshuffle”?"):
        sitting.request("Gina", "set_rules", options={"reshufle": "empty"})
    with refused("changes nothing"):
        sitting.request("Gina", "set_rules", options={"reshuffle": "scene"})
