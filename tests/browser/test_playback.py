"""Bots' moves are played one at a time, mechanics are chips, and the strip shows who is here."""

from playwright.sync_api import expect

from tests.browser.pages import connected, my_move, open_menu, picture, show
from tests.web.visitors import in_round_one


def among_bots(server, device):
    ann = server.table("deeds", bots=3)
    while not ann.view()["view"].get("hand"):
        ann.move()
    page = device(ann.url, paged=True)
    my_move(page, "play a card")
    connected(page)
    return ann, page


def test_the_question_waits_for_the_story_and_a_tap_skips_ahead(server, device):
    ann, page = among_bots(server, device)
    open_menu(page, "")
    page.get_by_label("Play the bots' moves").select_option(label="Slowly")
    page.keyboard.press("Escape")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    told, version = page.locator("#story article").count(), ann.view()["version"]
    ann.move()
    while not page.evaluate("'playing' in document.body.dataset"):
        page.clock.run_for(1)
    expect(page.locator("#story article")).to_have_count(told + 1)
    expect(page.locator("body")).to_have_attribute("data-version", str(version))
    page.locator("#status").dispatch_event("click")
    expect(page.locator("#story article")).to_have_count(len(ann.view()["story"]))
    expect(page.locator("body")).to_have_attribute("data-version", str(ann.view()["version"]))


def test_with_reduced_motion_a_burst_comes_at_once_and_a_chip_opens(server, device):
    ann, page = among_bots(server, device)
    ann.move()
    expect(page.locator("#story article")).to_have_count(len(ann.view()["story"]))
    show(page, "story")
    chip = page.locator("#story .brief").last
    closed = chip.locator("span").last.bounding_box()
    chip.click()
    assert chip.locator("span").last.bounding_box() != closed
    picture(page, "chip-open")


def test_the_strip_says_who_is_connected_and_whom_play_waits_for(server, device):
    _, ann, bo = in_round_one(server)
    page = device(ann.url)
    show(page, "board")
    row = page.locator(".strip li").filter(has=page.get_by_text("Bo", exact=True))
    expect(row).to_contain_text("away")
    other = device(bo.url)
    expect(row).not_to_contain_text("away")
    expect(row.get_by_text("Play waits for them")).to_be_visible()
    picture(page, "strip")
    bo.move()
    expect(row.get_by_text("Play waits for them")).to_be_hidden()
    other.close()
    expect(row).to_contain_text("away")
