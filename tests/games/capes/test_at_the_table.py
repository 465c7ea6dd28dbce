"""Capes with the table's own tools: take-backs, real dice, corrections and seats."""

from pathlib import Path

import msgspec
import pytest

from tableside.games.capes.game import GAME
from tableside.kit import Chance, replace
from tableside.kit.chance import NeedFaces
from tableside.paper.tale import tale_of
from tableside.table.core import history
from tests.games.capes.playing import SEATS, Comic, character, spot
from tests.support.refusals import refused
from tests.support.sitting import Sitting, log_of

PASS = {"type": "pass"}
ROLL = {"type": "roll", "spot": spot("blue"), "trait": "Nova"}


def scene(sitting):
    return sitting.table.state.scene


def blue(sitting):
    return scene(sitting).card(1).side("blue").dice


def one_conflict(players=3):
    """Ann has introduced a Goal, and it is Bo's action. Each plays a super with no Drives."""
    for seed in range(50):
        sitting = Sitting.of_people("capes", players, seed)
        sitting.move("Ann")
        if sitting.due() == ["Ann"]:
            break
    sitting.move("Ann")
    while scene(sitting).phase == "casting":
        (name,) = sitting.due()
        sitting.move(
            name, {"type": "create", "character": character(f"Super {name}"), "bring": True}
        )
    sitting.move("Ann", {"type": "introduce", "kind": "goal", "text": "The tram is saved"})
    return sitting


def open_to_reactions():
    sitting = one_conflict()
    sitting.move("Bo", ROLL, faces=[3])
    sitting.move("Bo", {"type": "accept"})
    return sitting


def end_scene(sitting, *names):
    for name in names:
        sitting.move(name, {"type": "vote", "motion": "end"})


def agree(sitting, asked, *names):
    for name in names:
        sitting.request(name, "answer", proposal=asked.seq, agree=True)


def test_of_two_reactions_to_one_die_the_first_lands_and_the_other_is_told_why_not():
    sitting = open_to_reactions()
    anns, cys = (sitting.view(name).moves[-1] for name in ("Ann", "Cy"))
    sitting.move("Cy", cys, faces=[2])
    with refused("Cy has just rolled that die"):
        sitting.move("Ann", anns)
    sitting.move("Cy", {"type": "accept"})
    with refused("That die has changed: it shows 2 now"):
        sitting.move("Ann", anns)
    assert (sitting.due(), scene(sitting).role(1).used) == (["Ann"], ())


def test_a_late_reaction_lands_if_the_first_was_put_back():
    sitting = open_to_reactions()
    anns, cys = (sitting.view(name).moves[-1] for name in ("Ann", "Cy"))
    sitting.move("Cy", cys)
    sitting.move("Cy", {"type": "reject"})
    sitting.move("Ann", anns, faces=[6])
    sitting.move("Ann", {"type": "accept"})
    assert blue(sitting) == (6,)


def test_a_real_die_is_asked_for_checked_and_marked():
    sitting = one_conflict()
    with pytest.raises(NeedFaces, match="Roll 1d6"):
        sitting.move("Bo", ROLL, faces=[])
    with refused("cannot show 7"):
        sitting.move("Bo", ROLL, faces=[7])
    assert sitting.table.state.cast[2].debt == 0
    assert sitting.move("Bo", ROLL, faces=[5]).real_dice
    assert scene(sitting).throw.face == 5


def test_nobody_is_asked_to_throw_for_a_roll_that_the_rules_refuse():
    with refused("It is Bo's turn"):
        one_conflict().move("Cy", ROLL, faces=[])


def test_a_move_with_no_roll_is_taken_back_freely():
    sitting = one_conflict()
    sitting.request("Ann", "take_back")
    assert (scene(sitting).conflicts, sitting.due()) == ((), ["Ann"])


def test_taking_back_a_roll_needs_everyone_and_returns_the_trait_and_the_debt():
    sitting = one_conflict()
    before = sitting.table.state
    sitting.move("Bo", ROLL)
    asked = sitting.request("Bo", "take_back")
    agree(sitting, asked, "Ann")
    assert scene(sitting).throw
    agree(sitting, asked, "Cy")
    assert sitting.table.state == before


