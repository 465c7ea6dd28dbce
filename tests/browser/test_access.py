"""Everyone can join in: axe-core on every kind of page, and whole scenes by keyboard."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit, audit_both_schemes
from tests.browser.pages import button, connected, in_story, picture, settle
from tests.support.games import BUNDLED

ENDINGS = {"deeds": "The heroes ", "capes": "Scene 1 ends", "bastard": "The tally"}
# Sheets that are the same in every game, and so are audited in one.
IN_EVERY_GAME = (
    "invite", "private", "screen", "place", "alerts", "narrator", "pictures", "aids", "voices",
    "whisper", "previously", "notebook", "notebook/note", "notebook/edit", "packs",
)  # fmt: skip
# A closed sheet stays in the page as it was last drawn, so nobody can reach its openers.
OPENERS = """place => [...place.querySelectorAll("[data-sheet]:not(.term)")]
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
    return re.match(r"((notebook|prepared)/)?[^/]+", name)[0]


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
        assert audit(page, "dialog[open]") == [], route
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
    assert {"alerts", "pictures", "previously", "notebook/note", "notebook/edit"} <= audited
    for tab in ("sheets", "people"):
        page.locator(f"[data-show={tab}]").click()
        page.evaluate("document.querySelectorAll('.side details').forEach(d => d.open = true)")
        assert audit(page) == [], tab


def test_what_the_notebook_finds(server, device):
    ann = server.table("deeds", bots=1)
    ann.request("write_note", title="Docks", text="Wet.")
    ann.request("narrate", text="Fog hides the docks.")
    page = device(ann.url)
    connected(page)
    button(page, "Notebook").click()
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
    page = device(server.table(key, bots=2).url)
    connected(page)
    has_rolled = False
    while ENDINGS[key] not in page.locator("#story").text_content():
        if page.locator("#hand").count():
            tab_to(page, ".hand input")
            page.keyboard.press("Space")
            tab_to(page, ".outcomes button")
        elif not has_rolled and page.get_by_text("to roll your side up").count():
            tab_to(
                page,
                ".card-side button:has(.die:not(.pips-6))"
                if page.locator(".card-side .die:not(.pips-6)").count()
                else ".card-side button",
            )
            page.keyboard.press("Enter")
            page.locator(".sheet[open]").wait_for()
            has_trait = page.locator(".sheet[open] .trait").count()
            tab_to(page, ".sheet[open] .trait" if has_trait else ".sheet[open] header button")
            has_rolled = True
        else:
            wanted = (
                "[value*='_move=vote']",
                ".deed",
                "button.primary:not([data-sheet])",
                "[value*='_move=pass'], [value*='_move=done']",
            )
            tab_to(
                page,
                next(
                    f"#move :is({each})"
                    for each in wanted
                    if page.locator(f"#move :is({each}):visible").count()
                ),
            )
        page.keyboard.press("Enter")
        settle(page)
    in_story(page, ENDINGS[key])


@pytest.mark.parametrize("key", BUNDLED)
def test_every_term_explains_itself_on_a_tap(server, device, key):
    ann = server.table(key, bots=2)
    for _ in range(6):
        ann.move()
    page = device(ann.url)
    assert page.evaluate(
        "[...document.querySelectorAll('.term')].every(t => document.getElementById(t.dataset.sheet))"
    )
    page.locator(".term:visible").first.click()
    expect(page.locator(".meaning[open]")).to_be_visible()
    picture(page, f"{key}-term")
