import pytest

from tableside.games.deeds.game import GAME
from tableside.games.deeds.rules.playing import SendBack
from tableside.kit import Refusal
from tableside.kit.refusal import Ambiguous
from tests.games.deeds.playing import Party, hero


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
    assert GAME.sheets["sending_back"](view).choices[0].hero == "moth (Bo)"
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
