"""The editor through HTTP, on a site with no threads and a path prefix, as in a browser."""

import re
from contextlib import closing
from html import unescape
from itertools import count

import pytest

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.store import drafts
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.web.features.editor import desk
from tests.web.editor.writer import Writer, one_scene
from tests.web.test_composing import ADDRESS, ALONE, browser_of
from tests.web.visitors import Browser

IDS = count()


@pytest.fixture
def browser(tmp_path):
    with browser_of(
        (*ALONE, "joining", "adventures", "preparation", "editor", "api"), tmp_path, "/club"
    ) as browser:
        browser.get("/club/")
        yield browser


def start(browser, what="deeds", **form):
    page = browser.post("/club/write", data={"start": what, **form})
    assert page.status_code == 200, page.text
    return re.match(r"/club/write/\w+", page.url.path)[0]


def edit(browser, draft, do, at="", id=None, **fields):
    sent = {"id": id or str(next(IDS)), "tab": "t", "edit": {"do": do, "at": at, **fields}}
    return browser.post(f"{draft}/edits", json=sent, headers={"accept": "application/json"})


def playable(browser, game="deeds"):
    return start(browser, "", text=one_scene(game).review.file)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_every_kind_of_part_has_a_page_with_no_syntax_on_it(browser, game):
    key = next(iter(adventures_of(find_game(game))))
    draft, parts = start(browser, f"{game}/{key}"), Writer(game, adventure=key).tree.parts
    for page in {(x.shape.kind, x.page.shape.kind): x.page.id for x in parts}.values():
        html = browser.get(f"{draft}/part/{page}").text
        assert [x for x in ADDRESS.findall(html) if not x.startswith("/club/")] == []
        shown = re.sub(r"<[^>]*>", " ", html)
        assert re.findall(r"\b(?:won|lost|played|gone|has|passed|failed):\w+", shown) == []
        for asked in set(re.findall(r'data-picks value="([^"]*)"', html)[:3]):
            assert "<button" in browser.get(f"{draft}/choices?{unescape(asked)}").text


def test_a_draft_is_its_writers_alone(browser):
    draft = playable(browser)
    assert "The tower" in browser.get("/club/").text
    browser.cookies.clear()
    assert "The tower" not in browser.get("/club/").text + browser.get("/club/write").text
    for path in ("", "/part/1", "/file", "/play", "/share", "/choices?at=1.when"):
        assert browser.get(draft + path).status_code == 404
    assert edit(browser, draft, "remove", "1").status_code == 404
    for path in ("/delete", "/share", "/play"):
        assert browser.post(draft + path).status_code == 404


def test_an_edit_that_is_sent_twice_is_made_once_and_a_bad_one_changes_nothing(browser):
    draft = playable(browser)
    for _ in range(2):
        edit(browser, draft, "add", "0.scenes", id="same")
    before = browser.get(f"{draft}/file").text
    assert before.count("[[scenes]]") + before.count('{ key = "scene') == 2
    for do, at, fields in (
        ("set", "1.title", {"value": True}), ("set", "1.key", {"value": "x"}),
        ("set", "1.when", {"value": "x"}), ("set", "1.title", {"value": "x" * 20_001}),
        ("add", "1.title", {}), ("remove", "0", {}), ("remove", "1.won", {}),
        ("move", "99", {"by": 1}), ("link", "0", {"how": "won", "value": "scenes"}),
        ("pick", "1.title", {"value": "x"}), ("pick", "1.sets", {"value": "=", "is_new": True}),
    ):  # fmt: skip
        assert edit(browser, draft, do, at, **fields).status_code in (400, 409), (do, at)
    assert browser.get(f"{draft}/file").text == before


def test_what_is_typed_stays_text(browser):
    draft, words = playable(browser), '</textarea><img src=x>"'
    edit(browser, draft, "set", "1.title", value=words)
    edit(browser, draft, "pick", "1.sets", value='"a" & {b}', is_new=True)
    for path in ("", "/part/1", "/play", "/share", "/choices?at=1.won.sets"):
        page = browser.get(draft + path)
        assert (page.status_code, "<img src=x" in page.text) == (200, False)


def test_trying_it_plays_what_was_just_typed_and_a_faulty_one_is_not_played(browser):
    draft, form = playable(browser, "bastard"), {"name": "Ann", "role": "player", "bots": "1"}
    edit(browser, draft, "set", "0.opening", value="Typed a moment ago.")
    assert "Typed a moment ago." in browser.post(f"{draft}/play", data=form).text
    edit(browser, draft, "set", "1.title", value="")
    assert browser.post(f"{draft}/play", data=form).status_code == 409


