import pytest

from tableside.games import all_games
from tableside.games.adventures import adventures_of
from tableside.table.core.markup import sheet_named


@pytest.fixture
def group(server):
    gm = server.table("deeds", "Gil")
    return gm, gm.invite("Ann"), gm.invite("Bo")


def fetch(person, path, **form):
    headers = {"Cookie": f"seat_{person.id}={person.token}", "Accept": "application/json"}
    method = "POST" if form else "GET"
    url = f"/t/{person.id}/{path}"
    return person.server.http.request(method, url, headers=headers, data=form or None)


def html(person, path, **form):
    return fetch(person, path, **form).json()["html"]


def found(person, words):
    return html(person, "notebook/search", words=words).count("<li>")


def notes(person):
    return person.server.http.get(f"{person.path}/notes", headers=person.headers).json()


def write(person, title, text="", **more):
    return person.request("write_note", title=title, text=text, **more)["version"]


def test_a_link_to_a_secret_note_is_a_link_to_nothing(group):
    gm, ann, _ = group
    path = f"sheets/{sheet_named('the mole')}"
    before = html(ann, path), html(ann, "sheets/notebook")
    write(gm, "The Mole", "It is *Vane*.", readers="gm")
    assert (html(ann, path), html(ann, "sheets/notebook")) == before
    assert "<em>Vane</em>" in html(gm, path)


def test_a_link_with_its_own_words_does_not_show_a_secret_title(group):
    gm, ann, _ = group
    write(gm, "Vane the traitor", "Paid in gold.", readers="gm")
    path = f"sheets/{sheet_named('Vane the traitor', 'a friend')}"
    assert "a friend" in html(ann, path) and "traitor" not in html(ann, path)
    assert "Paid in gold." in html(gm, path)
    write(ann, "A friend", "Who is it?")
    assert "Who is it?" in html(ann, path)


@pytest.mark.parametrize("path", ["named/zz", "named/ff", "named/20", "note/99999999999999999999"])
def test_a_bad_address_is_refused_with_a_reason(group, path):
    response = fetch(group[0], f"sheets/notebook/{path}")
    assert 400 <= response.status_code < 500 and response.json()["reason"]


def test_a_handout_is_in_the_story_and_both_chronicles(group):
    gm, ann, _ = group
    number = write(gm, "The letter", "Come *alone*. <b>", readers="gm")
    gm.request("reveal_note", number=number)
    assert ann.view()["story"][-1]["handout"]["title"] == "The letter"
    for path in (f"replay?at={number + 1}", "chronicle"):
        assert "Come <em>alone</em>. &lt;b&gt;" in fetch(ann, path).text
    text = fetch(ann, "chronicle?format=markdown").text
    assert "> **Handout: The letter**\n>\n> Come *alone*. \\<b\\>" in text


def test_search_finds_only_what_its_reader_may_read(group):
    gm, ann, bo = group
    write(gm, "Café", "The walrus did it.", readers="gm")
    ann.request("narrate", text="A *walrus* in the CAFE.")
    ann.request("whisper", to=gm.view()["you"], text="I am the walrus.")
    assert [found(each, "walrus") for each in (gm, ann, bo)] == [3, 2, 1]
    assert found(gm, "cafe walrus") == 2


def test_search_never_finds_what_was_taken_back(server):
    ann = server.table("deeds", bots=1)
    ann.move(narration="A walrus.")
    assert found(ann, "walrus") == 1
    ann.request("take_back")
    assert found(ann, "walrus") == 0


def test_a_note_is_mentioned_by_its_whole_name(group):
    _, ann, _ = group
    path = f"notebook/mentions/{b'Van'.hex()}"
    ann.request("narrate", text="A caravan.")
    assert "No scene" in html(ann, path)
    ann.request("narrate", text="It is [[Van]]'s.")
    assert "It is <mark>Van</mark>" in html(ann, path)


@pytest.mark.parametrize(
    "game", list(filter(adventures_of, all_games())), ids=lambda game: game.key
)
def test_an_adventures_people_and_places_arrive_as_they_are_met(server, game):
    key, adventure = next(iter(adventures_of(game).items()))
    ann = server.table(game.key, bots=2, adventure=key)
    for _ in range(20):
        if notes(ann):
            break
        ann.move()
    told = {line["text"] for passage in ann.view()["story"] for line in passage.get("lines", ())}
    [scene] = [each for each in adventure.scenes if any(each.title in text for text in told)]
    met = [each for each in (*adventure.cast_of(scene), adventure.place_of(scene)) if each]
    assert [(n["title"], n["text"]) for n in notes(ann)] == [(m.name, m.about) for m in met]

    write(ann, met[0].name, "Owes me.")
    [added] = [note for note in notes(ann) if note["title"] == met[0].name]
    assert (added["text"], added["look"]) == ("Owes me.", met[0].figure.look)

    write(ann, "My debtor", "Owes me.", number=added["number"], edition=added["edition"])
    looks = {note["title"]: note.get("look") for note in notes(ann)}
    assert (looks["My debtor"], met[0].name in looks) == (met[0].figure.look, False)
    assert "portrait" in html(ann, f"sheets/notebook/note/{added['number']}")