def test_accepting_can_be_taken_back_without_a_new_roll():
    sitting = open_to_reactions()
    sitting.request("Bo", "take_back")
    assert (blue(sitting), scene(sitting).throw.face) == ((1,), 3)


@pytest.mark.parametrize(
    ("key", "read"),
    [
        ("die 1 blue 0", lambda state: state.scene.card(1).side("blue").total),
        ("tokens 2", lambda state: state.purse(2).tokens),
        ("inspiration 2 0", lambda state: sum(state.purse(2).inspirations)),
        ("debt 2 pile", lambda state: state.cast[2].debt),
    ],
)
def test_a_correction_lands_once_one_other_person_agrees(key, read):
    sitting = one_conflict()
    asked = sitting.request("Ann", "correct", key=key, value=4)
    with refused("Somebody else must agree"):
        agree(sitting, asked, "Ann")
    assert read(sitting.table.state) != 4
    agree(sitting, asked, "Cy")
    assert read(sitting.table.state) == 4


def test_a_die_cannot_be_corrected_to_a_face_it_lacks():
    with refused("from 1 to 6"):
        one_conflict().request("Ann", "correct", key="die 1 blue 0", value=7)


def test_correcting_a_die_to_six_closes_the_reactions_to_it():
    sitting = open_to_reactions()
    agree(sitting, sitting.request("Ann", "correct", key="die 1 blue 0", value=6), "Bo")
    assert not scene(sitting).reactions


def test_a_latecomer_brings_a_free_character_when_the_next_page_starts():
    sitting, bring = one_conflict(2), {"type": "create", "bring": True}
    sitting.join("Cy")
    with refused("when the next page starts"):
        sitting.move("Cy", bring)
    sitting.move("Bo", PASS)
    assert sitting.due() == ["Cy"]
    sitting.move("Cy", bring)
    assert (scene(sitting).page, scene(sitting).phase) == (2, "claims")


def test_a_bot_plays_on_for_someone_who_leaves_in_the_middle_of_a_roll():
    sitting = one_conflict()
    sitting.move("Bo", ROLL)
    sitting.request("Bo", "stand")
    assert not scene(sitting).throw
    assert sitting.due()


def test_a_vote_carries_when_the_one_who_held_out_leaves():
    sitting = one_conflict(2)
    end_scene(sitting, "Ann")
    sitting.request("Bo", "stand")
    assert sitting.table.state.scenes == 2


def test_a_seat_with_a_character_is_cleared_only_between_scenes():
    sitting = one_conflict()
    sitting.request("Cy", "stand")
    with refused("is in play"):
        sitting.request("Ann", "clear_seat", number=3)
    end_scene(sitting, "Ann", "Bo")
    sitting.request("Ann", "clear_seat", number=3)
    assert 3 in sitting.table.state.cast
    sitting.play(40)


def test_a_seat_with_no_character_yet_is_cleared_in_mid_scene():
    sitting = one_conflict(2)
    sitting.request("Ann", "add_bot")
    sitting.request("Ann", "clear_seat", number=3)
    sitting.move("Bo", PASS)
    assert scene(sitting).phase == "claims"


def test_the_next_player_frames_if_the_framers_seat_is_cleared():
    sitting = one_conflict()
    end_scene(sitting, "Ann", "Bo")
    sitting.request("Ann", "pause")
    sitting.request("Bo", "stand")
    sitting.request("Ann", "clear_seat", number=2)
    sitting.request("Ann", "resume")
    assert sitting.due() == ["Cy"]


def test_a_take_back_never_revives_a_scene_without_one_of_its_seats():
    sitting = one_conflict()
    sitting.request("Cy", "stand")
    end_scene(sitting, "Bo", "Ann")
    sitting.request("Ann", "clear_seat", number=3)
    with refused("no such move"):
        sitting.request("Ann", "take_back")


