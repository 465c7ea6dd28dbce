"""A newcomer writes an adventure with only the page, plays it, and rewrites it between scenes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.axe import audit_both_schemes
from tests.browser.pages import (
    DESKTOP,
    PATIENCE,
    PHONE,
    button,
    connected,
    from_menu,
    picture,
    play_on,
    press,
    settle,
)


def write(page, **fields):
    for label, text in fields.items():
        page.get_by_role("textbox", name=label.replace("_", " "), exact=True).fill(text)


def going(page, control):
    with page.expect_navigation():
        control.click()


def to_map(page):
    going(page, page.get_by_role("link", name="Map", exact=True))


def open_card(page, title):
    if not page.locator(".map").is_visible():
        to_map(page)
    going(page, page.locator(".stop a", has=page.locator("b", has_text=title)))


def lead_on(page, result, to):
    page.get_by_role("group", name=f"If they {result}").get_by_role(
        "button", name="Lead on to…"
    ).click()
    choice = page.get_by_role("dialog").get_by_role("button", name=to)
    if to.startswith("A new"):
        going(page, choice)
    else:
        choice.click()
        settle(page)


def scene(page, title, goal):
    write(
        page,
        Title=title,
        Goal=goal,
        If_they_win=f"{title} goes well.",
        If_they_lose=f"{title} goes badly.",
    )


def ending(page, title):
    write(page, Title=title, How_it_ends=f"People still speak of {title}.")


def play_until(page, told):
    connected(page)
    for _ in range(80):
        if re.search(told, page.locator("#story").text_content()):
            return
        play_on(page)
    pytest.fail(f"The story never came to “{told}”.")


def test_a_newcomer_writes_tries_and_rewrites_an_adventure(device, server):
    page = device(server.url)
    shot = lambda name: picture(page, f"editor-{name}")  # noqa: E731
    page.locator(".game.deeds").get_by_role("link", name="Write your own").click()
    shot("start")
    going(page, button(page, "Start with one scene"))
    shot("blank")
    scene(page, "The stair", "Climb the tower")
    page.reload()  # At once, with the last of it not yet sent.
    expect(page.get_by_role("textbox", name="If they lose")).to_have_value("The stair goes badly.")

    lead_on(page, "win", "A new scene")
    scene(page, "The belfry", "Search the belfry")
    lead_on(page, "win", "A new scene")
    scene(page, "The workshop", "Find the workshop")
    open_card(page, "The stair")
    lead_on(page, "lose", "A new scene")
    scene(page, "The yard", "Get out of the yard")
    lead_on(page, "win", "The workshop")
    lead_on(page, "lose", "The workshop")
    open_card(page, "The belfry")
    lead_on(page, "lose", "The workshop")
    to_map(page)
    going(page, button(page, "Add a person"))
    write(page, Name="Mister Tick")
    page.get_by_label("This is the villain").check()
    page.get_by_role("combobox", name="Hat").select_option("tophat")
    expect(page.get_by_role("img", name="Portrait")).to_have_attribute("src", re.compile("tophat"))
    shot("villain")

    open_card(page, "The workshop")
    lead_on(page, "lose", "A new ending")
    ending(page, "Too late")
    open_card(page, "The workshop")
    expect(page.get_by_role("group", name="If they win")).to_contain_text("Nothing follows this.")
    shot("fault")
    lead_on(page, "win", "A new scene")
    scene(page, "The jar", "Take the jar from Mister Tick")
    page.get_by_role("checkbox", name="Mister Tick").check()
    lead_on(page, "win", "A new ending")
    ending(page, "Morning")
    open_card(page, "The jar")
    lead_on(page, "lose", "A new ending")
    ending(page, "A short night")
    press(page, "Add a condition")
    page.get_by_role("searchbox").fill("tick")
    shot("picker")
    press(page, "Mister Tick is still here")
    shot("ending")
    press(page, "Undo")
    expect(page.locator(".clauses")).not_to_contain_text("still here")

    to_map(page)
    going(page, page.get_by_role("link", name="Mister Tick"))
    write(page, Name="Mister Tock")
    open_card(page, "The jar")
    expect(page.get_by_role("textbox", name="Goal", exact=True)).to_have_value(
        "Take the jar from Mister Tock"
    )
    shot("scene")
    assert audit_both_schemes(page) == []
    to_map(page)
    expect(page.locator(".soundness")).to_have_text("Ready to play.")
    assert [page.locator(f".stop-{kind}").count() for kind in ("scene", "ending")] == [5, 3]
    shot("map")
    page.set_viewport_size(DESKTOP)
    expect(page.locator("#arrows .road")).to_have_count(8)
    shot("laptop")
    page.set_viewport_size(PHONE)

    going(page, page.get_by_role("link", name="Play", exact=True))
    page.get_by_label("Your name").fill("Ann")
    shot("play")
    with page.expect_navigation(timeout=2 * PATIENCE):  # It may take its full minute.
        button(page, "Have bots play it").click(timeout=2 * PATIENCE)
    # How many plays there were depends on the computer's speed.
    expect(page.locator("#trial")).to_contain_text(re.compile(r"step is “The \w+”, won \d+ time"))
    expect(page.locator(".played-out")).to_have_count(8)
    shot("trial")
    assert audit_both_schemes(page) == []

    going(page, page.get_by_role("link", name="Play", exact=True))
    page.get_by_label("Your name").fill("Ann")
    going(page, button(page, "Play solo"))
    play_until(page, "The (belfry|yard) goes")

    from_menu(page, "Adventure")
    with page.expect_popup() as opened:
        button(page, "Rewrite it in the editor").click()
    editor = opened.value
    editor.wait_for_load_state()
    open_card(editor, "The workshop")
    write(
        editor,
        Title="The cellar",
        If_they_win="The cellar gives in.",
        If_they_lose="The cellar holds out.",
    )
    going(editor, editor.get_by_role("link", name="Play", exact=True))
    picture(editor, "editor-update")
    going(editor, button(editor, "Update the table"))
    play_until(editor, "The cellar (gives in|holds out)")
    story = editor.locator("#story").text_content()
    assert (story.count("The stair goes"), "The workshop goes" in story) == (1, False)
