from playwright.sync_api import expect

from tests.browser.pages import connected, open_menu, play_on, press
from tests.browser.test_campaigns import to_the_ending


def test_the_turn_keeps_credits_folded_and_an_ending_that_is_taken_back_is_forgotten(
    server, device
):
    ann = server.table("capes", bots=2, adventure="lost-property", standing_orders=True)
    page = device(ann.url)
    page.set_viewport_size({"width": 360, "height": 640})
    connected(page)
    while page.locator("#story [data-by-order]").count() < 3:
        play_on(page)
        expect(page.locator("#story [data-by-order] .table:visible")).to_have_count(0)
    to_the_ending(ann)
    ending = ann.view()["adventure"]["ending"]["name"]
    page.reload()
    expect(page.locator(".finale h2")).to_have_text(ending)
    for entry, view in (("Characters", "#sheets"), ("The story and chat", "#story")):
        open_menu(page)
        press(page, entry)
        expect(page.locator(view)).to_be_visible()
        press(page, "‹ Back to play")
    page.locator(".curtain").evaluate("(each) => each.getAnimations().forEach((x) => x.finish())")
    ann.request("pause")
    notice, faces = (page.locator(each).bounding_box() for each in ("#paused", ".faces"))
    assert notice["y"] + notice["height"] <= faces["y"]
    ann.request("resume")
    expect(page.locator("#paused")).to_have_count(0)
    page.set_viewport_size({"width": 360, "height": 480})
    page.locator(".curtain").evaluate("(each) => each.scrollBy(0, 200)")
    edge = page.locator(".stage").bounding_box()["height"] - 10
    assert page.evaluate(f"document.elementFromPoint(40, {edge}).closest('.stage') !== null")
    page.get_by_role("button", name="Take back my last move").click()
    expect(page.locator(".finale")).to_have_count(0)
    page.goto(server.url)
    expect(page.locator("main")).to_contain_text("Your move")
    expect(page.locator("main")).not_to_contain_text(ending)
