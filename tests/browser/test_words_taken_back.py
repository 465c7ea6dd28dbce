from playwright.sync_api import expect

from tests.browser.pages import cards_held, picture, play_card, press
from tests.web.visitors import in_round_one


def test_the_words_of_a_move_that_is_taken_back_return_to_their_box(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url)
    box = page.locator("#narration")
    box.fill("I *kick* the door.")
    play_card(page)
    expect(cards_held(page)).to_have_count(4)
    expect(box).to_have_value("")
    press(page, "Take back my last move")
    expect(cards_held(page)).to_have_count(5)
    expect(box).to_have_value("I *kick* the door.")
    picture(page, "words-taken-back")
