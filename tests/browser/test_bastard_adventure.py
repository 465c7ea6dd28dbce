from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, button, in_story, picture, play_solo, press, something_else


def test_a_lone_player_plans_in_one_tap_and_answers_in_another(device, server):
    page = device(server.url)
    play_solo(page, "bastard", "Lights Out in the Ninth")
    for label in ("Roll me a grinder", "Go over the gasworks wall", "Plan for"):
        picture(page, f"bastard-{label[:2]}")
        press(page, label)
    expect(button(page, "Buy off the watch")).to_contain_text("You lose the pail")
    picture(page, "bastard-deeds")
    something_else(page)
    expect(page.locator("#choices [data-forecast]").first).to_contain_text("Chance")
    page.set_viewport_size(DESKTOP)
    picture(page, "bastard-deeds-desktop")
    press(page, "Back to the answers")
    press(page, "Buy off the watch")
    in_story(page, "holds out the pail")
