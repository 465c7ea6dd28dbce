"""The page says when a deadline is running, and when it rests."""

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, connected, picture


def test_the_deadline_rests_from_the_end_of_a_session_until_someone_plays_on(server, device):
    ann = server.table("deeds", bots=1)
    ann.request("set_deadline", minutes=1440)
    while not (ann.view()["view"]["board"]["scene"] or {}).get("outcome"):
        ann.move()
    page = device(ann.url)
    connected(page)
    expect(page.get_by_text("Your move is due by")).to_be_visible()
    ann.move({"type": "end_session"})
    rests = page.get_by_text("The deadline rests until someone plays on.")
    expect(rests).to_be_visible()
    picture(page, "deadline-rests")
    page.set_viewport_size(DESKTOP)
    page.reload()
    expect(rests).to_be_visible()
    ann.move({"type": "ready"})
    expect(page.get_by_text("Your move is due by")).to_be_visible()


def test_your_deadline_shows_while_a_long_beat_waits_for_continue(server, device):
    ann = server.table("deeds", bots=1, adventure="final-demand")
    ann.request("set_deadline", minutes=1440)
    while not ann.view()["view"]["board"]["scene"]:
        ann.move()
    page = device(ann.url, paged=True)
    connected(page)
    expect(page.locator("#go-on")).to_be_visible()
    expect(page.get_by_text("Your move is due by")).to_be_in_viewport()
    picture(page, "deadline-while-reading")
