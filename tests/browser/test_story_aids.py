"""The aids for the stuck, and the chronicle as a page."""

from playwright.sync_api import expect

from tests.browser.axe import audit_both_schemes
from tests.browser.pages import (
    connected,
    from_menu,
    in_story,
    picture,
    press,
    settle,
    something_else,
)


def test_someone_who_is_stuck_asks_and_rolls(server, device):
    page = device(server.table("deeds", bots=1).url)
    connected(page)
    from_menu(page, "Stuck?")
    page.get_by_label("Your question").fill("Is the <b>door</b> locked?")
    page.get_by_label("Likely 75%", exact=True).check()
    picture(page, "aids-sheet")
    press(page, "Ask the oracle")
    in_story(page, "Ann asks the oracle: “Is the <b>door</b> locked?”")
    in_story(page, "The odds of a yes were 75%")
    from_menu(page, "Stuck?")
    page.get_by_label("Other dice").fill("1000000000d6")
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator("#aids .refusal")).to_contain_text("from 1 to 40 dice")
    expect(page.get_by_label("Other dice")).to_have_value("1000000000d6")
    press(page, "A twist")
    in_story(page, "A twist for Ann:")
    something_else(page)
    page.locator("#narration").fill("/roll 2d6+d20+1")
    press(page, "Tell")
    expect(page.locator(".line.aid .die")).to_have_count(3)
    expect(page.locator(".line.aid").last).to_be_in_viewport()
    picture(page, "aids-told")


def test_an_ending_leads_to_the_chronicle(server, device):
    ann = server.table("deeds", bots=1, adventure="final-demand", standing_orders=True)
    while not ann.view()["adventure"]["ending"]:
        hint = server.http.get(f"{ann.path}/hint", headers=ann.headers).json()
        ann.move(hint["move"], offered_line=True)
    page = device(ann.url)
    connected(page)
    picture(page, "ended")
    page.get_by_role("link", name="Read the chronicle").click()
    expect(page.locator("h1")).to_have_text(ann.view()["adventure"]["title"])
    expect(page.locator("aside")).to_have_count(0)
    picture(page, "chronicle")
    page.get_by_role("link", name="Mechanics").click()
    expect(page.locator("aside").first).to_be_visible()
    assert audit_both_schemes(page) == []
    page.locator("aside").nth(2).scroll_into_view_if_needed()
    picture(page, "chronicle-mechanics")
    page.get_by_role("link", name="Back to the table").click()
    connected(page)
