"""Choosing an adventure, and telling its story, on the page."""

import re

from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of
from tests.browser.pages import (
    button,
    connected,
    in_story,
    my_move,
    open_menu,
    picture,
    play_solo,
    press,
    something_else,
)

DEEDS = find_game("deeds")
KEY, FIRST = next(iter(adventures_of(DEEDS).items()))


def with_a_hand(server, device):
    ann = server.table("deeds", bots=2, adventure=KEY)
    while not ann.view()["view"].get("hand"):
        ann.move()
    page = device(ann.url)
    page.route("**/line", lambda route: route.fulfill(json={"text": "I leap the railings."}))
    my_move(page, "play a card")
    something_else(page)
    page.locator(".hand input").first.check()
    return ann, page


def own_words(client):
    return [
        each["narration"]
        for each in client.view()["story"]
        if each.get("who") == "Ann" and "narration" in each
    ]


def test_a_name_is_asked_for_once(server, device):
    page = device(server.url)
    play_solo(page, "deeds", FIRST.name)
    in_story(page, FIRST.name)
    page.goto(server.url)
    page.locator(".game.capes").get_by_role("button", name="Play solo").click()
    connected(page)
    open_menu(page, "")
    expect(page.locator("#seat-1")).to_contain_text("Ann")
    order = page.locator(".order").first
    expect(order).to_contain_text(": on")
    picture(page, "orders")
    press(order.page, "Turn off")
    expect(order).to_contain_text(": off")


def test_an_offered_line_is_taken_with_a_tap_and_can_be_edited(server, device):
    ann, page = with_a_hand(server, device)
    expect(page.locator("#offered span")).not_to_be_empty()
    line = page.locator("#offered span").inner_text()
    picture(page, "offered-line")
    press(page, "Tap to say")
    expect(page.locator("#narration")).to_have_value(line)
    page.locator("#narration").fill(f"{line} Somehow.")
    page.locator(".outcomes button:visible").first.click()
    in_story(page, "Somehow.")
    assert own_words(ann) == [f"{line} Somehow."]


def test_an_offered_line_that_is_ignored_is_not_said(server, device):
    ann, page = with_a_hand(server, device)
    expect(button(page, "Tap to say")).to_be_visible()
    page.locator(".outcomes button:visible").first.click()
    in_story(page, "Round 2")
    assert own_words(ann) == []


def test_a_gm_loads_an_adventure_and_alone_can_read_ahead(server, device):
    gina = server.table("deeds", "Gina")
    ann, page = gina.invite("Ann"), device(gina.url)
    open_menu(page, "")
    press(page, "Adventure and difficulty")
    picture(page, "adventure-sheet")
    page.get_by_label("Or start one from a file").set_input_files(adventure_file(DEEDS, KEY))
    expect(page.locator("#adventure")).to_be_hidden()
    page.goto(f"{server.url}/t/{gina.id}/adventure")
    page.get_by_text(FIRST.scenes[0].title, exact=True).click()
    expect(page.locator(".read-ahead")).to_contain_text(FIRST.endings[0].name)
    expect(page.locator(".read-ahead")).to_contain_text("If it goes well")
    assert not re.search(r"\b(won|has|played):\w|\{\w+\}", page.locator("main").text_content())
    picture(page, "adventure-for-the-gm")
    theirs = device(ann.url)
    theirs.goto(f"{server.url}/t/{gina.id}/adventure")
    expect(theirs.locator("main")).to_contain_text("Only its GM")
