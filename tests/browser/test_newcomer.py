"""What a first-time player needs to find, and to understand, without help."""

import re

import pytest
from playwright.sync_api import expect

from tableside.table.core.telling import STORY_KEPT
from tests.browser.pages import (
    button,
    connected,
    in_story,
    my_move,
    open_menu,
    picture,
    play_on,
    play_solo,
    press,
    settle,
    show,
)
from tests.support.games import BUNDLED
from tests.web.visitors import in_round_one


def solo(device, server, game):
    page = device(server.url)
    play_solo(page, game)
    return page


def open_files(page):
    open_menu(page, "")
    press(page, "Files, paper")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def test_a_hero_is_brought_from_a_file_at_the_first_step(server, device):
    _, ann, _ = in_round_one(server)
    old = device(ann.url)
    open_files(old)
    file = downloaded(old, old.get_by_role("link", name="File", exact=True).first)
    page = solo(device, server, "deeds")
    press(page, "From a file")
    page.get_by_label("Their file").set_input_files(file)
    expect(button(page, "Deal me in")).to_be_visible()
    expect(page.locator("#bring")).to_be_hidden()


def test_the_chronicle_has_the_cards_unless_they_are_declined(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url)
    open_files(page)
    assert "Round 1 is" in downloaded(page, button(page, "As Markdown")).read_text("utf-8")
    page.get_by_label("Story only").check()
    assert "Round 1 is" not in downloaded(page, button(page, "As Markdown")).read_text("utf-8")


def test_a_replay_on_a_phone_shows_the_board_and_the_step(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url)
    page.goto(f"{server.url}/t/{ann.id}/replay")
    press(page, "Next")
    expect(page.locator(".moods")).to_be_in_viewport()
    expect(page.get_by_text("Round 1 is")).to_be_in_viewport()
    picture(page, "replay")


def test_a_phone_on_its_side_shows_the_whole_move(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url)
    page.set_viewport_size({"width": 740, "height": 360})
    my_move(page, "play a card")
    page.locator(".hand input").first.check()
    for part in ("#status", "#stakes", ".hand", ".outcomes button:visible"):
        expect(page.locator(part).last).to_be_in_viewport(ratio=0.99)
    picture(page, "landscape")


def test_help_is_not_shown_as_a_mistake(server, device):
    _, ann, _ = in_round_one(server)
    page = device(ann.url, desktop=True)
    show(page, "story")
    page.locator("#chat input[name=text]").fill("/help")
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator("#chat .help")).to_contain_text("play CARD")
    expect(page.locator("#chat input[name=text]")).to_have_value("")


def test_a_long_absence_points_to_the_chronicle(server, device):
    gina, ann, bo = in_round_one(server)
    page = device(ann.url)
    in_story(page, "Round 1 is")
    connected(page)
    page.goto(server.url)
    for number in range(STORY_KEPT + 1):
        (gina, ann, bo)[number % 3].request("say", text=f"Line {number}")
    page.goto(ann.url)
    show(page, "story")
    expect(page.locator(".since").get_by_role("link", name="chronicle")).to_be_visible()


def test_a_sheet_opened_before_the_script_arrives_still_fills(server, device):
    page, held = device(server.url), []
    page.route(re.compile(r"/features\.js"), lambda route: held.append(route))
    page.goto(server.table("deeds").url, wait_until="commit")
    button(page, "Invite friends").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#invite").get_by_label("The link")).to_be_visible()


@pytest.mark.parametrize("game", BUNDLED)
def test_a_first_visit_is_under_300_kb_as_sent(server, device, game):
    page, sent = device("about:blank"), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: sent.append(done["encodedDataLength"]))
    page.on("websocket", lambda line: line.on("framereceived", lambda text: sent.append(len(text))))
    page.goto(server.url)
    page.locator(f".{game} .shelf a").first.click()
    page.get_by_label("Your name").fill("Ann")
    page.get_by_role("button", name="Start").click()
    connected(page)
    page.wait_for_load_state("load")
    print(f"{game}: {sum(sent):.0f} bytes")
    assert 50_000 < sum(sent) < 300_000


def test_with_large_text_the_question_and_the_menu_are_still_in_reach(server, device):
    page = device("about:blank")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.goto(server.table("deeds", bots=1, adventure="final-demand").url)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    connected(page)
    for _ in range(4):
        play_on(page)
    picture(page, "large-text")
    show(page, "story")
