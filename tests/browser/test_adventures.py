"""Choosing an adventure, and telling its story, on the page."""

import re

from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventure_file, adventures_of
from tests.browser.pages import (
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


def about_to_resolve(server, device):
    """A conflict of the players' own in Capes, for which no outcome is written."""
    ann = server.table("capes")
    seats = [ann, ann.invite("Bo")]
    while True:
        due = seats[ann.view()["waiting_on"][0]["seat"] - 1]
        view = due.view()
        moves = {move["type"]: move for move in reversed(view["moves"])}
        if "resolve" in moves:
            break
        is_bare = not view["view"]["board"]["conflicts_made"]
        wanted = ("introduce",) if is_bare else ("claim", "roll", "accept", "pass")
        due.move(next((moves[kind] for kind in wanted if kind in moves), None))
    page = device(due.url)
    my_move(page, "resolve")
    something_else(page)
    return due, page


def own_words(client):
    view = client.view()
    return [
        each["narration"]
        for each in view["story"]
        if each.get("by") == view["you"] and "narration" in each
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


def test_an_offered_line_is_said_only_if_it_is_taken_and_can_be_edited(server, device):
    player, page = about_to_resolve(server, device)
    expect(page.locator("#offered span")).not_to_be_empty()
    line = page.locator("#offered span").inner_text()
    picture(page, "offered-line")
    press(page, "Resolve it")
    assert own_words(player) == []

    press(page, "Take back my last move")
    my_move(page, "resolve")
    something_else(page)
    press(page, "Tap to say")
    expect(page.locator("#narration")).to_have_value(line)
    page.locator("#narration").fill(f"{line} Somehow.")
    press(page, "Resolve it")
    in_story(page, "Somehow.")
    assert own_words(player) == [f"{line} Somehow."]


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
