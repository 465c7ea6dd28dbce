"""Everyone can join in: axe-core on every kind of page, and whole scenes by keyboard."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.pages import connected, in_story, picture, settle
from tests.support.games import BUNDLED

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
ENDINGS = {"deeds": "The heroes ", "capes": "Scene 1 ends", "bastard": "The tally"}


@pytest.fixture(scope="module")
def audit():
    if not AXE.exists():
        pytest.skip("axe-core is not installed. Run `npm install`.")
    source = AXE.read_text(encoding="utf-8")

    def serious(page, within="html"):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {source} }}")
        found = page.evaluate("within => axe.run(within, {resultTypes: ['violations']})", within)
        return [
            (rule["id"], node["html"][:150], node["failureSummary"][:250])
            for rule in found["violations"]
            if rule["impact"] in ("serious", "critical")
            for node in rule["nodes"][:3]
        ]

    return serious


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_around_the_table(server, device, audit, scheme):
    ann = server.table("deeds", bots=1)
    page = device(f"{server.url}/t/{ann.id}/join/{ann.welcome['invitation']}", color_scheme=scheme)
    assert audit(page) == []
    for _ in range(9):
        ann.move()
    page.goto(ann.url)
    paths = [
        "/",
        "/nowhere",
        *(f"/{kind}/{key}" for key in BUNDLED for kind in ("new", "learn", "lab")),
    ]
    for path in paths:
        page.goto(server.url + path)
        assert audit(page) == [], path


@pytest.mark.parametrize("key", BUNDLED)
@pytest.mark.parametrize(("scheme", "desktop"), [("light", False), ("dark", True)])
def test_the_table_and_every_sheet_over_it(server, device, audit, key, scheme, desktop):
    ann = server.table(key, bots=2, role="gm" if desktop and key != "capes" else "player")
    page = device(ann.url, desktop, color_scheme=scheme)
    audited = set()
    for moves in (0, 4, 4):
        for _ in range(moves):
            ann.move()
        expect(page.locator("body")).to_have_attribute("data-version", str(ann.view()["version"]))
        assert audit(page) == []
        names = (
            "[...document.querySelectorAll('[data-sheet]:not(.term)')].map(s => s.dataset.sheet)"
        )
        for name in page.evaluate(names):
            if (kind := name.split("/")[0]) not in audited:
                audited.add(kind)
                page.locator(f"[data-sheet='{name}']").first.dispatch_event("click")
                expect(page.locator("dialog[open]")).to_be_visible()
                assert audit(page, "dialog[open]") == [], name
                page.keyboard.press("Escape")
    for tab in ("sheets", "people"):
        page.locator(f"[data-show={tab}]").click()
        page.evaluate("document.querySelectorAll('.side details').forEach(d => d.open = true)")
        assert audit(page) == [], tab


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
