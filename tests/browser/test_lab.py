import pytest
from playwright.sync_api import expect

from tests.browser.pages import button, connected, picture, press
from tests.support.games import BUNDLED


def test_the_lab_draws_its_answer(server, device):
    for name, desktop in (("phone", False), ("desktop", True)):
        page = device(f"{server.url}/lab/deeds", desktop)
        press(page, "Work it out")
        expect(page.locator(".answer")).to_contain_text("99.65%")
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
    expect(page.locator("#move output")).to_have_text("Chance: 24%, before Luck or owing.")
    page.get_by_role("radio", name="1", exact=True).check()
    expect(page.locator("#move output")).to_contain_text("Chance: 0%")
    press(page, "Hint")
    expect(page.locator("#hint")).to_contain_text("Bet 3 dice. With 3 dice from you")
    picture(page, "hint")


@pytest.mark.parametrize("key", BUNDLED)
def test_a_game_can_be_played_by_following_its_hints(server, device, key):
    page = device(server.table(key, bots=2).url)
    connected(page)
    for _ in range(12):
        expect(button(page, "Do it")).to_be_hidden()
        version = page.locator("body").get_attribute("data-version")
        press(page, "Hint")
        expect(button(page, "Do it")).to_be_in_viewport()
        picture(page, f"{key}-hint")
        press(page, "Do it")
        expect(page.locator("body")).not_to_have_attribute("data-version", version)
