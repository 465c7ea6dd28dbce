"""A short play of each game in WebKit and Firefox, and the dock above an on-screen keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser import engines
from tests.browser.pages import PHONE, connected, in_story, picture, play_card
from tests.web.visitors import in_round_one

KEYBOARD_HEIGHT = 340
TERM = "#board .term"


@pytest.fixture(scope="module", params=[engines.webkit, engines.firefox])
def phone(request):
    with request.param() as driver:
        yield engines.Phone(driver)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_short_solo_game(server, phone, game):
    phone.driver.get(f"{server.url}/solo/{game}")
    phone.find("[name=name]").clear()
    phone.find("[name=name]").send_keys("Ann")
    phone.tap("button.primary")
    phone.make_moves(4)
    phone.picture(game)


def test_a_card_is_played_and_a_word_is_explained(server, phone):
    _, ann, _ = in_round_one(server)
    phone.driver.get(ann.url)
    phone.find("body[data-version]")
    phone.tap(".hand label")
    phone.tap(".outcomes:not([hidden]) button")
    phone.find(".own-beat .playing-card")

    phone.tap("[data-sheet=menu]")
    phone.tap("#menu [data-show=board]")
    look = phone.find(TERM).value_of_css_property
    assert (look("text-decoration-line"), look("text-decoration-style")) == ("underline", "dotted")
    phone.tap(TERM)
    phone.find(".meaning[open]")
    phone.picture("meaning")
    phone.tap(".meaning[open] [data-close]")
    phone.until(lambda: not phone.shown(".meaning[open]"), "The definition stayed open")


def test_a_sheet_is_as_wide_as_a_phone(server, phone):
    phone.driver.get(server.table("deeds").url)
    phone.find("body[data-version]")
    phone.tap("#alone [data-sheet=invite]")
    sheet, page = (phone.find(part).get_property("offsetWidth") for part in ("#invite", "body"))
    assert sheet == page
    phone.picture("sheet")


def test_the_move_can_be_made_above_an_on_screen_keyboard(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url)
    connected(page)
    page.locator("#narration").click()
    page.set_viewport_size(PHONE | {"height": PHONE["height"] - KEYBOARD_HEIGHT})
    page.keyboard.type("I hold the door")
    for part in ("#narration", ".hand"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    picture(page, "keyboard")
    play_card(page)
    in_story(page, "I hold the door")
