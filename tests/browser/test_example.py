from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    connected,
    in_story,
    my_move,
    open_menu,
    picture,
    play_solo,
    press,
)
from tests.support.games import EXAMPLE


def test_a_night_of_the_example_is_played_on_the_plain_page(server, device):
    page = device(server.url)
    play_solo(page, EXAMPLE)
    connected(page)
    picture(page, "example-start")
    press(page, "Look up")
    expect(page.locator(".secrets")).to_contain_text("Your alibi")
    picture(page, "example-ordeal")
    press(page, "Confess your alibi instead")
    in_story(page, "Ann cracks.")
    expect(button(page, "Confess")).to_be_hidden()
    page.get_by_label("Excuse if you glimmer").fill("It is <b>only</b> custard.")
    press(page, "Step forward")
    expect(page.locator("#board")).to_contain_text("Ordeals left0")
    press(page, "Step forward")
    my_move(page, "accuse someone")
    picture(page, "example-vote")
    press(page, "Accuse")
    in_story(page, "ate the moon.")
    page.set_viewport_size({"width": 1366, "height": 800})
    picture(page, "example-dawn")
    open_menu(page, "")
    press(page, "Files, paper")
    expect(page.locator("#files")).to_contain_text("has nothing to print")
    expect(button(page, "A blank sheet")).to_be_hidden()
    for path in ("", f"lab/{EXAMPLE}?do=simulate&runs=5"):
        page.goto(f"{server.url}/{path}")
        picture(page, f"example-{path[:3] or 'front'}")
    expect(page.locator(".answer")).to_contain_text("5 of 5 runs finished")
