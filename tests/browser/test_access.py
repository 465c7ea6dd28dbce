"""Everyone can join in: axe-core on every kind of page, and whole scenes by keyboard."""

import json
import re

import pytest
from playwright.sync_api import expect

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tests.browser.axe import audit, audit_both_schemes
from tests.browser.pages import (
    button,
    connected,
    from_menu,
    open_menu,
    picture,
    settle,
    show,
)
from tests.support.games import BUNDLED

# Sheets that are the same in every game, and so are audited in one.
IN_EVERY_GAME = (
    "invite", "private", "screen", "place", "alerts", "narrator", "pictures", "aids", "voices",
    "whisper", "previously", "notebook", "notebook/note", "notebook/edit", "packs",
)  # fmt: skip
# A closed sheet stays in the page as it was last drawn, so nobody can reach its openers.
OPENERS = """place => [...place.querySelectorAll("[data-sheet]:not(.term, [data-sheet=menu])")]
    .filter((opener) => !opener.closest("dialog:not([open])"))
    .map((opener) => opener.dataset.sheet)"""


def test_the_pages_around_the_table(server, device):
    ann = server.table("deeds", bots=1)
    for _ in range(9):
        ann.move()
    page = device(ann.url)
    kinds = ("new", "solo", "learn", "lab")
    for path in ("/", "/tables", "/nowhere", *(f"/{k}/{key}" for key in BUNDLED for k in kinds)):
        page.goto(server.url + path)
        assert audit_both_schemes(page) == [], path


def test_the_pages_that_let_someone_in(server, device):
    gina = server.table("deeds", "Gina")
    invitation = f"{server.url}/t/{gina.id}/join/{gina.welcome['invitation']}"
    page = device(invitation)
    assert audit_both_schemes(page) == []
    button(page, "That's me: Gina").click()
    page.wait_for_url("**/back")
    assert audit_both_schemes(page) == [], "a host with nobody to let them in"

    gina.invite("Ann")
    page.goto(invitation)
    button(page, "That's me: Ann").click()
    word = page.locator("#word").inner_text()
    assert audit_both_schemes(page) == [], "waiting"
    host = device(gina.url)
    expect(host.locator("#notices")).to_contain_text(word)
    assert audit_both_schemes(host, "#notices") == []


def kind_of(name):
    """Sheets that differ only in their subject are of one kind."""
    return re.match(r"(notebook/)?[^/]+", name)[0]


def audit_sheets(page, audited):
    """Audits one of each kind of sheet that the page leads to, through other sheets too."""
    routes = [[name] for name in page.locator("body").evaluate(OPENERS)]
    for route in routes:
        if (kind := kind_of(route[-1])) in audited:
            continue
        audited.add(kind)
        for name in route:
            opener = page.locator(f"[data-sheet='{name}']:not(dialog:not([open]) *)").first
            opener.dispatch_event("click")
            sheet = page.locator(f"dialog[open][id='{name.replace('/', '-')}']")
            expect(sheet, f"{route} does not open").to_be_visible()
        assert audit(page, "dialog[open]:not(#menu)") == [], route
        routes += [[*route, name] for name in sheet.evaluate(OPENERS)]
        page.keyboard.press("Escape")


@pytest.mark.parametrize("key", BUNDLED)
@pytest.mark.parametrize(("scheme", "desktop"), [("light", False), ("dark", True)])
def test_the_table_and_every_sheet_over_it(server, device, key, scheme, desktop):
    ann = server.table(key, bots=2, role="gm" if desktop and key != "capes" else "player")
    ann.request("write_note", title="Docks", text="Wet, and *dark*.", kind="place")
    page = device(ann.url, desktop, color_scheme=scheme)
    audited = set() if key == "deeds" else set(IN_EVERY_GAME)
    for moves in (0, 4, 4):
        for _ in range(moves):
            ann.move()
        expect(page.locator("body")).to_have_attribute("data-version", str(ann.view()["version"]))
        assert audit(page) == []
        audit_sheets(page, audited)
    for view in ("story", "board", "sheets"):
        show(page, view)
        settle(page)
        assert audit(page) == [], view
    open_menu(page)
    page.evaluate("document.querySelectorAll('#menu details').forEach(d => d.open = true)")
    assert audit(page, "#menu") == []
    audit_sheets(page, audited)
    assert {"alerts", "pictures", "previously", "notebook/note", "notebook/edit"} <= audited


def test_what_the_notebook_finds(server, device):
    ann = server.table("deeds", bots=1)
    ann.request("write_note", title="Docks", text="Wet.")
    ann.request("narrate", text="Fog hides the docks.")
    page = device(ann.url)
    connected(page)
    from_menu(page, "Notebook")
    page.get_by_role("searchbox").fill("docks")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text("Fog hides")
    assert audit_both_schemes(page, "dialog[open]") == []
    page.locator(".found [data-sheet^='words/']").click()
    expect(page.get_by_role("textbox", name="Your words")).to_be_visible()
    assert audit_both_schemes(page, "dialog[open]") == []


def tab_to(page, selector):
    for _ in range(200):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard cannot reach {selector}.")


@pytest.mark.parametrize("key", BUNDLED)
def test_a_whole_scene_by_keyboard_alone(server, device, key):
    first = next(iter(adventures_of(find_game(key))))
    ann = server.table(key, bots=2, adventure=first, standing_orders=True)
    page = device(ann.url, paged=True)
    connected(page)
    while '"scenes_played"' not in json.dumps(ann.view()["view"]):
        version = ann.view()["version"]
        page.wait_for_function("at => document.body.dataset.version >= at", arg=version)
        wanted = ("#go-on", ".answer", "#move button.primary:not([data-sheet])", "#move button")
        tab_to(page, next(each for each in wanted if page.locator(f"{each}:visible").count()))
        page.keyboard.press("Enter")
        settle(page)


@pytest.mark.parametrize("key", BUNDLED)
def test_every_term_explains_itself_on_a_tap(server, device, key):
    ann = server.table(key, bots=2)
    for _ in range(6):
        ann.move()
    page = device(ann.url, desktop=True)
    connected(page)
    assert page.evaluate(
        "[...document.querySelectorAll('.term')].every(t => document.getElementById(t.dataset.sheet))"
    )
    page.locator(".term:visible").first.click()
    expect(page.locator(".meaning[open]")).to_be_visible()
    picture(page, f"{key}-term")