def test_a_persons_own_character_is_offered_to_others_as_theirs_and_left_alone_by_bots():
    for seed in range(8):
        sitting = Sitting("capes", seed=seed, bots=3)
        sitting.join("Bo")
        sitting.move("Bo", {"type": "create", "character": character("Volt")})
        sitting.move("Ann", "begin")
        sitting.move(sitting.due()[0])
        if sitting.due() == ["Bo"]:
            assert sitting.view("Bo").choices[0].takes == "Your own character"
            continue
        assert sitting.view("Ann").choices[0].takes.startswith("Bo's own character.")
        sitting.move("Ann", "new")
        assert sitting.view("Bo").choices[0].text == "Volt"


def test_a_villain_who_is_given_no_look_does_not_get_a_bystanders():
    text = (Path(__file__).parent / "story/small-hours.toml").read_text()
    text = text.replace('name = "Wren"', 'name = "Wren"\nrival = true')
    sitting = Sitting("capes", bots=1, adventure_text=text)
    sitting.move("Ann")
    state = sitting.table.state
    met = {role.name: role.figure.look for role in state.plot.met}
    assert met.items() <= {(each.name, sitting.game.look_of(each)) for each in state.cast.values()}
    assert (met["Tock"][:7], met["Wren"][:11]) == ("villain", "person.grim")


@pytest.mark.parametrize(
    ("picked", "ties"),
    [
        ("Volt", "Volt cares deeply for Robin, and has never got over a fear of the dark."),
        ("Rivet", "Rivet cares deeply for Nan, and has never got over a fear of deep water."),
    ],
)
def test_the_ties_of_whoever_has_the_lead_are_told_once(picked, ties):
    sitting = Sitting("capes", bots=1, adventure="load-bearing")
    sitting.move("Ann", {"type": "create", "character": character("Volt")})
    sitting.move("Ann")
    sitting.move("Ann", f"bring {picked}")
    sitting.play(6, 0)
    assert [line for line in sitting.log() if "cares deeply" in line] == [ties]


def test_a_hero_does_not_take_over_a_villains_part():
    sitting = Sitting("capes", bots=1, adventure="nemesis-wanted")
    sitting.move("Ann", {"type": "create", "character": character("Volt")})
    sitting.move("Ann")
    first, *_, last = (choice.text for choice in sitting.view("Ann").choices)
    assert (first, last) == ("Baron Cataclysm", "Volt")
    sitting.move("Ann", "bring Volt")
    assert not any("takes the place of" in line for line in sitting.log())
    assert sitting.table.state.plot.star.name == "Baron Cataclysm"
    assert "Volt has private reasons for helping Baron Cataclysm, this once." in sitting.log()
    assert "Baron Cataclysm" in players_of(sitting.play(6, 0))


def players_of(sitting):
    cast = tale_of(log_of(sitting.table, sitting.entries), False).cast
    return {part.name: part.players for part in cast}


def test_a_chronicle_credits_whoever_played_a_character_and_not_its_maker():
    sitting = Sitting.of_people("capes", 2)
    for name in ("Ann", "Bo"):
        sitting.move(name, {"type": "create", "character": character(f"{name}'s"), "own": True})
    while not (sitting.table.state.scene and scene(sitting).phase == "casting"):
        sitting.move(sitting.due()[0])
    for _ in range(2):
        (name,) = sitting.due()
        sitting.move(name, {"type": "bring", "character": 2 if name == "Ann" else 1})
    while sitting.table.state.scene:
        sitting.play(1, 0)
    assert players_of(sitting) == {"Ann's": "Bo", "Bo's": "Ann"}


def test_a_part_that_a_players_own_character_can_take_is_not_shown_as_met():
    sitting = Sitting("capes", bots=1, adventure="generated")
    sitting.move("Ann")
    faces = [figure.name for passage in sitting.table.story for figure in passage.cast]
    assert faces == [role.name for role in sitting.table.state.plot.met]
    assert faces and "Lamplighter" not in faces


def test_a_goals_author_has_no_side_until_they_take_one():
    sitting = one_conflict()
    sitting.move("Bo")
    while "Ann" not in sitting.due():
        sitting.move(sitting.due()[0])
    words = [choice.text + choice.takes for choice in sitting.view("Ann").choices]
    assert words and not any("your" in each or "their" in each for each in words)


