"""What was typed comes back, to its writer alone, and is never sent twice or to the wrong people."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    button,
    connected,
    in_story,
    picture,
    press,
    settle,
    type_faces,
    use_real_dice,
)
from tests.browser.test_controls import framing, slow_down, tapped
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
    press(page, "Notebook")
    sheet = page.locator("dialog[open]")
    if title:
        sheet.get_by_role("button", name=title).first.click()
    sheet.get_by_role("button", name="Edit" if title else "New note").first.click()
    expect(sheet.locator(".editor")).to_be_visible()
    return sheet


def choose(sheet, readers):
    sheet.locator(f"[name=readers][value={readers}]").check()


def readers(sheet):
    return sheet.locator("[name=readers]:checked").input_value()


def test_the_boxes_outlast_a_reload_and_a_closed_tab_until_they_are_sent(server, device):
    _, ann, _ = in_round_one(server)
    page = tapped(device, ann, desktop=True)
    page.locator("#narration").fill("Rain falls.")
    page.get_by_label("Chat").fill("Back soon")
    assert page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")
    reload(page)
    expect(page.locator("#narration")).to_have_value("Rain falls.")
    page.close()
    page = new_tab(page, ann)
    expect(page.get_by_label("Chat")).to_have_value("Back soon")
    press(page, "Tell")
    reload(page)
    expect(page.locator("#narration")).to_have_value("")
    expect(page.get_by_label("Chat")).to_have_value("Back soon")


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
    _, ann, _ = in_round_one(server)
    page = tapped(device, ann, desktop=True)
    page.evaluate(DEAF) if has_arrived else slow_down(page)
    page.get_by_label("Chat").press_sequentially("Hello\n")
    while has_arrived and not chats(ann):
        page.wait_for_timeout(20)
    page.evaluate(AGE, minutes)
    reload(page)
    page.wait_for_function(f"() => !{STORED}.includes('/sent/')")
    is_back = minutes and not has_arrived
    assert page.get_by_label("Chat").input_value() == ("Hello" if is_back else "")
    assert chats(ann) == ([] if is_back else ["Hello"])


def test_a_note_that_was_saved_unanswered_is_no_longer_a_draft(server, device):
    page = tapped(device, server.table("deeds"))
    sheet = edit_note(page, "")
    sheet.get_by_label("Title").fill("Docks")
    slow_down(page)
    button(sheet, "Save").click()
    reload(page)
    page.wait_for_function(f"() => !{STORED}.includes('Docks')")
    press(page, "Notebook")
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


def test_a_draft_stays_as_secret_as_it_was_or_as_its_note_has_become(server, device):
    ann = server.table("deeds")
    number = ann.request("write_note", title="Docks", text="Wet.")["version"]
    page = tapped(device, ann)
    sheet = edit_note(page, "")
    sheet.locator("textarea").fill("The butler did it.")
    choose(sheet, "me")
    reload(page)
    assert readers(edit_note(page, "")) == "me"
    page.keyboard.press("Escape")
    edit_note(page, "Docks").locator("textarea").fill("Wet. Cold.")
    ann.request(
        "write_note", title="Docks", text="Wet.", number=number, edition=number, readers="me"
    )
    reload(page)
    sheet = edit_note(page, "Docks")
    press(page, "Save")
    expect(sheet.locator(".written")).to_contain_text("Cold.")
    expect(sheet.locator(".readers")).to_have_text("Only you")


def test_passwords_and_addresses_are_never_stored(server, device):
    page = tapped(device, server.table("deeds"), desktop=True)
    slow_down(page)
    page.evaluate("""document.querySelector(".dock").insertAdjacentHTML("beforeend",
        `<form data-live id="lock"><input type="hidden" name="_request" value="set_password">
        <input type="password" name="password"><button>Lock</button></form>`)""")
    page.locator("#lock [type=password]").press_sequentially("swordfish\n")
    button(page, "Table").click()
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


def test_typed_faces_outlast_a_pause_and_a_reload(server, device):
    gina = server.table("bastard", "Gina")
    ann, bo = gina.invite("Ann"), gina.invite("Bo")
    gina.post(move={"type": "brief", "source": "bundled"})
    for client in (ann, bo) * 3:
        client.move()
    gina.post(move={"type": "go"})
    gina.post(move={"type": "call", "challenge": {"difficulty": 20}})
    bo.post(move={"type": "bet", "dice": 0})
    page = tapped(device, ann)
    use_real_dice(page)
    page.locator("#narration").fill("Here goes.")
    button(page, "Share and roll").click()
    field = page.locator("#real-dice input")
    faces = "2" * int(page.locator("#real-dice span").inner_text().split()[1].split("d")[0])
    gina.request("pause")
    type_faces(page, faces)
    expect(page.locator(".refusal:visible")).to_contain_text("faces that you typed are kept")
    gina.request("resume")
    button(page, "Share and roll").click()
    expect(field).to_have_value(faces)
    picture(page, "faces-kept")
    page.reload()
    expect(field).to_have_value(faces)
    field.press("Enter")
    in_story(page, "Real dice, typed in by Ann")
    expect(page.locator("#story .narration", has_text="Here goes.")).to_have_count(1)
    page.wait_for_function(f"() => !{STORED}.includes('/faces/')")


def test_a_whisper_after_other_words_is_not_sent(server, device):
    page = tapped(device, in_round_one(server)[0])
    page.locator("[data-narrate]").first.click()
    box = page.locator("#narration")
    box.fill(words := f"{box.input_value()} /w Bo a secret")
    press(page, "Tell")
    expect(page.locator(".refusal:visible")).to_contain_text("must start its own message")
    assert (page.evaluate("sent"), box.input_value()) == ([], words)


def test_refused_words_come_back_behind_a_command(server, device):
    gina, ann, _ = in_round_one(server)
    page = tapped(device, ann)
    box = page.locator("#narration")
    box.fill("Rain falls.")
    slow_down(page)
    page.locator(".hand input").first.check()
    page.locator(".outcomes button:visible").first.click()
    box.fill("/w Bo a secret")
    gina.request("pause")
    page.evaluate("held.forEach((send) => send())")
    expect(box).to_have_value("/w Bo a secret\nRain falls.")
