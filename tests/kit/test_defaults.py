"""What a game gets when it gives only its rules, its view and its offers."""

from tableside.kit import Chance, Seated
from tableside.web.core.rendering import draw
from tests.kit.pebbles import GAME, Guess, Hid, Hide, State

SEATED = GAME.evolve(State(), Seated(GAME.bots(2)))
HID = Hid(1, 702, "<b>Ha</b>")
HIDDEN = GAME.evolve(SEATED, HID)


def page(state, seat):
    return "".join(draw(GAME, panel) for panel in GAME.panels(GAME.view(state, seat)).values())


def test_an_event_is_told_by_what_a_spectator_sees_change():
    told = [line.text for line in GAME.tell(SEATED, HID)]
    assert told == ["Hider: Ada Bot", "Last boast: <b>Ha</b>"]


def test_a_secret_is_described_and_drawn_for_its_seat_alone():
    assert "In your fist: 702" in GAME.describe(GAME.view(HIDDEN, 1))
    assert "In your fist" in page(HIDDEN, 1)
    for seat in (2, None):
        assert "702" not in " ".join(GAME.describe(GAME.view(HIDDEN, seat)))
        assert "In your fist" not in page(HIDDEN, seat)


def test_the_page_has_a_control_for_each_offer_and_a_field_for_words():
    assert 'name="boast" value="You will never guess"' in page(SEATED, 1)
    guessing = page(HIDDEN, 2)
    assert ">Guess 701<" in guessing and ">Guess 702<" in guessing
    assert "&lt;b&gt;Ha" in guessing


def test_the_bot_picks_among_the_offers():
    picks = {GAME.bot(GAME.view(HIDDEN, 2), Chance(seed)) for seed in range(20)}
    assert picks == {Guess(701), Guess(702)}


def test_a_move_is_written_as_its_tag_and_its_fields():
    view = GAME.view(SEATED, 1)
    assert GAME.notation.write(view, Guess(701)) == "guess 701"
    assert GAME.notation.read(view, "HIDE try  me") == Hide("try me")
