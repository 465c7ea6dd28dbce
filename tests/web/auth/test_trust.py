"""Controls do what they show, and reloading or blocking cookies costs nothing."""

import re

import httpx
import pytest

from tableside.games.bastard.story.heists import Challenge, Foe, Heist
from tableside.kit.direction import CLOSE, OPEN
from tableside.kit.files import write_document
from tests.support.games import BUNDLED
from tests.web.visitors import Browser, browser_line, in_round_one


def links(page):
    return re.findall(r'value="(http[^"]+/seat/[^"]+)"', page.text)


def test_reloading_shows_the_same_new_links(server):
    ann = server.table("deeds")
    browser = Browser(server, ann)
    archive = browser.get(f"/t/{ann.id}/archive").content
    for page in (
        browser.post(f"/t/{ann.id}", {"_request": "new_link", "person": "1"}),
        browser._send("POST", "/import", files={"archive": archive}),
    ):
        assert page.request.method == "GET"
        assert links(browser.get(page.url)) == links(page)
        assert Browser(server).get(links(page)[0]).status_code == 200


def test_a_browser_that_blocks_cookies_is_told_so_and_uses_nothing_up(server):
    ann = server.table("deeds")
    for path in (f"/t/{ann.id}/join/{ann.welcome['invitation']}", "/new/deeds"):
        sent = httpx.post(server.url + path, data={"name": "Bo"}, trust_env=False)
        assert "blocking cookies" in Browser(server).get(sent.headers["location"]).text
    assert ann.view()["version"] == 1


def test_the_table_offers_only_what_would_work(server):
    gina, ann, _ = in_round_one(server)
    host, watcher = Browser(server, gina), Browser(server)
    watcher.post(f"/t/{ann.id}/join/{gina.welcome['invitation']}", {"name": "W", "role": "watcher"})
    assert "Export an archive" not in host.sheet(ann.id, "files")
    assert "bring_file" not in watcher.sheet(ann.id, "files")
    hosts, anns = (each.get(f"/t/{ann.id}?open=menu").text for each in (host, Browser(server, ann)))
    assert ("Correct a number" in hosts, "Correct a number" in anns) == (True, False)
    assert '<option value="2" selected>Ann' in hosts
    assert 'data-sure="Make Ann the host?' in hosts


@pytest.mark.parametrize("key", BUNDLED)
def test_a_new_player_is_offered_a_file(server, key):
    bo = server.table(key).invite("Bo")
    assert "bring_file" in Browser(server, bo).sheet(bo.id, "files")


def test_right_to_left_names_are_marked_on_pages_and_not_in_json(server):
    ann = server.table("deeds")
    ann.invite("דנה")
    assert f"{OPEN}דנה{CLOSE} takes a seat." in Browser(server, ann).page.text
    assert "דנה takes a seat." in str(ann.view())


def test_the_largest_heist_passes_as_a_form_and_as_a_file(server):

    foes = (Foe("🦸" * 40, 20, 12, 20, True),) * 12
    fights = (
        Challenge(f"{n:02}" + "🦸" * 78, "fight", text="🦸" * 2000, subject="🦸" * 40, foes=foes)
        for n in range(30)
    )
    heist = Heist("🦸" * 80, "🦸" * 2000, challenges=tuple(fights))
    text = write_document("bastard", heist)
    ann = server.table("bastard")
    form = {"_move": "load_heist", "text": text}
    assert Browser(server, ann).post(f"/t/{ann.id}", form).is_success
    with browser_line(ann) as line:
        assert "version" in line.submit("a", **form)