def test_a_bot_that_picks_for_someone_picks_their_own_character():
    sitting = Sitting.of_people("capes", 2)
    for name in ("Bo", "Ann"):
        sitting.move(name, {"type": "create", "own": True})
    while not (sitting.table.state.scene and scene(sitting).phase == "casting"):
        sitting.move(sitting.due()[0])
    view = sitting.view(sitting.due()[0]).view
    picks = {GAME.bot(view, Chance(seed)).character for seed in range(10)}
    assert picks == {view.board.own[view.seat]}


def test_a_vetoed_event_leaves_the_story_and_its_veto_is_shown():
    sitting = one_conflict()
    sitting.move("Bo", {"type": "introduce", "kind": "event", "text": "The police arrive"})
    sitting.move("Cy", "veto")
    told = [line for passage in history.story(sitting.table.story) for line in passage.lines]
    (line,) = [line for line in told if "police" in line.text]
    assert (line.text, line.stays) == ("“The police arrive” is vetoed by Cy.", True)


@pytest.mark.parametrize(("own", "has_cameo"), [("Optima", False), ("Volt", True)])
def test_a_persons_own_character_is_not_also_seen_in_passing(own, has_cameo):
    memories = [{"key": "optima_hooked", "text": "Optima has a nemesis."}]
    sitting = Sitting("capes", bots=1, adventure="lost-property", memories=memories)
    sitting.move("Ann", {"type": "create", "character": character(own)})
    sitting.move("Ann")
    plot = sitting.table.state.plot
    assert ("past:optimahooked" in plot.facts, len(plot.campaign.memories)) == (has_cameo, 1)


def test_a_person_is_told_whose_part_their_own_character_will_take():
    sitting = Sitting("capes", bots=2, adventure="lost-property")
    sitting.move("Ann", {"type": "create", "character": character("Volt")})
    sitting.move("Ann", sitting.view("Ann").choices[0].move)
    own = sitting.view("Ann").choices[0]
    assert (own.text, own.takes) == ("Volt", "Your own character, in place of Night Bus")


def test_an_adventures_code_leaves_with_it_and_the_tables_own_stays():
    sitting = Sitting.of_people("capes", 2)
    sitting.move("Ann", {"type": "amend_code", "never": "Nobody is lost for good"})
    for key in ("lost-property", "load-bearing"):
        sitting.request("Ann", "start_adventure", key=key)
        while not scene(sitting):
            sitting.move(sitting.due()[0])
        code = sitting.table.state.code
        end_scene(sitting, "Ann", "Bo")
    assert code == ("Nobody is lost for good", "The sea takes no child")


def test_a_claims_chip_leaves_the_naming_to_its_speaker():
    sitting = one_conflict()
    while not any("claims" in line.text for line in sitting.table.story[-1].lines):
        name = sitting.due()[0]
        is_due = scene(sitting).phase == "claims"
        sitting.move(name, {"type": "claim", "conflict": 1, "side": "blue"} if is_due else PASS)
    assert "claims Blue" in [line.chip for line in sitting.table.story[-1].lines]


def test_a_surprise_never_takes_the_place_of_a_character_that_you_made():
    comic = Comic().frame()
    own = dict(comic.state.own)
    while comic.scene.phase == "casting":
        comic.do(comic.up, "create", bring=True)
    assert comic.state.own[1] == own[1]
    assert comic.state.own[2]


def test_a_bot_makes_no_character_of_their_own_for_someone_who_is_away():
    comic = Comic().frame()
    comic.state = replace(comic.state, own={}, cast={})
    away = tuple(replace(each, bot=True, stand_in=True) for each in comic.state.players)
    view = GAME.view(replace(comic.state, players=away), seat := SEATS[comic.up])
    comic.do(comic.up, **msgspec.to_builtins(GAME.bot(view, Chance(0))))
    assert comic.scene.roles_of(seat)
    assert not comic.state.own
