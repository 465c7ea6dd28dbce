from playwright.sync_api import expect

from tests.browser.pages import show


def test_a_voice_an_edit_and_a_whisper_reach_another_page(server, device):
    gm = server.table("deeds", "Gil")
    ann = gm.invite("Ann")
    gm.request("write_note", title="Quill", kind="person")
    page, other = device(gm.url), device(ann.url)
    page.click("#voice")
    page.click("[data-voice=Quill]")
    page.fill("#narration", "No baots.")
    page.get_by_role("button", name="Tell").click()
    expect(other.locator(".narration")).to_contain_text("Quill voiced by Gil")

    show(page, "story")
    page.get_by_role("button", name="Edit or withdraw").click()
    page.get_by_role("textbox", name="Your words").fill("No *boats*.")
    page.get_by_role("button", name="Save the change").click()
    expect(other.locator(".narration .wording")).to_have_text("No boats. edited")
    expect(other.locator(".change")).to_have_count(0)

    seq = gm.request("whisper", to="Ann", text="He lies.")["version"]
    expect(other.locator(".whisper")).to_contain_text("Gil whispers to Ann")
    gm.request("withdraw_words", seq=seq)
    expect(other.locator(f"#p{seq}")).to_have_text("Words withdrawn.")


def test_words_in_the_chat_box_go_with_a_tap_on_whisper(server, device):
    gm = server.table("deeds", "Gil")
    gm.invite("Ann")
    page = device(gm.url, desktop=True)
    page.get_by_role("textbox", name="Chat").fill("He lies.")
    page.get_by_role("button", name="Whisper").click()
    expect(page.get_by_role("textbox", name="Your words")).to_have_value("He lies.")
    expect(page.locator("#chat [name=text]")).to_have_value("")
