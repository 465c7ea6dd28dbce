"""What was typed comes back, to its writer alone, and is never sent twice or to the wrong people."""

import pytest
from playwright.sync_api import expect

from tableside.games import KEYS
from tests.browser.pages import (
    button,
    connected,
    from_menu,
    in_story,
    open_menu,
    picture,
    play_card,
    press,
    settle,
    something_else,
    type_faces,
    use_real_dice,
)
from tests.browser.test_controls import framing, on_a_heist, slow_down, tapped
from tests.web.visitors import in_round_one

STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
AGE = """(minutes) => Object.keys(localStorage).filter((key) => key.startsWith("own/")).forEach(
    (key) => {
        const record = JSON.parse(localStorage[key]);
        localStorage[key] = JSON.stringify({...record, at: record.at - minutes * 60_000});
    })"""
# The table gets each message, but the page never hears the answer.
DEAF = """() => {
    const parse = JSON.parse;
    JSON.parse = (text) => (text?.includes('"answer"') ? {} : parse(text));
}"""


def reload(page):
    page.reload()
    connected(page)
    settle(page)


def new_tab(page, client):
    other = page.context.new_page()
    other.goto(client.url)
    connected(other)
    return other


def chats(client):
    return [passage["chat"] for passage in client.view()["story"] if "chat" in passage]


def edit_note(page, title):
    from_menu(page, "Notebook")
    sheet = page.locator("dialog[open]")
    if title:
        sheet.get_by_role("button", name=title).first.click()
    sheet.get_by_role("button", name="Edit" if title else "New note").first.click()
    expect(sheet.locator(".editor")).to_be_visible()
    return sheet


def test_the_boxes_outlast_a_reload_and_a_closed_tab_until_they_are_sent(server, device):
    ann, _, _ = in_round_one(server)
    page = tapped(device, ann, desktop=True)
    page.locator("#narration").fill("Rain falls.")
    page.locator("#chat input[name=text]").fill("Back soon")
    assert page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    reload(page)
    expect(page.locator("#narration")).to_have_value("Rain falls.")
    page.close()
    page = new_tab(page, ann)
    expect(page.locator("#chat input[name=text]")).to_have_value("Back soon")
    press(page, "Tell")
    reload(page)
    expect(page.locator("#narration")).to_have_value("")
    expect(page.locator("#chat input[name=text]")).to_have_value("Back soon")


def test_a_sheet_keeps_its_words_and_choices_until_they_are_discarded(server, device):
    _, page, goal = framing(server, device)
    idea, mood = goal.input_value(), page.locator("#frame [name=mood]:not([checked])").last
    goal.fill("Catch the tram")
    mood.check()
    reload(page)
    press(page, "Frame a scene")
    expect(goal).to_have_value("Catch the tram")
    expect(mood).to_be_checked()
    picture(page, "draft-restored")
    press(page, "Discard")
    reload(page)
    press(page, "Frame a scene")
    expect(goal).not_to_have_value("Catch the tram")
    assert idea and not mood.is_checked()


def test_the_next_person_in_a_browser_gets_no_drafts(server, device):
    _, ann, bo = in_round_one(server)
    page = tapped(device, ann)
    page.locator("#narration").fill("Ann's own")
    for client, words in ((bo, ""), (ann, "Ann's own")):
        page.context.clear_cookies()
        page.goto(client.url)
        connected(page)
        expect(page.locator("#narration")).to_have_value(words)


def test_two_tabs_keep_a_draft_each(server, device):
    _, ann, _ = in_round_one(server)
    first = tapped(device, ann)
    first.locator("#narration").fill("One")
    second = new_tab(first, ann)
    second.locator("#narration").fill("Two")
    reload(second)
    expect(second.locator("#narration")).to_have_value("Two")
    press(second, "Tell")
    reload(first)
    expect(first.locator("#narration")).to_have_value("One")


@pytest.mark.parametrize("minutes", [0, 60])
@pytest.mark.parametrize("has_arrived", [False, True])
def test_an_unanswered_message_is_neither_lost_nor_doubled(server, device, has_arrived, minutes):
    ann, _, _ = in_round_one(server)
    page = tapped(device, ann, desktop=True)
    page.evaluate(DEAF) if has_arrived else slow_down(page)
    page.locator("#chat input[name=text]").press_sequentially("Hello\n")
    while has_arrived and not chats(ann):
        page.wait_for_timeout(20)
    page.evaluate(AGE, minutes)
    reload(page)
    page.wait_for_function(f"() => !{STORED}.includes('/sent/')")
    is_back = minutes and not has_arrived
    assert page.locator("#chat input[name=text]").input_value() == ("Hello" if is_back else "")
    assert chats(ann) == ([] if is_back else ["Hello"])


