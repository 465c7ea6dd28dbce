import pytest

from tableside.games.capes.events import BroughtIn
from tableside.games.capes.game import GAME
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.scenes import Begin
from tableside.games.capes.rules.voting import Vote
from tableside.kit.chance import Chance
from tableside.kit.options import read_options
from tableside.kit.runner import play
from tests.games.capes.playing import SEATS, Comic, acting, both_presets, character, opening
from tests.support.refusals import refused
from tests.support.sitting import Sitting


def test_the_first_starter_is_drawn_at_random():
    state = Sitting.of_people("capes", 4).table.state
    drawn = {play(GAME, state, 1, Begin(), Chance(seed))[0].framer for seed in range(40)}
    assert drawn == {1, 2, 3, 4}


def test_it_takes_two_to_start():
    with refused("needs two players"):
        Sitting("capes").move("Ann", {"type": "begin"})


def test_only_the_starter_frames_and_must_say_something():
    with refused("Ann frames this scene"):
        Comic().do("bo", "frame", setting="A roof")
    with refused("Say where"):
        Comic().do("ann", "frame", setting=" ")


def test_picks_start_with_the_starter_and_the_first_is_free():
    comic = acting(players=3).end_page().frame()
    with refused("Bo picks before you"):
        comic.do("ann", "bring", character=1)
    assert [role.seat for role in comic.pick().scene.roles] == [2, 3, 1]


def test_a_character_has_one_player_in_a_scene():
    comic = Comic().frame().do("ann", "bring", character=2)
    with refused("Bane is already in this scene"):
        comic.do("bo", "bring", character=2)


def test_each_further_character_costs_a_token():
    comic = Comic().give("ann", tokens=1).frame()
    comic.do("ann", "bring", character=1).do("ann", "bring", character=3)
    assert comic.tokens("ann") == 0
    with refused("costs a Story Token"):
        comic.do("ann", "bring", character=4)


def test_later_on_a_character_comes_in_only_on_their_players_turn():
    with refused("It is Ann's turn"):
        acting(bo={"tokens": 1}).do("bo", "bring", character=3)


def test_a_character_built_during_the_actions_acts_on_that_page():
    comic = acting("1 v 1", ann={"tokens": 1})
    comic.do("ann", "create", character=character("Extra"), bring=True)
    comic.do("ann", "pass", character=1).introduce("ann", character=5)
    assert (comic.scene.page, comic.up) == (1, "bo")


def test_a_character_brought_in_instead_of_a_bought_action_acts_too():
    comic = acting("1 v 1", ann={"tokens": 1}).do("ann", "pass").do("bo", "pass")
    comic.do("ann", "bring", character=3).throw("ann", "red", "Shy", 2)
    assert (comic.scene.page, comic.scene.throw.character) == (1, 3)


def test_actions_go_clockwise_from_the_starter():
    comic, order = acting(players=3).end_page().frame().pick(), []
    while comic.scene:
        order.append(comic.up)
        comic.do(comic.up, "pass")
    assert order == ["bo", "cy", "ann"]


def test_nobody_acts_out_of_turn_or_twice():
    comic = acting("1 v 1", ann={"Love": 1})
    with refused("It is Ann's turn"):
        comic.introduce("bo")
    comic.introduce("ann")
    with refused("You have had your action"):
        comic.throw("ann", "blue", "Shy", 3)


def test_a_player_with_two_characters_says_which_one_acts():
    comic = acting("1 v 1", ann={"tokens": 1}).do("ann", "bring", character=3)
    with refused("Arc or Comet"):
        comic.introduce("ann")
    with refused("not a character of yours"):
        comic.introduce("ann", character=2)


def test_actions_are_bought_only_after_every_free_one():
    with refused("once every character has acted"):
        acting(ann={"tokens": 1}).do("ann", "buy_action")


def test_buying_goes_round_until_all_pass():
    comic = acting("1 v 1", ann={"tokens": 1}, bo={"tokens": 2}).do("ann", "pass").do("bo", "pass")
    comic.do("ann", "pass").do("bo", "buy_action").introduce("bo")
    assert comic.waiting() == {"ann": "buy an action, or pass"}
    comic.do("ann", "pass").do("bo", "pass")
    assert (comic.scene.page, comic.tokens("ann"), comic.tokens("bo")) == (2, 1, 1)


def test_a_scene_ends_when_a_page_closes_with_no_conflict():
    assert acting("1 v 1").end_page().scene.page == 2
    assert acting().end_page().waiting() == {"bo": "frame a scene"}