def test_a_link_gives_what_was_shared_to_play_or_to_copy_until_it_is_stopped(browser):
    draft = playable(browser, "capes")
    link = re.search(r"/club/shared/[\w-]+", browser.post(f"{draft}/share").text)[0]
    edit(browser, draft, "set", "0.pitch", value="Not yet shared")
    writer = browser.cookies["writer"]
    browser.cookies.clear()
    assert "Not yet shared" not in browser.get(link).text + browser.get(f"{link}/file").text
    assert "data-table" in browser.post(link, data={"name": "Bo", "how": "friends"}).text
    assert draft not in browser.post(link, data={"copy": "yes"}).url.path
    browser.cookies.clear()
    browser.cookies["writer"] = writer
    browser.post(f"{draft}/share", data={"stop": "yes"})
    assert browser.get(link).status_code == 404


def test_the_new_table_form_takes_a_file(browser):
    form = {"name": "Ann", "adventure_text": one_scene("deeds").review.file}
    assert "The tower" in browser.post("/club/new/deeds", data=form).text
    refused = browser.post("/club/new/capes", data=form)
    assert (refused.status_code, "this file is for “deeds”" in refused.text) == (400, True)


def test_drafts_are_limited_and_a_backup_has_them(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(desk, "MOST_EACH", 2)
    first, _ = playable(browser), start(browser)
    assert "keeps 2 drafts" in browser.post("/club/write", data={"start": "deeds"}).text
    browser.post(f"{first}/share")
    source, target = (open_database(str(tmp_path / name)) for name in ("tables.db", "copy.db"))
    with closing(source), closing(target):
        copy(source, target)
        assert (drafts.count(target), bool(drafts.shared_from(target, first[-12:]))) == (2, True)
    browser.post(f"{first}/delete")
    start(browser)


def test_prepared_things_and_a_drafted_heist_open_in_the_editor(server):
    gina, skipper = server.table("deeds", "Gina"), server.table("bastard", "Sam")
    for goal in ("Hold the dam", "Ring the bell"):
        plan = {"type": "scene", "goal": goal, "problems": [{"card": 2, "text": "It leaks."}]}
        gina.request("prepare", plan=plan)
    skipper.move({"type": "outline_heist", "name": "The Zebra Job"})
    for client, which, title in (
        (gina, "all", "Ring the bell"),
        (skipper, "draft", "The Zebra Job"),
    ):
        browser = Browser(server, client)
        assert f"/write/{which}" in browser.sheet(client.id, "prepared")
        page = browser.post(f"/t/{client.id}/write/{which}").text
        assert (title in page, "Ready to play" in page) == (True, True)
    stranger = Browser(server, gina.invite("Ann")).post(f"/t/{gina.id}/write/all")
    assert (stranger.status_code, "dam" in stranger.text) == (409, False)


def test_a_heist_in_play_is_corrected_in_the_editor_and_keeps_its_place(server):
    sam = server.table("bastard", "Sam", role="gm", bots=2)
    sam.move({"type": "outline_heist", "name": "The Zebra Job", "briefing": "Stripes."})
    vault = {"name": "Vault", "text": "It is shut."}
    sam.move({"type": "write_challenge", "number": 1, "challenge": vault})
    sam.move({"type": "brief", "source": "written"})
    browser = Browser(server, sam)
    assert "/write/play" in browser.sheet(sam.id, "running")
    page = browser.post(f"/t/{sam.id}/write/play")
    draft, leg = page.url.path.split("/part/")
    sent = {"id": "1", "tab": "t", "edit": {"do": "set", "at": f"{leg}.opening", "value": "Spots."}}
    typed = browser._send("POST", f"{draft}/edits", json=sent, headers={"Origin": server.url})
    assert typed.status_code == 200
    assert f"/tables/{sam.id}/correct" in browser.get(f"{draft}/play").text
    assert browser.post(f"{draft}/tables/{sam.id}/correct").status_code == 200
    assert "Spots." in str(sam.view())


def two_scenes(game):
    writer = one_scene(game)
    writer.do("pick", "1.lost.sets", value="wet", is_new=True)
    later = writer.add("0.scenes", title="The roof")
    writer.pick(f"{writer.add(f'{later}.echoes', text='You drip.')}.when", "“wet” is true")
    return writer


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_play_starts_at_any_scene_with_the_facts_that_are_ticked(browser, game):
    draft = start(browser, "", text=two_scenes(game).review.file)
    form = browser.get(f"{draft}/play").text
    [scene] = re.findall(r'<option value="([^"]*)">The roof', form)
    assert 'name="facts[]" value="wet"' in form
    wish = {"name": "Ann", "role": "player", "bots": "1", "scene": scene, "facts[]": ["wet"]}
    table_id = browser.post(f"{draft}/play", data=wish).url.path[-12:]
    api = {"authorization": f"Bearer {browser.cookies[f'seat_{table_id}']}"}
    for _ in range(4):
        view = browser.get(f"/club/api/tables/{table_id}", headers=api).json()
        if "You drip." in str(view["story"]):
            break
        move = {"id": str(next(IDS)), "move": view["moves"][0]}
        browser.post(f"/club/api/tables/{table_id}/moves", json=move, headers=api)
    assert ("You drip." in str(view["story"]), "You are down" in str(view["story"])) == (
        True,
        False,
    )


def test_a_change_that_a_table_cannot_take_is_named_before_anything_happens(browser):
    draft = start(browser, "", text=two_scenes("deeds").review.file)
    table = browser.post(f"{draft}/play", data={"name": "Ann", "how": "friends"}).url.path
    assert "It has all your changes" in browser.get(f"{draft}/play").text
    browser.post(table, data={"_move": "follow", "lead": "0"})
    edit(browser, draft, "set", "0.name", value="The tower")
    edit(browser, draft, "set", "1.lost.text", value="You are very wet.")
    assert "Update the table" in browser.get(f"{draft}/play").text
    edit(browser, draft, "remove", "1")
    edit(browser, draft, "remove", "3")
    page = browser.get(f"{draft}/play").text
    assert ("cannot take these changes" in page, "Update the table" in page) == (True, False)


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_a_draft_does_not_quietly_replace_what_a_file_has_changed_at_the_table(browser, game):
    draft = start(browser, "", text=two_scenes(game).review.file)
    edit(browser, draft, "set", "1.lost.text", value="You are very wet.")
    table = browser.post(f"{draft}/play", data={"name": "Ann", "how": "friends"}).url.path
    edit(browser, draft, "set", "1.won.text", value="You are dry.")
    assert browser.post(f"{table}/write").url.path == draft

    file = browser.get(f"{draft}/file").text.replace("very wet", "soaked")
    browser.post(table, data={"_request": "update_adventure", "text": file})
    page = browser.get(f"{draft}/play").text
    assert ("Update the table" in page, "lose its other changes" in page) == (False, True)
    copy = browser.post(f"{table}/write").url.path
    assert (copy != draft, "soaked" in browser.get(f"{copy}/file").text) == (True, True)
    assert browser.post(f"{table}/write").url.path == copy
    edit(browser, copy, "set", "1.won.text", value="You are bone dry.")
    assert "Update the table" in browser.get(f"{copy}/play").text


def test_two_drafts_that_start_from_one_scene_are_not_versions_of_each_other(browser):
    first, second = start(browser), start(browser)
    for draft, title in ((first, "The mint"), (second, "The mill")):
        for field, value in {"title": title, "won.text": "Good.", "lost.text": "Bad."}.items():
            edit(browser, draft, "set", f"1.{field}", value=value)
        edit(browser, draft, "set", "1.lead", value="Get in")
        browser.post(f"{draft}/play", data={"name": "Ann", "how": "friends"})
    page = browser.get(f"{first}/play").text
    assert re.findall("<h2>At the table “(.*)”", page) == ["The mint"]


def test_only_someone_who_may_read_an_adventure_is_offered_to_rewrite_it(server):
    ann = server.table("deeds", role="player")
    gina = ann.invite("Gina", role="watcher")
    ann.request("hand_seat", number=0, to=2)
    gina.request("start_adventure", text=two_scenes("deeds").review.file)
    sheets = [Browser(server, each).sheet(ann.id, "adventure") for each in (ann, gina)]
    assert ["Rewrite it" in each for each in sheets] == [False, True]


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_rewriting_is_offered_exactly_when_it_opens_the_adventure(server, game):
    file = two_scenes(game).review.file
    ann = server.table(game, role="player")
    ann.request("start_adventure", text=file)
    writer = Browser(server, ann)

    def offered_and_opened():
        offered = "Rewrite it" in writer.sheet(ann.id, "adventure")
        answer = writer.post(f"/t/{ann.id}/write")
        return offered, "/write/" in answer.url.path

    assert offered_and_opened() == (game == "capes",) * 2
    writer.post("/write", {"text": file})
    assert offered_and_opened() == (True, True)
