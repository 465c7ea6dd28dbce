"""A player follows a lead while the GM is still typing."""

import pytest
from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tests.browser.pages import button, picture, press, settle


def between_scenes(server, device, game, desktop=False):
    gina = server.table(game, "Gina", adventure=next(iter(adventures_of(find_game(game)))))
    ann = gina.invite("Ann")
    ann.move()
    return device(gina.url, desktop), ann


@pytest.mark.parametrize("desktop", [False, True])
def test_a_half_written_heist_stays_the_skippers(server, device, desktop):
    page, ann = between_scenes(server, device, "bastard", desktop)
    press(page, "Write a heist")
    page.locator("#writing [name=name]").fill("The Zebra Job")
    ann.move({"type": "follow", "lead": 0})
    expect(button(page, "Go!")).to_be_attached()
    press(page, "Keep it")
    assert "Zebra" not in str(ann.view())

    page.reload()
    page.locator("#tools [data-sheet=correcting]").click()
    expect(page.locator("#correcting [name=name]")).to_have_value(
        ann.view()["view"]["board"]["job"]["name"]
    )
    picture(page, f"bastard-correcting-{'desktop' if desktop else 'phone'}")
    with page.expect_download() as saving:
        press(page, "Save as a file")
    assert "Zebra" not in saving.value.suggested_filename
    press(page, "Write the next heist")
    expect(page.locator("#writing [name=name]")).to_have_value("The Zebra Job")
    with page.expect_download() as saving:
        page.locator("#writing [data-then-save]").click()
    assert saving.value.suggested_filename == "The Zebra Job.toml"


def test_a_half_written_scene_stays_the_gms_own(server, device):
    page, ann = between_scenes(server, device, "deeds")
    press(page, "Frame a scene")
    page.get_by_label("The heroes must").fill("Find the zebra")
    ann.move({"type": "follow", "lead": 0})
    expect(page.locator("[data-sheet=framing]")).to_be_attached()
    settle(page)
    picture(page, "deeds-own-scene")
    press(page, "Deal")
    framing = ann.view()["view"]["board"]["scene"]["framing"]
    assert (framing["goal"], framing["title"]) == ("Find the zebra", "")
