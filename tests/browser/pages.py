"""What browser tests do over and over."""

import os
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 680}
DESKTOP = {"width": 1366, "height": 800}

# Only a test that fails waits this long, so it can be generous to a busy machine.
PATIENCE = 60_000
expect.set_options(timeout=PATIENCE)

# This waits in the page, as `expect` looks ever more rarely and so oversleeps.
SETTLED = """async (patience) => {
    const moment = () => new Promise((done) => setTimeout(done, 20));
    const deadline = performance.now() + patience;
    const gone = async (selector) => {
        for (let left; (left = document.querySelector(selector)); await moment()) {
            if (performance.now() > deadline) throw new Error(`Never settled: ${left.outerHTML}`);
        }
    };
    await gone("[aria-busy]");
    await moment();
    await gone("[data-settling]");
}"""

# Words within a sentence are not counted, and a label stands for the box or the dot inside it.
CONTROLS = """() => [...document.querySelectorAll("main :is(button, a[href], summary, input, select, textarea)")]
    .filter((each) => !each.matches(".term, .idea, p > a") && each.checkVisibility({visibilityProperty: true}))
    .map((each) => [each, (each.matches("[type=radio], [type=checkbox]") && each.closest("label") || each).getBoundingClientRect()])
    .filter(([, box]) => box.width && box.top < innerHeight && box.left < innerWidth)
    .map(([each, box]) => ({name: each.ariaLabel ?? (each.innerText || each.name), least: Math.min(box.width, box.height)}))
"""


def button(page, name):
    return page.get_by_role("button", name=name).first


def press(page, name):
    """Press a button, and wait for the table's answer if it sent anything."""
    button(page, name).click()
    settle(page)


def settle(page):
    """Wait until nothing awaits an answer, and no control is ignoring taps."""
    page.evaluate(SETTLED, PATIENCE)


def connected(page):
    """Wait for the socket's first update."""
    expect(page.locator("body[data-version]")).to_be_attached()


def open_menu(page, group=None):
    """With the name of a `group`, that is unfolded too."""
    connected(page)
    if not page.locator("#menu").is_visible():
        page.get_by_role("button", name="Menu", exact=True).click()
    expect(page.locator("#seats")).to_be_attached()
    for each in page.locator("#menu .group:not([open]) > summary").element_handles():
        if (group and group in each.inner_text()) or group == "":
            each.click()


def from_menu(page, name):
    """Press one of the menu's buttons, wherever it is, and leave the menu."""
    open_menu(page, "")
    page.locator("#menu").get_by_role("button", name=name).first.click()
    settle(page)
    page.evaluate("document.getElementById('menu').close()")


def show(page, view):
    """ "play", "story", "board" or "sheets"."""
    if view != "play":
        open_menu(page)
        page.locator(f"#menu [data-show={view}]").click()
    elif page.locator("body:not([data-view=play])").count():
        press(page, "Back to play")


def read_on(page):
    """Press Continue until the question is on the screen."""
    while page.locator("#go-on").is_visible():
        page.locator("#go-on").click()
        settle(page)


def answer(page, words=""):
    """Tap the first answer that has these words."""
    read_on(page)
    _moving(page, page.locator(".answer").filter(has_text=words).first)


def something_else(page):
    """Bring out the game's own controls, if answers stand in their place."""
    read_on(page)
    if page.locator("#else").is_visible():
        page.locator("#else").click()
        expect(page.locator("#move > *").first).to_be_attached()


def take_hint(page):
    something_else(page)
    press(page, "Stuck?")
    _moving(page, button(page, "Do it"))


def play_on(page):
    """One tap of a solo player's: Continue, the first answer, or else the hint."""
    if page.locator("#go-on").is_visible():
        page.locator("#go-on").click()
    elif page.locator(".answer").count():
        answer(page)
    else:
        take_hint(page)


def _moving(page, control):
    version = page.locator("body").get_attribute("data-version")
    control.click()
    expect(page.locator(f"body:not([data-version='{version}'], [data-playing])")).to_be_attached()
    settle(page)


def cards_held(page):
    return page.locator(".dock .card:visible")


def play_card(page):
    """Any card of a hand in Deeds, without waiting for the table's answer."""
    something_else(page)
    page.locator(".hand input").first.check()
    page.locator(".outcomes button:visible").first.click()


def controls_on(page):
    """Each control that is on the screen, with its `name` and its `least` side in pixels."""
    return page.evaluate(CONTROLS)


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
    from_menu(page, "Invite")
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
