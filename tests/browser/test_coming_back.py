"""The sheet that greets someone who has been away."""

from playwright.sync_api import expect

from tests.browser.pages import connected, picture, press


def test_coming_back_shows_what_was_missed_once_and_a_reload_does_not(device, server):
    ann = server.table("deeds", bots=2)
    page = device(ann.url)
    connected(page)

    def leave_while(words, minutes):
        page.goto(server.url)
        page.evaluate(f"localStorage['left-{ann.id}'] -= {minutes} * 60_000")
        ann.request("narrate", text=words)
        page.goto(ann.url)
        connected(page)

    leave_while("A dog barks.", minutes=0)
    expect(page.locator("#away")).to_have_count(0)
    leave_while("The bridge falls.", minutes=60)
    away = page.get_by_role("dialog", name="Since you left")
    expect(away.get_by_role("listitem")).to_contain_text(["The bridge falls."])
    expect(away).to_contain_text(page.locator("#status").inner_text())
    picture(page, "coming-back")
    press(page, "Carry on")
    expect(away).to_be_hidden()
    page.reload()
    connected(page)
    expect(page.locator("#away")).to_have_count(0)