def test_a_note_that_was_saved_unanswered_is_no_longer_a_draft(server, device):
    page = tapped(device, server.table("deeds"))
    sheet = edit_note(page, "")
    sheet.get_by_label("Title").fill("Docks")
    slow_down(page)
    button(sheet, "Save").click()
    reload(page)
    page.wait_for_function(f"() => !{STORED}.includes('Docks')")
    from_menu(page, "Notebook")
    expect(sheet.get_by_role("button", name="Docks")).to_have_count(1)


def test_a_notes_draft_keeps_the_edition_that_it_started_from(server, device):
    ann = server.table("deeds", bots=1)
    number = ann.request("write_note", title="Docks", text="Wet.")["version"]
    page = tapped(device, ann)
    edit_note(page, "Docks").locator("textarea").fill("Wet.\nMine.")
    ann.request("write_note", title="Docks", text="Wet.\nTheirs.", number=number, edition=number)
    reload(page)
    sheet = edit_note(page, "Docks")
    expect(sheet).to_contain_text("Someone else has just changed")
    press(sheet.page, "Save")
    expect(sheet.locator(".written")).to_have_text("Wet. Theirs. Mine.")


def test_a_draft_of_a_note_that_was_hidden_meanwhile_stays_hidden(server, device):
    ann = server.table("deeds")
    docks = {"title": "Docks", "text": "Wet."}
    number = ann.request("write_note", **docks)["version"]
    page = tapped(device, ann)
    edit_note(page, "Docks").locator("textarea").fill("Wet. Cold.")
    ann.request("write_note", **docks, number=number, edition=number, readers="me")
    reload(page)
    sheet = edit_note(page, "Docks")
    press(page, "Save")
    expect(sheet.locator(".written")).to_contain_text("Cold.")
    expect(sheet.locator(".readers")).to_have_text("Only you")


def test_a_new_notes_draft_never_falls_back_on_a_wider_audience(server, device):
    gina, ann, _ = in_round_one(server)
    page = tapped(device, ann)
    sheet = edit_note(page, "")
    sheet.get_by_label("Title").fill("The butler did it")
    sheet.locator("[name=readers][value=gm]").check()
    reload(page)
    expect(edit_note(page, "").locator("[name=readers]:checked")).to_have_value("gm")
    gina.request("stand")
    reload(page)
    expect(edit_note(page, "").locator("[name=readers]:checked")).to_have_count(0)
    assert not sheet.locator(".editor").evaluate("form => form.checkValidity()")


def test_a_browser_let_in_on_anothers_word_gets_no_drafts(server, device):
    gina, ann, _ = in_round_one(server)
    page = tapped(device, ann)
    page.locator("#narration").fill("Ann's own")
    page.goto(server.url)
    page.context.clear_cookies()
    token = gina.request("new_link", person=ann.view()["you"])["token"]
    page.goto(ann.url.replace(ann.token, token))
    expect(page.locator("#unproven")).to_be_visible()
    connected(page)
    expect(page.locator("#narration")).to_have_value("")


def test_passwords_and_addresses_are_never_stored(server, device):
    page = tapped(device, server.table("deeds"), desktop=True)
    open_menu(page, "")
    slow_down(page)
    page.locator("[data-sheet=place]:visible").first.click()
    page.locator("dialog[open] [type=password]").press_sequentially("swordfish pie\n")
    page.keyboard.press("Escape")
    button(page, "Alerts").click()
    page.get_by_label("Your ntfy topic").fill("swordfish")
    assert "swordfish" in page.evaluate("sent.join()")
    assert "swordfish" not in page.evaluate(STORED)


@pytest.mark.parametrize(
    "fault",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('Full') }",
        """for (const name of ['localStorage', 'sessionStorage'])
            Object.defineProperty(window, name, {get() { throw new DOMException('Blocked') }})""",
    ],
    ids=["full", "blocked"],
)
def test_a_page_works_without_storage(server, device, fault):
    page = tapped(device, in_round_one(server)[1])
    page.add_init_script(fault)
    reload(page)
    page.locator("#narration").fill("Rain falls.")
    press(page, "Tell")
    in_story(page, "Rain falls.")


