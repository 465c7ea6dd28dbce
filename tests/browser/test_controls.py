"""Fumbling: nothing happens that a person did not mean, and nothing that they typed is lost."""

import random

import pytest
from playwright.sync_api import expect

from tableside.games import KEYS
from tableside.kit.files import LARGEST_FILE
from tableside.kit.text import tidy
from tests.browser.pages import (
    button,
    connected,
    host_table,
    in_story,
    my_move,
    open_menu,
    picture,
    play_card,
    press,
    settle,
    show,
    something_else,
)
from tests.web.visitors import in_round_one

# Notes what the page sends. While `held` is a list, the messages wait in it, as on a slow link.
WIRETAP = """() => {
    const send = WebSocket.prototype.send;
    Object.assign(window, {sent: [], held: null});
    WebSocket.prototype.send = function (text) {
        if ("form" in JSON.parse(text)) sent.push(JSON.parse(text).form);
        held && !text.startsWith('{"open"') ? held.push(() => send.call(this, text)) : send.call(this, text);
    };
}"""
# The guard goes by an event's own time, so a busy machine cannot stretch the gap between two taps.
NOW = "(performance.timeOrigin + performance.now()) / 1000"
# Each control in reach, with a weight that favours those that send.
TARGETS = """() => {
    const place = document.querySelector("dialog[open]") ?? document.querySelector("main");
    const controls = "button:enabled:not(.term, nav *, [data-message] *), .hand label";
    return [...place.querySelectorAll(controls)]
        .map((control) => [control, control.getBoundingClientRect()])
        .map(([control, box]) => [control, box.x + box.width / 2, box.y + box.height / 2])
        .filter(([control, x, y]) => control.contains(document.elementFromPoint(x, y)))
        .map(([control, x, y]) => [x, y, control.type === "submit" ? 6 : 1]);
}"""


def tapped(device, client, **options):
    page = device(client.url, **options)
    connected(page)
    page.evaluate(WIRETAP)
    settle(page)
    return page


def slow_down(page):
    page.evaluate("held = []")


def catch_up(page):
    page.evaluate("held.forEach((send) => send()); held = null")
    settle(page)


def tap(mouse, x, y, when):
    for kind in ("mousePressed", "mouseReleased"):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
        mouse.send("Input.dispatchMouseEvent", event | {"timestamp": when})


def framing(server, device):
    gina = server.table("deeds", "Gina")
    gina.invite("Ann").move()
    page = tapped(device, gina)
    press(page, "Frame a scene")
    return gina, page, page.get_by_label("The heroes must")


@pytest.mark.parametrize("key", KEYS)
def test_the_second_tap_of_a_double_tap_never_sends_anything(server, device, key):
    ann = server.table(key, bots=2, role="player")
    for _ in range(2):
        ann.move()
    page, chance = tapped(device, ann, guarded=True), random.Random(13)
    page.set_viewport_size({"width": 390, "height": 740})
    mouse = page.context.new_cdp_session(page)
    for _ in range(30):
        settle(page)
        targets = page.evaluate(TARGETS)
        [(x, y, _)] = chance.choices(targets, [weight for _, _, weight in targets])
        start, gap = page.evaluate(NOW), chance.randint(60, 300)
        tap(mouse, x, y, start)
        after_one = page.evaluate("sent")
        page.wait_for_timeout(gap)
        tap(mouse, x, y, start + gap / 1000)
        assert page.evaluate("sent") == after_one
        if len(after_one) == 4:
            return
    pytest.fail("Too few of the first taps sent anything.")


def on_a_heist(server):
    gina = server.table("bastard", "Gina")
    ann, bo = gina.invite("Ann"), gina.invite("Bo")
    gina.post(move={"type": "brief", "source": "bundled"})
    for client in (ann, bo) * 3:
        client.move()
    gina.post(move={"type": "go"})
    return gina, ann, bo


