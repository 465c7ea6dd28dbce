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


def test_words_from_a_borrowed_seat_return_only_in_that_seat(server, device):
    gina, ann, bo = in_round_one(server)
    bo.request("hand_seat", number=2, to=2)
    page = device(ann.url)
    page.goto(f"{server.url}/t/{ann.id}?seat=2")
    box = page.locator("#narration")
    box.fill("Bo's hero ducks.")
    play_card(page)
    expect(box).to_have_value("")
    bo.request("hand_seat", number=2, to=3)
    expect(page.locator("body")).to_have_attribute("data-seat", "1")
    ann.request("take_back")
    for client in (gina, bo):
        for asked in client.view().get("proposals", ()):
            client.request("answer", proposal=asked["id"], agree=True)
    expect(page.locator("#story .undone")).not_to_have_count(0)
    expect(box).to_have_value("")