def test_old_drafts_are_dropped(server, device):
    page = tapped(device, in_round_one(server)[1])
    page.locator("#narration").fill("Rain falls.")
    page.evaluate(AGE, 31 * 24 * 60)
    reload(page)
    assert "Rain falls." not in page.evaluate(STORED)


def with_dice_to_bet(server):
    """A random grinder may have none."""
    while True:
        gina, ann, bo = on_a_heist(server)
        gina.post(move={"type": "call", "challenge": {"difficulty": 20}})
        bo.post(move={"type": "bet", "dice": 0})
        if any(move["type"] == "bet" and move["dice"] for move in ann.view()["moves"]):
            return gina, ann


def test_typed_faces_outlast_a_pause_and_a_reload(server, device):
    gina, ann = with_dice_to_bet(server)
    page = tapped(device, ann)
    use_real_dice(page)
    share = page.locator(".answer[value*='_move=bet']:not([value*='dice=0'])").first
    share.click()
    field = page.locator("#real-dice input")
    faces = "2" * int(page.locator("#real-dice span").inner_text().split()[1].split("d")[0])
    gina.request("pause")
    type_faces(page, faces)
    expect(page.locator(".refusal:visible")).to_contain_text("faces that you typed are kept")
    gina.request("resume")
    share.click()
    expect(field).to_have_value(faces)
    picture(page, "faces-kept")
    page.reload()
    expect(field).to_have_value(faces)
    field.press("Enter")
    in_story(page, "Real dice, typed in by Ann")
    page.wait_for_function(f"() => !{STORED}.includes('/faces/')")


def test_a_whisper_after_other_words_is_not_sent(server, device):
    page = tapped(device, in_round_one(server)[0])
    box = page.locator("#narration")
    box.fill(words := "Rain falls. /w Bo a secret")
    press(page, "Tell")
    expect(page.locator(".refusal:visible")).to_contain_text("must start its own message")
    assert (page.evaluate("sent"), box.input_value()) == ([], words)


def test_refused_words_come_back_behind_a_command(server, device):
    gina, ann, _ = in_round_one(server)
    page = tapped(device, ann)
    box = page.locator("#narration")
    box.fill("Rain falls.")
    slow_down(page)
    play_card(page)
    box.fill("/w Bo a secret")
    gina.request("pause")
    page.evaluate("held.forEach((send) => send())")
    expect(box).to_have_value("/w Bo a secret\nRain falls.")


def refused_and_kept(page, client, words):
    reason = page.locator(".refusal:visible")
    expect(reason).to_contain_text("nothing was sent")
    expect(reason).to_be_in_viewport()
    expect(page.locator("#narration")).to_have_value(words)
    assert "secret" not in str(client.view()["story"])


@pytest.mark.parametrize("key", KEYS)
def test_a_whisper_beside_a_hinted_move_is_refused_and_tell_then_whispers_it(server, device, key):
    ann = server.table(key, bots=1, role="player")
    bo = ann.invite("Bo")
    page = tapped(device, ann if ann.view()["moves"] else bo)
    hearer, name = (bo, "Bo") if ann.view()["moves"] else (ann, "Ann")
    something_else(page)
    page.locator("#narration").fill(words := f"/w {name} a secret")
    from_menu(page, "Stuck?")
    press(page, "Do it")
    refused_and_kept(page, hearer, words)
    picture(page, f"{key}-whisper-refused")
    page.keyboard.press("Escape")
    press(page, "Tell")
    expect(page.locator("#story .whisper")).to_contain_text("a secret")


def test_a_whisper_beside_a_sheets_move_is_refused_in_that_sheet(server, device):
    gina, page, _ = framing(server, device)
    page.keyboard.press("Escape")
    page.locator("#narration").fill(words := "/whisper Ann a secret")
    press(page, "Frame a scene")
    page.locator("#frame").get_by_role("button", name="Deal").click()
    refused_and_kept(page, gina, words)
    expect(page.locator("dialog[open] #offered textarea")).to_have_value(words)
    picture(page, "whisper-refused-in-sheet")