def test_a_double_tap_opens_shares_and_owes_once(server, device):
    gina, ann, bo = on_a_heist(server)
    page = tapped(device, ann, guarded=True)
    mouse = page.context.new_cdp_session(page)

    def sent_by_double_tap(control):
        expect(control).to_be_visible()
        settle(page)
        box, before = control.bounding_box(), page.evaluate("sent.length")
        start = page.evaluate(NOW)
        for gap in (0, 0.2):
            tap(mouse, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, start + gap)
            page.wait_for_timeout(200)  # A finger's pace: it lets the page change between the taps.
        settle(page)
        return page.evaluate("sent.length") - before

    assert sent_by_double_tap(button(page, "Menu")) == 0
    expect(page.locator("#menu")).to_be_visible()
    page.keyboard.press("Escape")
    gina.post(move={"type": "call", "challenge": {"difficulty": 20}})
    bo.post(move={"type": "bet", "dice": 0})
    for move in ("bet", "spend"):
        assert sent_by_double_tap(page.locator(f".answer[value*='_move={move}']").first) == 1


def test_a_control_is_deaf_once_it_changes_but_not_while_others_talk(server, device):
    gina, ann, _ = in_round_one(server)
    page = tapped(device, ann, guarded=True, desktop=True)
    pause = page.locator("#pausing button")
    pause.hover()
    page.mouse.down()
    pause.evaluate("button => button.textContent = 'Pause!'")
    settle(page)
    page.mouse.up()
    assert page.evaluate("sent") == []
    page.mouse.down()
    gina.request("say", text="Hurry up")
    in_story(page, "Hurry up")
    page.mouse.up()
    expect(page.locator("#status")).to_contain_text("Play is paused.")


def test_enter_sends_chat_but_never_a_move(server, device):
    _, page, goal = framing(server, device)
    goal.press("Enter")
    page.locator("#frame [type=radio]").first.press("Enter")
    assert page.evaluate("sent") == []
    page.keyboard.press("Escape")
    show(page, "story")
    page.locator("#chat input[name=text]").fill("Hello")
    page.keyboard.press("Enter")
    in_story(page, "Hello")


def test_text_past_a_limit_is_kept_whole_and_counted_as_the_server_counts(server, device):
    _, ann, _ = in_round_one(server)
    page, text = tapped(device, ann), " 🎲e\u0301\u200b  x " * 500 + "\n\n\n\n end "
    box = page.locator("#narration")
    box.fill(text)
    length = len(tidy(text, lines=True))
    expect(page.locator(".limit")).to_contain_text(f"{length} characters; the limit is 2000")
    picture(page, "too-long")
    press(page, "Tell")
    play_card(page)
    assert (page.evaluate("sent"), box.input_value()) == ([], text)
    box.fill("🎲" * 2000)
    press(page, "Tell")
    in_story(page, "🎲" * 2000)


def test_an_answer_clears_only_what_it_answers(server, device):
    page = tapped(device, in_round_one(server)[0], desktop=True)
    chat, subject = page.locator("#chat input[name=text]"), page.get_by_label("A subject")
    slow_down(page)
    for keys in ("One\n", "Two\n", "Thr"):
        chat.press_sequentially(keys)
    open_menu(page, "")
    subject.press_sequentially("Spiders\n")
    subject.fill("Sna")
    catch_up(page)
    expect(page.locator("#story .chat")).to_contain_text(["One", "Two"])
    assert (chat.input_value(), subject.input_value()) == ("Thr", "Sna")


def test_an_idea_is_added_to_typed_narration(server, device):
    page = tapped(device, in_round_one(server)[0])
    page.locator("#narration").fill("Rain falls.")
    page.locator("#directing").evaluate(
        "(row) => row.insertAdjacentHTML('beforeend', '<button type=button data-narrate>Rain.</button>')"
    )
    idea = page.locator("[data-narrate]").first
    idea.dblclick()
    expect(page.locator("#narration")).to_have_value(f"Rain falls. {idea.text_content().strip()}")


def test_a_sheet_that_play_overtakes_says_so_and_keeps_its_words(server, device):
    gina, page, goal = framing(server, device)
    goal.fill("Catch the tram")
    gina.move()
    expect(page.locator(".lapsed")).to_contain_text("What you typed is kept")
    picture(page, "lapsed")
    page.keyboard.press("Escape")
    gina.move({"type": "abandon"})
    press(page, "Frame a scene")
    expect(goal).to_be_visible()
    expect(goal).to_have_value("Catch the tram")
    expect(page.locator(".lapsed")).to_have_count(0)


