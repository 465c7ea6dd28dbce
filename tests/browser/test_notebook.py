from playwright.sync_api import expect

from tests.browser.axe import audit
from tests.browser.pages import connected, from_menu, in_story, picture, press, settle
from tests.support.pictures import photo, upload


def test_an_editor_keeps_its_typing_and_the_other_persons_words(device, server):
    ann = server.table("deeds", bots=1)
    number = ann.request("write_note", title="Docks", text="Wet.")["version"]
    page = device(ann.url)
    connected(page)
    from_menu(page, "Notebook")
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


def tap(page, name):
    page.locator("dialog[open]").get_by_role("button", name=name).first.click()
    settle(page)


def test_a_note_is_shared_only_on_purpose_and_comes_back_from_a_vandal(device, server):
    gil = server.table("deeds", "Gil")
    wes = gil.invite("Wes", role="watcher")
    number = gil.request("write_note", title="Mole", text="It is Vane.", readers="gm")["version"]
    gil.request("write_note", title="Ending", readers="gm")
    page = device(gil.url, desktop=True)
    sheet = page.locator("dialog[open]")
    connected(page)

    def seen_by_wes():
        return server.http.get(f"{wes.path}/notes", headers=wes.headers).json()

    from_menu(page, "Notebook")
    for name in ("Mole", "Who reads it"):
        tap(page, name)
    picture(page, "note-readers")
    for name in ("The note", "Edit"):
        tap(page, name)
    expect(sheet.get_by_role("radio", name="Everyone")).to_have_count(0)
    sheet.locator("textarea").fill("It is Vane.\nOr her twin.")
    tap(page, "Save")
    assert seen_by_wes() == []

    for name in ("Who reads it", "Everyone", "The note"):
        tap(page, name)
    [note] = seen_by_wes()
    wes.request("write_note", title="Ha", number=number, edition=note["edition"])
    expect(sheet.locator("h2")).to_have_text("Ha")
    picture(page, "note")
    tap(page, "History")
    picture(page, "note-history")
    assert audit(page, "dialog[open]") == []
    tap(page, "Restore")
    assert [each["text"] for each in seen_by_wes()] == ["It is Vane.\nOr her twin."]

    own = wes.request("write_note", title="Docks")["version"]
    gil.request("write_note", title="Docks", text="Wet.", number=own, edition=own)
    wes.request("delete_note", number=own)
    for name in ("The note", "Notebook"):
        tap(page, name)
    sheet.locator("summary").click()
    picture(page, "note-rescued")
    tap(page, "Keep as a private note")
    expect(sheet.locator(".notes")).to_contain_text("Docks")
    tap(page, "Pass on my")
    picture(page, "note-passing")
    tap(page, "Give to Wes")
    assert [each["title"] for each in seen_by_wes()] == ["Mole", "Ending"]


PASTED = """1. Gate
  1. Guard
2. [[Old Mill|The yard]]

| Who | Where they sleep | What they carry | Weakness | Price |
|---|---|---|---|--:|
| Vane | Gatehouse | Crossbow | Butterscotch | 12 |

```
+---+   +---+
| A |---| B |
```"""


def test_a_pasted_handout_is_searched_and_opened_from_the_replay(device, server):
    gil = server.table("deeds", "Gil")
    number = gil.request("write_note", title="Łódź", text=PASTED)["version"]
    upload(gil, photo((1080, 12_000), form="PNG"), note=number)
    seq = gil.request("reveal_note", number=number)["version"]
    page = device(gil.url)
    sheet = page.locator("dialog[open]")
    page.goto(f"{server.url}/t/{gil.id}/replay?at={seq}")
    picture(page, "pasted-replay")
    press(page, "Open in the notebook")
    expect(sheet.locator("ol ol")).to_have_text("Guard")
    expect(sheet.get_by_role("cell", name="12")).to_have_css("text-align", "right")
    assert sheet.locator(".picture img").bounding_box()["width"] > 100
    picture(page, "pasted-note")
    tap(page, "Notebook")
    sheet.get_by_role("searchbox").fill("lodz")
    tap(page, "Search")
    expect(sheet.locator(".found")).to_contain_text("In the notes")
    expect(sheet.get_by_role("button", name="New note")).to_be_visible()
    picture(page, "pasted-search")
