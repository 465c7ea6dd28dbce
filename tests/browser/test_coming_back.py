"""The sheet that greets someone who has been away."""

from playwright.sync_api import expect

from tests.browser.pages import connected, picture, play_on, press
from tests.web.visitors import in_round_one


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
    expect(page.locator("#welcome")).to_have_count(0)
    leave_while("The bridge falls.", minutes=60)
    away = page.get_by_role("dialog", name="Since you left")
    expect(away.get_by_role("listitem")).to_contain_text(["The bridge falls."])
    expect(away).to_contain_text(page.locator("#status").inner_text())
    picture(page, "coming-back")
    press(page, "Carry on")
    expect(away).to_be_hidden()
    page.reload()
    connected(page)
    expect(page.locator("#welcome")).to_have_count(0)


def covered(server):
    """A bot has played a card for Ann, who has her seat back."""
    gina, ann, bo = in_round_one(server)
    seat = ann.view()["seat"]
    gina.request("hand_seat", number=seat, to=None)
    gina.request("hand_seat", number=seat, to=ann.view()["you"])
    return gina, ann, bo


def test_a_new_device_is_told_what_was_done_in_its_name_until_it_carries_on(device, server):
    gina, ann, _ = covered(server)
    for number in range(10):
        gina.request("narrate", text=f"Line {number}")
    page = device(ann.url)
    expect(page.locator("#welcome section").first).to_contain_text("Done in your name")
    picture(page, "in-your-name")
    page.reload()
    expect(page.locator("#in-your-name li").first).to_be_visible()
    press(page, "Carry on")
    with page.expect_response("**/sheets/away/*") as answer:
        page.reload()
    assert not answer.value.json().get("is_pressing")


def test_a_take_back_is_answered_on_the_same_screen_as_the_last_session(device, server):
    gina, ann, bo = in_round_one(server)
    page = device(ann.url, desktop=True)
    connected(page)
    page.goto(server.url)
    bo.move()
    gina.request("start_session")
    gina.request("take_back")
    page.goto(ann.url)
    sheet = page.get_by_role("dialog", name="Since you left")
    expect(sheet.locator("h3")).to_contain_text(["What you missed", "Previously…"])
    expect(sheet.locator("#asked-of-you")).to_contain_text("Gina asks to take back")
    picture(page, "asked-of-you")
    sheet.get_by_role("button", name="Agree").click()
    expect(sheet.get_by_role("button", name="Agree")).to_have_count(0)
    expect(sheet).to_be_visible()
    assert ann.view()["table"]["proposals"][0]["agreed"] == [ann.view()["you"]]


def test_a_slow_welcome_does_not_interrupt_someone_who_has_moved(device, server):
    ann = server.table("deeds", bots=2, role="player", adventure="low-water")
    page, held = device(ann.url), []
    connected(page)
    page.goto(server.url)
    page.evaluate(f"localStorage['left-{ann.id}'] -= 60 * 60_000")
    page.route("**/sheets/away/*", lambda route: held.append(route))
    page.goto(ann.url)
    connected(page)
    version = ann.view()["version"]
    while ann.view()["version"] == version:
        play_on(page)
    ann.request("say", text="Something to recap")
    held[0].continue_()
    expect(page.locator("#welcome")).to_have_count(0)