def test_typing_belongs_to_its_subject(server, device):
    page = tapped(device, server.table("deeds"))
    shown = page.evaluate("""async () => {
        const { draw } = await import(new URL("panels.js", document.querySelector("script").src));
        const place = document.body.appendChild(document.createElement("div"));
        const edit = (hero) => {
            draw(place, `<form data-live data-key="${hero}"><input value="${hero}"></form>`);
            return place.querySelector("input");
        };
        edit("Moth").value = "Mothra";
        edit("Moth").dispatchEvent(new Event("input", {bubbles: true}));
        return [edit("Wasp").value, edit("Moth").value];
    }""")
    assert shown == ["Wasp", "Mothra"]


def test_a_preset_sets_the_rules_of_a_new_table(server, device):
    page = device(f"{server.url}/new/capes")
    page.get_by_text("House rules").click()
    press(page, "Use the published rules")
    rules = page.evaluate("[...new FormData(document.forms[0])].map((pair) => pair.join('='))")
    preset = button(page, "Use the published rules").get_attribute("data-set")
    assert set(preset.strip("&").split("&")) <= set(rules)


def test_house_rules_show_whether_they_were_saved(server, device):
    gina = server.table("deeds", "Gina")
    gina.invite("Ann").move()
    page = tapped(device, gina, desktop=True)
    open_menu(page, "")
    page.locator("#house-rules summary").click()
    rule = page.locator("#set-rules select").first
    [saved] = rule.select_option(index=3)
    press(page, "Save house rules")
    expect(page.locator("#set-rules .saved")).to_be_visible()
    rule.select_option(index=0)
    slow_down(page)
    button(page, "Save house rules").click()
    gina.move()
    catch_up(page)
    expect(page.locator("#set-rules .refusal")).to_contain_text("between scenes")
    expect(rule).to_have_value(saved)


def test_a_forecast_for_other_choices_is_not_shown(server, device):
    _, page, _ = framing(server, device)
    forecast, held = page.locator("#frame [data-forecast]"), []
    expect(forecast).to_contain_text("%")
    page.route("**/forecast", lambda route: held.append(route))
    page.get_by_label("Progress needed").fill("30")
    expect(forecast).to_be_hidden()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(forecast).to_be_visible()


def test_a_file_past_the_limit_is_refused_before_it_is_read(server, device):
    page = tapped(device, server.table("deeds", role="player"))
    something_else(page)
    press(page, "From a file")
    chooser = page.get_by_label("Their file")
    large = {"name": "a.toml", "mimeType": "text/plain", "buffer": b"#" * (LARGEST_FILE + 1)}
    chooser.set_input_files(large)
    assert f"{LARGEST_FILE // 1024} KiB" in chooser.evaluate("field => field.validationMessage")
    assert page.evaluate("sent") == []


def test_what_the_table_would_refuse_is_not_offered(server, device):
    gina, ann, _ = in_round_one(server)
    late = gina.invite("Cy")
    host, page = tapped(device, gina, desktop=True), tapped(device, late)
    open_menu(host, "")
    host.locator("#house-rules summary").click()
    expect(host.locator("#house-rules")).to_contain_text("between scenes")
    expect(host.locator("#set-rules .rule select").first).to_be_disabled()
    host.get_by_label("Show odds").uncheck()
    press(host, "Save house rules")
    assert not ann.view()["table"]["hints"]
    picture(host, "rules-fixed")

    expect(page.locator("#undo button")).to_have_count(0)
    expect(host.locator("#undo button")).to_be_enabled()
    late.request("claim_hosting")
    expect(button(page, "Withdraw")).to_be_visible()
    expect(button(page, "Take over now")).to_be_hidden()
    picture(page, "claim")
    page.evaluate("const later = Date.now() + (8 * 24 + 1) * 3600_000; Date.now = () => later")
    gina.invite("Di")
    expect(button(page, "Take over now")).to_be_visible()


def test_enter_on_the_invitation_takes_a_seat(server, device):
    _, invitation = host_table(device, server, "deeds", "Gina")
    page = device(invitation)
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    my_move(page, "make a hero")