@pytest.mark.parametrize(("reading", "starter"), [("summary", "ann"), ("published", "bo")])
def test_the_starter_moves_each_page_only_as_published(reading, starter):
    assert acting("1 v 1", players=3, starter_moves=reading).end_page().up == starter


@both_presets
def test_the_next_framer_is_left_of_this_one_however_many_pages_it_took(preset):
    comic = acting("1 v 1", players=4, preset=preset).end_page().end_page()
    assert comic.vote("end", "ann", "bo", "cy").waiting() == {"bo": "frame a scene"}


def test_debt_stays_with_the_character_and_the_purse_with_the_player():
    comic = acting(ann={"Love": 2, "tokens": 1, "inspirations": [4]}).end_page().frame()
    comic.do("bo", "bring", character=1).do("ann", "bring", character=2)
    assert (comic.tokens("ann"), comic.inspirations("ann")) == (1, [4])
    comic.to_actions().introduce("bo").stake("bo", "blue", 2, "Love")


def test_a_majority_drops_a_conflict_and_stakes_go_back_unchanged():
    comic = acting("1 v 1", "1 v 1", players=4, ann={"Love": 2}).stake("ann", "blue", 2)
    assert comic.vote("drop", "bo", "cy", conflict=1).scene.conflict(1)
    assert not comic.vote("drop", "di", conflict=1).scene.conflict(1)
    assert comic.debt("ann") == {"Love": 2}


def test_a_majority_ends_the_scene_even_in_the_middle_of_a_roll():
    comic = acting("1 v 1", players=3, ann={"Love": 2}).stake("ann", "blue", 2)
    comic.throw("ann", "blue", "Shy", 5).vote("end", "bo", "cy")
    assert (comic.scene, comic.debt("ann")) == (None, {"Love": 2})


def test_dropping_a_conflict_closes_the_reactions_to_it():
    comic = acting("1 v 1").roll("ann", "blue", "Shy", 2).vote("drop", "ann", "bo", conflict=1)
    assert comic.waiting() == {"bo": "take an action"}


def test_a_vote_counts_once_and_lapses_with_the_page():
    comic = acting("1 v 1").vote("end", "ann")
    with refused("already"):
        comic.vote("end", "ann")
    assert comic.end_page().vote("end", "bo").scene


def test_bots_abstain_so_one_person_is_a_majority():
    assert not acting("1 v 1", players=4, bots=("bo", "cy", "di")).vote("end", "ann").scene


def test_the_vote_is_offered_after_a_page_in_which_no_die_changed():
    assert Vote("end") not in opening("1 v 1").offers("ann")
    assert Vote("end") in acting("1 v 1").end_page().offers("ann")
    assert Vote("end") not in acting("1 v 1").roll("ann", "red", "Shy", 2).end_page().offers("ann")


def test_ending_the_scene_is_not_the_first_offer_just_because_page_one_only_set_it_up():
    comic = acting().introduce("ann").introduce("bo")
    assert comic.offers("ann")[0] == Claim(1, "blue")
    assert comic.end_page().offers("ann")[0] == Vote("end")


def test_summary_is_the_default_and_a_preset_sets_all_six_options():
    assert read_options(GAME, {}) == read_options(GAME, {"preset": "summary"})
    assert read_options(GAME, {"preset": "published"}) == GAME.options_type(*["published"] * 6)


def test_options_change_between_scenes_but_drives_are_fixed_by_the_first():
    comic, powers = acting(), read_options(GAME, {"powers": "published"})
    with refused("between scenes"):
        GAME.check_options(comic.state, powers)
    GAME.check_options(comic.end_page().state, powers)
    with refused("fixed once the first scene starts"):
        GAME.check_options(comic.state, read_options(GAME, {"drives": "published"}))


def test_drives_are_not_reranked_under_characters_who_have_them():
    with refused("Arc has Drives"):
        GAME.check_options(Comic().state, read_options(GAME, {"drives": "published"}))


def test_nobody_is_asked_for_a_token_that_they_do_not_have():
    comic = opening("1 v 1").vote("drop", "ann", "bo", conflict=1)
    assert comic.waiting() == {"ann": "go on to actions"}


def test_playing_another_persons_character_does_not_make_it_your_own():
    comic = Comic(3).frame()
    first = comic.up
    comic.do(first, "bring", character=1)
    comic.state = comic.state.with_scene(roles=())
    other = next(seat for seat in comic.state.people() if seat != SEATS[first])
    state = GAME.evolve(comic.state, BroughtIn(other, 1))
    owners = [seat for seat in state.people() if GAME.own_character(GAME.view(state, seat))]
    assert owners == [SEATS[first]]
