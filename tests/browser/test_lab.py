from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, button, connected, picture, press, something_else
from tests.support.games import BUNDLED


def test_the_lab_draws_its_answer(server, device):
    page = device(f"{server.url}/lab/deeds")
    press(page, "Work it out")
    expect(page.locator(".answer")).to_contain_text("99.65%")
    for name, size in (("phone", PHONE), ("desktop", DESKTOP)):
        page.set_viewport_size(size)
        expect(page.get_by_role("img", name="Chart")).to_be_visible()
        picture(page, f"lab-{name}")


def test_the_odds_follow_the_choice_and_a_hint_gives_its_reason(server, device):
    gina = server.table("bastard", "Gina")
    ann = gina.invite("Ann")
    ann.move("grinder human grunt Moll trait=tough free_brawn=0")
    gina.move({"type": "open_session"})
    ann.move("opening")
    gina.move("task locks 3")
    page = device(ann.url)
    connected(page)
    something_else(page)
    expect(page.locator("#move output")).to_contain_text("Chance: 24%, or")
    page.get_by_role("radio", name="1", exact=True).check()
    expect(page.locator("#move output")).to_contain_text("Chance: 0%")
    press(page, "Stuck?")
    expect(page.locator("#hint")).to_contain_text("Bet 3 dice. With 3 dice from you")
    picture(page, "hint")


@pytest.mark.parametrize("key", BUNDLED)
def test_a_game_can_be_played_by_following_its_hints(server, device, key):
    page = device(server.table(key, bots=2).url)
    connected(page)
    for _ in range(6):
        expect(button(page, "Do it")).to_be_hidden()
        version = page.locator("body").get_attribute("data-version")
        something_else(page)
        press(page, "Stuck?")
        expect(button(page, "Do it")).to_be_in_viewport()
        picture(page, f"{key}-hint")
        press(page, "Do it")
        expect(page.locator("body")).not_to_have_attribute("data-version", version)


def test_a_job_shows_its_progress_and_stop_keeps_the_runs_so_far(server, device):
    page = device(f"{server.url}/lab/deeds?odds.players=8&rules.reshuffle=empty")
    press(page, "Work it out")
    expect(page.locator(".working")).to_contain_text("of 2000 runs")
    press(page, "Stop")
    expect(page.locator(".cut")).to_contain_text("You stopped this after")
    with page.expect_download() as saving:
        page.get_by_text("Download as CSV").click()
    assert page.locator(".cut").inner_text() in saving.value.path().read_text(encoding="utf-8")


def test_files_are_played_even_where_sockets_are_blocked(server, device):
    page = device(f"{server.url}/lab/bastard?runs=2")
    page.evaluate(
        "() => { WebSocket = class { constructor() { setTimeout(() => this.onclose()); } close() {} }; }"
    )
    page.locator("[type=file]").set_input_files(Path(__file__).parents[1] / "format1/heist.toml")
    expect(button(page, "Remove heist.toml")).to_be_visible()
    press(page, "Simulate A")
    expect(page.locator("#answer code")).to_contain_text("--heist heist.toml")
