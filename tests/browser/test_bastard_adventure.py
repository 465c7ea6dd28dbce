import msgspec
from playwright.sync_api import expect

from tableside.games.adventures import adventures_of
from tableside.games.bastard.game import GAME
from tableside.games.bastard.story.heists import Heist, Way
from tableside.kit.files import read_document, write_document
from tests.browser.pages import DESKTOP, button, host_table, in_story, picture, play_solo, press


def test_the_editor_keeps_a_heists_story_and_adds_to_it(device, server, tmp_path):
    heist = adventures_of(GAME)["ninth-ward"].scenes[0].heist(())
    (file := tmp_path / "yard.toml").write_text(write_document("bastard", heist), "utf-8")
    page, _ = host_table(device, server, "bastard", "Gina")
    page.locator("[data-sheet=writing]").first.click()
    page.locator("dialog[open] input[type=file]").set_input_files(file)
    expect(button(page, "Run yours")).to_be_visible()
    page.locator("[data-sheet=writing]").first.click()
    for name in ("4. Two ways down", "5. The hissing stair"):
        press(page, name)
        expect(button(page, "Keep this challenge")).to_be_visible()
        if name.startswith("5"):
            sheet = page.locator("dialog[open]")
            sheet.get_by_text("Outcomes, route and notes").click()
            sheet.get_by_text("Deeds", exact=True).click()
            sheet.get_by_label("Deed 1: what the grinder does").fill("slides")
            sheet.get_by_label("Met only if").scroll_into_view_if_needed()
        picture(page, f"bastard-editor-{name[0]}")
        press(page, "Keep this challenge")
    with page.expect_download() as saving:
        press(page, "Save as a file")
    saved = read_document("bastard", Heist, saving.value.path().read_bytes())
    stair = heist.challenges[4]
    stair = msgspec.structs.replace(stair, ways=(Way("slides"),))
    challenges = (*heist.challenges[:4], stair, heist.challenges[5])
    assert (saved.challenges, saved.notes) == (challenges, heist.notes)


def test_a_lone_player_plans_in_one_tap_and_answers_in_another(device, server):
    page = device(server.url)
    play_solo(page, "bastard", "Lights Out in the Ninth")
    for label in ("Roll me a grinder", "Go over the gasworks wall", "Plan for"):
        picture(page, f"bastard-{label[:2]}")
        press(page, label)
    expect(button(page, "Buy off the watch")).to_contain_text("You lose the pail")
    picture(page, "bastard-deeds")
    page.get_by_text("Something else").click()
    expect(page.locator("#choices [data-forecast]")).to_contain_text("Chance")
    page.set_viewport_size(DESKTOP)
    picture(page, "bastard-deeds-desktop")
    press(page, "Buy off the watch")
    in_story(page, "holds out the pail")
