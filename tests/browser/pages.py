"""What browser tests do over and over."""

import os
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 680}
DESKTOP = {"width": 1366, "height": 800}

expect.set_options(timeout=15_000)

# This waits in the page, as `expect` looks ever more rarely and so oversleeps.
SETTLED = """async () => {
    const moment = () => new Promise((done) => setTimeout(done, 20));
    const deadline = performance.now() + 15_000;
    const gone = async (selector) => {
        for (let left; (left = document.querySelector(selector)); await moment()) {
            if (performance.now() > deadline) throw new Error(`Never settled: ${left.outerHTML}`);
        }
    };
    await gone("[aria-busy]");
    await moment();
    await gone("[data-settling]");
}"""


def button(page, name):
    return page.get_by_role("button", name=name).first


def press(page, name):
    """Press a button, and wait for the table's answer if it sent anything."""
    button(page, name).click()
    settle(page)


def settle(page):
    """Wait until nothing awaits an answer, and no control is ignoring taps."""
    page.evaluate(SETTLED)


def connected(page):
    """Wait for the socket's first update."""
    expect(page.locator("body[data-version]")).to_be_attached()


def my_move(page, what):
    expect(page.locator("#status")).to_contain_text(f"Your move: {what}")


def in_story(page, words):
    expect(page.locator("#story")).to_contain_text(words)


def picture(page, name):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), (
        "The page is too wide."
    )
    if folder := os.environ.get("TABLESIDE_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")


def host_table(device, server, game, name, **options):
    """Makes a table from its form. Returns the host's page and the invitation."""
    page = device(f"{server.url}/new/{game}", **options)
    page.get_by_label("Your name").fill(name)
    picture(page, f"{game}-new")
    press(page, "Make the table")
    press(page, "Invite")
    invitation = page.locator("#invite").get_by_label("The link").input_value()
    picture(page, f"{game}-invite")
    page.keyboard.press("Escape")
    return page, invitation


def play_solo(page, game, adventure="Free play"):
    """From the front page, on a device that has given no name yet."""
    page.locator(f".game.{game}").get_by_role("button", name="Play solo").click()
    page.get_by_label("Your name").fill("Ann")
    for choice in page.get_by_label(adventure).all():
        choice.check()
    button(page, "Start").click()
    connected(page)


def join(device, invitation, name, **options):
    page = device(invitation, **options)
    page.get_by_label("Your name").fill(name)
    picture(page, "join")
    press(page, "Take a seat")
    connected(page)
    return page


def use_real_dice(page):
    page.evaluate("localStorage.setItem('dice', 'true')")


def type_faces(page, faces):
    field = page.locator("#real-dice input")
    expect(field).to_be_visible()
    expect(field).to_have_value("")
    field.fill(faces)
    field.press("Enter")
