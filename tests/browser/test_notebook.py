from playwright.sync_api import expect

from tests.browser.pages import connected, in_story, press


def test_an_editor_keeps_its_typing_and_the_other_persons_words(device, server):
    ann = server.table("deeds", bots=1)
    number = ann.request("write_note", title="Docks", text="Wet.")["version"]
    page = device(ann.url)
    connected(page)
    press(page, "Notebook")
    fetched = []
    page.on("request", lambda request: "/sheets/" in request.url and fetched.append(request.url))
    ann.move(narration="Onward.")
    ann.request("say", text="Still here.")
    in_story(page, "Still here.")
    assert fetched == []

    press(page, "Docks")
    page.locator("dialog[open]").get_by_role("button", name="Edit").click()
    box = page.locator("dialog[open] textarea")
    box.fill("Wet.\nMine.")
    ann.request("write_note", title="Docks", text="Wet.\nTheirs.", number=number, edition=number)
    expect(page.locator("dialog[open]")).to_contain_text("Someone else has just changed")
    expect(box).to_have_value("Wet.\nMine.")
    page.locator("dialog[open]").get_by_role("button", name="Save").click()
    expect(page.locator("dialog[open] .written")).to_have_text("Wet. Theirs. Mine.")
    expect(page.locator("dialog[open]")).to_contain_text("both were kept")
