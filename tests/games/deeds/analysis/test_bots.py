import pytest
from msgspec.structs import replace

from tableside.games.deeds.game import GAME
from tableside.games.deeds.rules.advancing import RaiseScore
from tableside.games.deeds.rules.framing import Ready
from tableside.games.deeds.rules.playing import Play
from tableside.games.deeds.rules.turns import waiting_on
from tableside.games.deeds.state import State
from tableside.kit.chance import Chance
from tableside.kit.seating import Player, Seated
from tests.games.deeds.playing import Party, deal
from tests.support.sitting import Sitting


def choice(party, name="ann"):
    return GAME.bot(party.view(name), Chance(0))


def test_a_bot_gm_deals_when_every_player_is_ready():
    party = Party("ann", "bo", bot_gm=True).do("ann", "ready")
    assert party.waiting() == {"bo": "get ready"}
    assert party.do("bo", "ready").waiting() == {"gm": "frame a scene"}


def test_under_a_bot_gm_a_player_ends_the_session_and_everyone_gets_ready_again():
    party = Party("ann", "bo", bot_gm=True).frame().finish().do("bo", "ready")
    party.do("ann", "end_session")
    assert party.board.session == 2
    assert party.waiting() == {"ann": "get ready", "bo": "get ready"}


def test_a_bot_hero_raises_its_best_score_when_a_session_ends():
    party = Party("ann").frame().finish().do("gm", "end_session")
    assert choice(party) == RaiseScore("physical")


def test_a_bot_hero_with_nothing_left_to_raise_is_not_waited_on():
    party = Party("ann", scores=[9] * 8).frame().finish().do("gm", "end_session")
    board = replace(party.board, players=(Player(0, "Gina"), Player(1, "Ann", bot=True)))
    assert [wait.seat for wait in waiting_on(State(board))] == [0]


def test_a_stand_in_leaves_the_change_to_the_seats_owner():
    party = Party("ann", bot_gm=True).frame().finish().do("ann", "end_session")
    party.apply(Seated((Player(0, "Gina", True), Player(1, "Ann", bot=True, stand_in=True))))
    assert (party.waiting(), choice(party)) == ({"ann": "get ready"}, Ready())


def test_a_bot_whose_card_is_sent_back_tries_something_else_each_time():
    scene, tried = deal(mood="dastardly", ann="6S KS 9D JS AS"), set()
    for _ in range(12):
        tried.add(move := choice(scene))
        scene.do("ann", "play", card=move.card, trait=move.trait).do("gm", "send_back", seat=1)
    assert len(tried) == 12


def test_a_bot_throws_a_hopeless_card_away_on_a_calm_round():
    scene = deal(mood="dastardly", ann="3D 4D 5D 2H 10S").play("ann", "3D").turn("calm")
    assert choice(scene) == Play("10S", None, 2)


def test_a_bot_keeps_its_high_trait_for_the_card_that_needs_it():
    scene = deal(mood="dastardly", ann="6S KS QS JS AS")
    for _ in range(5):
        move = choice(scene)
        scene.do("ann", "play", card=move.card, trait=move.trait)
        if not scene.scene.last_round:
            scene.turn()
    assert scene.progress == 6


@pytest.mark.parametrize("extras", [("calm", "calm"), ("heroic", "dastardly"), ("calm", "heroic")])
def test_bots_finish_a_scene_whose_mood_deck_they_cannot_know(extras):
    sitting = Sitting("deeds", "Gina", role="gm", bots=3)
    sitting.move("Gina", {"type": "frame", "goal": "Hold on", "mood": "calm", "extras": extras})
    for _ in range(6):
        sitting.move("Gina")
    assert sitting.table.state.board.scene.outcome in ("won", "lost")