def test_edits_made_at_once_are_marked_until_the_next(group):
    _, ann, bo = group
    number = write(ann, "Docks", "Wet.")
    write(bo, "Docks", "Dry.", number=number, edition=number)
    edition = write(ann, "Docks", "Mine.", number=number, edition=number, readers="me")
    assert "both were kept" in html(ann, f"sheets/notebook/note/{number}")
    assert notes(bo) == []
    write(ann, "Docks", "Damp.", number=number, edition=edition)
    assert not notes(ann)[0]["merged"]


def test_an_unproven_browser_is_offered_nothing_private_and_no_owners_rights(group):
    gm, ann, _ = group
    number, secret = write(ann, "Docks"), write(ann, "Diary", readers="me")
    for each in (number, secret):
        write(ann, "Docks", "Wet.", number=each, edition=each)
    sheets = ["", "/new", f"/note/{number}", f"/history/{number}"]
    private = ("Only me", "Only you", "delete_note", "erase_edition", "notebook/readers")

    def offered():
        drawn = "".join(html(ann, f"sheets/notebook{each}") for each in sheets)
        return [each for each in private if each in drawn]

    def editions(note):
        return ann.server.http.get(f"{ann.path}/notes/{note}/history", headers=ann.headers)

    assert offered() == list(private)
    assert [each["text"] for each in editions(secret).json()] == ["", "Wet."]
    ann.token = gm.request("new_link", person=ann.view()["you"])["token"]
    ann.headers = {"Authorization": f"Bearer {ann.token}"}
    assert offered() == []
    assert [editions(each).status_code for each in (number, secret)] == [200, 409]
    for path in (f"notebook/readers/{number}", "notebook/pass", "whisper"):
        assert "prove that it is you" in fetch(ann, f"sheets/{path}").json()["reason"]


def rename(person, number, title, text="A wheel.", **more):
    edition = next(note["edition"] for note in notes(person) if note["number"] == number)
    write(person, title, text, number=number, edition=edition, **more)


def test_links_and_mentions_follow_a_renamed_note(group):
    gm, ann, _ = group
    number = write(gm, "Old Mill")
    ann.request("narrate", text="We reach [[Old Mill|the ruin]].")
    for count in range(12):
        rename(gm, number, "Red Mill", f"A wheel, {count}.")
    assert "A wheel, 11." in html(ann, f"sheets/{sheet_named('old mill')}")
    assert "the ruin" in html(ann, f"notebook/mentions/{b'Red Mill'.hex()}")
    write(ann, "Old Mill", "Another.")
    assert "Another." in html(ann, f"sheets/{sheet_named('old mill')}")


def test_a_secret_title_leads_only_its_readers_to_the_note(group):
    gm, ann, _ = group
    path = f"sheets/{sheet_named('The traitor')}"
    before = html(ann, path)
    number = write(gm, "The traitor", readers="gm")
    rename(gm, number, "Vane")
    gm.request("reveal_note", number=number)
    assert html(ann, path) == before and "A wheel." in html(gm, path)


def test_indents_and_code_survive_saving_handing_out_and_editing(group):
    gm, ann, _ = group
    text = "1. Gate\n   1. Guard\n\n```\na   b\n```"
    number = write(gm, "Map", f"\r\n{text}  \n".replace("   1", "\u00a0  1"))
    assert notes(ann)[0]["text"] == text
    seq = gm.request("reveal_note", number=number)["version"]
    gm.request("edit_words", seq=seq, text=text.replace("Guard", "Dog"))
    chronicle = fetch(ann, "chronicle?format=markdown").text
    assert "> 1. Gate\n>    1. Dog\n>\n> ```\n> a   b\n> ```" in chronicle


def test_search_reads_latin_letters_as_a_plain_keyboard_types_them(group):
    _, ann, _ = group
    ann.request("say", text="Æsir light in Łódź, by Søren’s Straße.")
    assert [found(ann, each) for each in ("aesir", "soren's strasse", "李")] == [1, 1, 0]
    assert "<mark>Łódź</mark>" in html(ann, "notebook/search", words="lodz")


def test_a_hit_in_a_whisper_is_shown_whole_with_no_link_to_the_replay(group):
    gm, ann, _ = group
    ann.request("say", text=f"/w Gil The walrus{' and so on' * 30} did it.")
    hit = html(gm, "notebook/search", words="walrus")
    assert "did it." in hit and "replay" not in hit


@pytest.mark.parametrize("kind", ["bring_file", "start_adventure", "load_pack", "prepare"])
def test_an_empty_file_is_called_empty(server, kind):
    refused = server.table("bastard").post(request={"type": kind, "text": ""})
    assert "file is empty" in refused.json()["reason"]
