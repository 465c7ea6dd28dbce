import pytest
from msgspec import to_builtins

from tableside.games.deeds.game import GAME
from tests.games.deeds.playing import Party, refused

CHANGES = [
    ("raise_score", {"trait": "origin"}),
    ("replace_trait", {"trait": "physical", "name": "Tough"}),
    ("retell", {"name": "Nova"}),
]


def after_a_session(*scores):
    return Party("ann", scores=scores).frame().finish().do("gm", "end_session")


def test_raising_a_score_adds_one_and_is_counted_on_the_sheet():
    party = after_a_session().do("ann", "raise_score", trait="physical")
    assert (party.hero("ann").trait("physical").score, party.hero("ann").raises) == (7, 1)
    assert party.log[-1] == "Super Ann raises Nimble to 7."


@pytest.mark.parametrize("scores", [(7,), (7, 3, 3, 3, 3, 3, 3, 2)])
def test_a_seven_cannot_rise_while_any_score_is_two(scores):
    with refused("more than 5 above your lowest"):
        after_a_session(*scores).do("ann", "raise_score", trait="physical")


def test_a_seven_can_rise_once_every_other_score_is_three():
    party = after_a_session(7, *[3] * 7).do("ann", "raise_score", trait="physical")
    assert party.hero("ann").trait("physical").score == 8


def test_no_score_rises_above_nine():
    with refused("already legendary"):
        after_a_session(9, *[5] * 7).do("ann", "raise_score", trait="physical")


def test_a_replaced_trait_keeps_its_score():
    party = after_a_session().do("ann", "replace_trait", trait="physical", name="tough")
    trait = party.hero("ann").trait("physical")
    assert (trait.name, trait.score, party.hero("ann").raises) == ("Tough", 6, 0)
    assert party.log[-1] == "Super Ann replaces Nimble with Tough."


def test_becoming_a_paragon_needs_a_superhuman_trait():
    party, power = after_a_session(), {"trait": "superpower", "name": "Paragon"}
    with refused("say which trait is superhuman"):
        party.do("ann", "replace_trait", **power)
    party.do("ann", "replace_trait", **power, paragon="intellectual")
    assert party.hero("ann").paragon == "intellectual"


def test_the_name_the_description_or_a_detail_can_change():
    def retold(**fields):
        return after_a_session().do("ann", "retell", **fields).hero("ann")

    assert retold(name="Nova").name == "Nova"
    assert retold(description="A new cape.").description == "A new cape."
    assert retold(trait="value", detail="A promise.").trait("value").detail == "A promise."


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({}, "exactly one"),
        ({"name": "Nova", "description": "A new cape."}, "exactly one"),
        ({"detail": "A promise."}, "which trait"),
        ({"name": "Super Ann"}, "changes nothing"),
    ],
)
def test_a_refused_change_is_not_used_up(fields, reason):
    party = after_a_session()
    with refused(reason):
        party.do("ann", "retell", **fields)
    assert party.do("ann", "retell", name="Nova").log[-1] == "Super Ann is now Nova."


@pytest.mark.parametrize(("move", "fields"), CHANGES)
def test_there_is_one_change_however_many_scenes_were_played(move, fields):
    party = Party("ann").frame().finish().frame().finish().do("gm", "end_session")
    party.do("ann", move, **fields)
    with refused("gets one change"):
        party.do("ann", "raise_score", trait="value")


def test_a_change_waits_for_the_end_of_the_session():
    with refused("when that session or adventure ends"):
        Party("ann").frame().finish().do("ann", "raise_score", trait="origin")


def test_only_a_hero_who_finished_a_scene_won_or_lost_earns_a_change():
    party = Party("ann", "bo", "cy").frame(seats=[1], target=80).finish()
    party.frame(seats=[2]).do("gm", "abandon").do("gm", "end_session")
    assert [member.changes for member in party.board.members] == [1, 0, 0]


def test_an_untaken_change_waits_out_a_scene():
    party = after_a_session().frame()
    with refused("waits until this scene ends"):
        party.do("ann", "raise_score", trait="origin")
    assert party.finish().do("ann", "raise_score", trait="origin").hero("ann").raises == 1


def test_the_changes_of_two_sessions_add_up():
    party = after_a_session().frame().finish().do("gm", "end_session")
    party.do("ann", "raise_score", trait="origin").do("ann", "raise_score", trait="value")
    with refused("gets one change"):
        party.do("ann", "raise_score", trait="method")


def test_under_a_bot_gm_the_session_can_end_until_someone_plays_into_the_next_scene():
    def next_scene():
        return Party("ann", bot_gm=True).frame().finish().do("ann", "ready").frame().turn()

    party = next_scene().do("ann", "end_session")
    assert (party.scene.outcome, party.board.member(1).changes) == ("abandoned", 1)
    party = next_scene()
    with refused("Finish or abandon"):
        party.play("ann", party.hand("ann")[0]).do("ann", "end_session")


def test_a_session_ends_between_scenes_and_only_after_one():
    party = Party("ann")
    with refused("no scene yet"):
        party.do("gm", "end_session")
    with refused("Finish or abandon the scene first"):
        party.frame().do("gm", "end_session")


def test_an_untaken_change_travels_with_a_hero_whose_newer_copy_replaces_the_old():
    here, there = (Party("ann").frame().finish() for _ in range(2))
    (saved,) = GAME.documents(there.do("gm", "end_session").view("ann"))
    here.do("ann", "bring_hero", hero=to_builtins(saved)).do("ann", "raise_score", trait="origin")
    (grown,) = GAME.documents(here.view("ann"))
    assert (saved.changes, grown.changes, grown.raises) == (1, 0, 1)


def test_a_new_name_keeps_the_face_until_another_is_rolled():
    party = after_a_session()
    face = GAME.look_of(party.hero("ann"))
    for name in ("Lady Flame", "Nova"):
        party.do("ann", "retell", name=name).frame().finish().do("gm", "end_session")
        assert GAME.look_of(party.hero("ann")) == face
    assert not party.do("ann", "restyle").hero("ann").drawn_as
