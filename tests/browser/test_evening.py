"""Mistakes, absences, bad connections and slow play, as the page shows them."""

import re

from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    cards_held,
    connected,
    from_menu,
    in_story,
    my_move,
    open_menu,
    picture,
    play_card,
    press,
)
from tests.support.server import Server
from tests.web.visitors import in_round_one


def test_a_mistap_is_taken_back_freely_and_an_older_move_by_consent(server, device):
    gina, ann, bo = in_round_one(server)
    page, other = device(ann.url), device(bo.url)
    ann.move()
    expect(cards_held(page)).to_have_count(4)
    press(page, "Take back my last move")
    expect(cards_held(page)).to_have_count(5)
    expect(other.locator(".undone")).to_have_count(1)

    ann.move()
    bo.move()
    press(page, "Take back my last move")
    expect(other.locator("#notices")).to_contain_text("Ann asks to take back")
    picture(other, "take-back")
    press(other, "Agree")
    gina.request("answer", proposal=gina.view()["table"]["proposals"][0]["id"], agree=True)
    my_move(page, "play a card")
    my_move(other, "play a card")


def test_a_pause_stops_play_says_why_and_loses_no_words(server, device):
    _, ann, bo = in_round_one(server)
    page = device(ann.url)
    press(device(bo.url), "Pause")
    expect(page.locator("#status")).to_contain_text("Play is paused.")
    page.locator("#narration").fill("I hold the door")
    play_card(page)
    expect(page.locator("#hand .refusal")).to_contain_text("paused")
    expect(page.locator("#narration")).to_have_value("I hold the door")
    picture(page, "paused")
    press(page, "Resume")
    my_move(page, "play a card")


def test_a_dropped_connection_shows_mends_itself_and_sends_what_was_waiting(tmp_path, device):
    with Server(tmp_path / "tables.db") as server:
        _, ann, _ = in_round_one(server)
        page = device(ann.url)
        connected(page)
        server.stop(kill=True)
        expect(page.locator("#connection")).to_contain_text("Reconnecting")
        play_card(page)
        server.start()
        expect(page.locator("#connection")).to_be_hidden()
        expect(cards_held(page)).to_have_count(4)


def test_slow_play_says_whose_move_it_is_and_what_was_missed(server, device):
    gina, ann, bo = in_round_one(server)
    page = device(ann.url)
    expect(page).to_have_title("● Your move · Gina's table")
    ann.move()
    expect(page).to_have_title("Gina's table")
    page.goto(server.url)
    expect(page.locator(".characters > li")).to_have_count(1)
    expect(page.locator(".due")).to_have_count(0)
    bo.move(narration="I was busy while you slept.")
    gina.move()
    page.reload()
    expect(page).to_have_title("● Tableside")
    expect(page.locator(".characters .due")).to_contain_text("Your move: play a card")
    picture(page, "front-due")
    page.goto(f"{server.url}/tables")
    page.locator(".tables .due").click()
    expect(page.locator(".since + article")).to_contain_text("I was busy while you slept.")


def test_a_chime_and_a_notification_come_with_the_move_if_asked_for(server, device):
    gina, ann, bo = in_round_one(server)
    ann.move()
    page = device(ann.url)
    connected(page)
    page.evaluate("""() => {
        window.heard = [];
        window.Notification = class { constructor(title, {body}) { heard.push(body); } };
        OscillatorNode.prototype.start = () => heard.push("chime");
        OscillatorNode.prototype.stop = () => {};
        Object.defineProperty(document, "hidden", {value: true});
        localStorage.sound = localStorage.notify = true;
    }""")
    bo.move()
    gina.move()
    my_move(page, "play a card")
    assert page.evaluate("heard") == ["chime", "Your move: play a card."]


def test_the_host_stands_in_corrects_a_number_and_puts_up_a_shared_screen(server, device):
    gina, _, bo = in_round_one(server)
    page = device(gina.url, desktop=True)
    open_menu(page, "")
    press(page, "Shared screen")
    screen = device(page.locator("#screen input").input_value(), desktop=True)
    page.keyboard.press("Escape")

    from_menu(page, "Correct a number")
    page.get_by_label("Set it to").fill("3")
    press(page, "Correct it")
    in_story(screen, "Correction: Progress was 0, and is now 3.")
    open_menu(page, "")
    page.locator("#seat-2 summary").click()
    page.locator("#seat-2").get_by_label("Played by").select_option(label="A bot")
    page.locator("#seat-2").get_by_role("button", name="Hand over").click()
    in_story(screen, "A bot now plays for Bo.")
    picture(page, "host-tools")
    picture(screen, "shared-screen")
    expect(screen.locator("form, .hand")).to_have_count(0)

    returning = device(bo.url)
    button(returning.locator("#welcome"), "Take it back").click()
    in_story(screen, "Bo is back in their seat.")


def test_a_private_link_moves_a_seat_and_a_new_one_shuts_the_old_device_out(server, device):
    gina, ann, _ = in_round_one(server)
    phone = device(ann.url)
    open_menu(phone, "")
    button(phone, "Move to another device").click()
    tablet = device(phone.locator("#private input").input_value())
    expect(cards_held(tablet)).to_have_count(5)
    gina.request("new_link", person=2)
    expect(tablet.locator("h1")).to_have_text("Your link has been replaced")


def test_an_open_page_follows_leaving_and_the_tables_deletion(server, device):
    gina, ann, bo = in_round_one(server)
    leaving, staying = device(ann.url), device(bo.url)
    connected(staying)
    open_menu(leaving, "")
    leaving.locator("summary", has_text="People and hosting").click()
    button(leaving, "Leave for good").click()
    expect(leaving.get_by_role("link", name="Download them")).to_be_visible()
    # Leaving is never answered, and must not be sent again for someone who has come back.
    invitation = server.http.get(f"{gina.path}/invitation", headers=gina.headers).json()
    leaving.goto(f"{leaving.url}/join/{invitation['invitation']}")
    leaving.get_by_label("Your name").fill("Ann")
    button(leaving, "Take a seat").click()
    connected(leaving)
    expect(cards_held(leaving)).to_have_count(4)
    leaving.wait_for_function("!Object.keys(localStorage).some((key) => key.includes('/sent/'))")
    leaving.reload()
    expect(cards_held(leaving)).to_have_count(4)
    server.http.delete(gina.path, headers=gina.headers)
    expect(staying).not_to_have_url(re.compile(gina.id))
