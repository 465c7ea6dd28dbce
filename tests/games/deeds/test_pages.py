import pytest

from tableside.games.deeds.game import GAME
from tableside.games.deeds.rules.playing import SendBack
from tableside.games.deeds.ui.scene import Standing
from tableside.kit import Refusal
from tableside.kit.refusal import Ambiguous
from tests.games.deeds.playing import Party, deal, hero


def question(party):
    return GAME.panels(party.view("ann"))["move"].replacing


def builder(party):
    return GAME.sheets["builder"](party.view("ann"))


def two_moths():
    party = Party("ann", "bo").do("ann", "bring_hero", hero=hero(name="Moth"))
    party.do("bo", "bring_hero", hero=hero(name="moth")).frame().turn()
    return party.play("bo", party.hand("bo")[0])


def test_only_a_rolled_hero_who_never_played_is_replaced_unasked():
    assert question(Party("ann")).startswith("Replace Super Ann? Their sheet will go.")
    party = Party("ann").do("ann", "roll_hero")
    assert question(party) == ""
    assert "1 untaken change will go" in question(party.frame().finish())
    assert builder(party).replacing == question(party)
    assert GAME.replacing_question(party.view("ann")) == question(party)


def test_an_edit_that_the_deal_overtook_takes_effect_after_the_scene():
    party = Party("ann")
    before = builder(party)
    assert builder(party.frame()).subject == before.subject
    party.do("ann", before.move, hero=hero(5, 3, name="Super Ann"))
    assert party.hero("ann").trait("physical").score == 6
    assert party.finish().hero("ann").trait("physical").score == 5
    assert party.board.member(1).earned_change


def test_the_builder_is_a_new_form_for_each_hero():
    party = Party("ann")
    subjects = {builder(party).subject, builder(party.do("ann", "roll_hero")).subject}
    assert len(subjects | {builder(party.frame().finish()).subject}) == 3


def test_heroes_of_one_name_are_told_apart_by_their_players():
    party = two_moths()
    assert "Dealt in: Moth (Ann) and moth (Bo)." in " ".join(party.log)
    assert party.log[-1].startswith("moth (Bo) plays")
    view = party.view("gm")
    assert [GAME.document_name(view, d) for d in GAME.documents(view)] == [
        "Moth (Ann)",
        "moth (Bo)",
    ]
    assert GAME.sheets["sending_back"](view).cards[0][0] == "moth (Bo)"
    assert GAME.notation.write(view, SendBack(2)) == "back moth (Bo)"
    assert GAME.notation.read(view, "back moth (bo)") == SendBack(2)
    with pytest.raises(Ambiguous, match=r"Ann.*Bo"):
        GAME.notation.read(view, "back Moth")


def test_a_watcher_is_offered_nothing():
    view = Party("ann").view("watcher")
    assert GAME.panels(view)["move"] is None
    for sheet in GAME.sheets.values():
        with pytest.raises(Refusal):
            sheet(view)


def test_the_gm_sees_the_trait_and_only_its_player_is_told_of_the_return():
    party = deal("dastardly", ann="9D", bo="6C 2D").play("ann", "9D").play("bo", "6C", "Nimble")
    cards = GAME.sheets["sending_back"](party.view("gm")).cards
    assert [trait and trait.name for _, _, trait in cards] == ["Nimble", None]
    party.do("gm", "send_back", seat=2)
    hand = GAME.panels(party.view("bo"))["move"]
    assert (hand.returned.card, hand.returned.trait) == ("6C", "physical")
    assert not GAME.panels(party.view("ann"))["move"].returned
    assert not GAME.panels(party.play("bo", "2D").view("bo"))["move"].returned


def test_a_card_redraws_only_its_own_place_and_the_track():
    party = deal("dastardly", ann="9D", bo="6C")
    before = GAME.panels(party.view("watcher"))
    after = GAME.panels(party.play("ann", "9D").view("watcher"))
    assert {name for name in after if after[name] != before[name]} == {"laid-1", "stakes", "total"}


@pytest.mark.parametrize(
    ("progress", "target", "steps"), [(7, 64, 64), (9, 4, 9), (-3, 4, 7), (0, 0, 1), (0, -80, 81)]
)
def test_the_track_spans_zero_the_score_and_the_goal(progress, target, steps):
    track = Standing("calm", 1, None, progress, target, [], "")
    assert track.steps == steps
    assert track.across(max(0, progress, target) - track.lowest) == "100%"
