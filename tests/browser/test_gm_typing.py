"""A player follows a lead while the GM is still typing."""

from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tests.browser.pages import picture, press, settle


def between_scenes(server, device, game, desktop=False):
    gina = server.table(game, "Gina", adventure=next(iter(adventures_of(find_game(game)))))
    ann = gina.invite("Ann")
    ann.move()
    return device(gina.url, desktop), ann


def test_a_half_written_scene_stays_the_gms_own(server, device):
    page, ann = between_scenes(server, device, "deeds")
    press(page, "A scene of your own")
    page.get_by_label("The heroes must").fill("Find the zebra")
    ann.move({"type": "follow", "lead": 0})
    expect(page.locator("[data-sheet=framing]")).to_be_attached()
    settle(page)
    picture(page, "deeds-own-scene")
    press(page, "Deal")
    framing = ann.view()["view"]["board"]["scene"]["framing"]
    assert (framing["goal"], framing["title"]) == ("Find the zebra", "")
