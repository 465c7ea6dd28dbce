from playwright.sync_api import expect

from tests.browser.pages import button, connected, controls_on, open_menu, picture, press, read_on


def to_the_ending(client):
    while not client.view()["adventure"]["ending"]:
        hint = client.server.http.get(f"{client.path}/hint", headers=client.headers).json()
        client.move(hint["move"])


def test_an_ending_leads_on_and_its_hero_comes_to_a_friends_table(server, device):
    ann = server.table("deeds", bots=2, adventure="final-demand", standing_orders=True)
    to_the_ending(ann)
    page = device(ann.url)
    expect(page.locator(".finale .kicker")).to_contain_text("Ending 1 of")
    expect(page.locator(".finale .portrait")).to_have_count(1)
    read_on(page)
    press(page, "Raise")
    expect(page.locator("#onward .answer").first).to_contain_text("Low Water")
    expect(page.locator("#onward")).not_to_contain_text("Final Demand")
    assert min(each["least"] for each in controls_on(page)) >= 44
    picture(page, "what-next")
    press(page, "A new adventure")
    expect(page.locator("#onward")).to_have_count(0)
    assert ann.view()["adventure"]["key"] == "generated"

    open_menu(page)
    press(page, "The campaign")
    page.get_by_label("Add one of your own").fill("We owe <b>Kit</b>.")
    press(page, "Add")
    page.locator("summary", has_text="We owe <b>Kit</b>.").click()
    press(page, "Forget it")
    expect(page.locator("#campaign")).not_to_contain_text("We owe")

    page.goto(server.url)
    name = page.locator(".characters b[translate]").inner_text()
    guest = server.table("deeds", "Gina").invite("Ann")
    page.goto(guest.url)
    connected(page)
    press(page, f"Play as {name}")
    expect(button(page, "Play as")).to_have_count(0)
    heroes = [each.view()["view"]["board"]["members"][0]["hero"] for each in (ann, guest)]
    assert heroes[0] == heroes[1]
    page.goto(server.url)
    expect(page.locator(".characters > li")).to_have_count(1)
