"""A browser with more tables than it has room for cookies, and a server with a cap on them."""

import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tableside.web.auth.credentials import MOST_SEAT_COOKIES
from tests.support.server import Server, tableside
from tests.web.visitors import Browser, line, words


@pytest.fixture(scope="module")
def people(server):
    return [server.table("deeds") for _ in range(170)]


def holding(server, people):
    browser = Browser(server)
    for each in people:
        browser.cookies.set(f"seat_{each.id}", each.token, domain="127.0.0.1")
    return browser


def header(browser):
    return {"Cookie": "; ".join(f"{name}={value}" for name, value in browser.cookies.items())}


def has_cookie(browser, person):
    return f"seat_{person.id}" in browser.cookies


def listed(browser):
    found, path = [], "/tables"
    while path:
        page = browser.get(path).text
        found += re.findall(r'href="/t/(\w+)"', page)
        path = "".join(re.findall(r'href="(/tables\?skip=\d+)"', page))
    return sorted(found)


def test_a_browser_that_already_has_too_many_cookies_gets_its_socket(server, people):
    with line(server, f"/t/{people[0].id}/live", header(holding(server, people))) as socket:
        assert socket.update()


def test_old_seats_leave_the_cookies_and_stay_the_browsers_own(server, people):
    browser, oldest = holding(server, people), people[0]
    browser.cookies.set("seat_0123456789ab", "another-servers", domain="127.0.0.1")
    for _ in range(8):
        front = browser.get("/")
        assert sum(len(name + value) + 4 for name, value in front.headers.multi_items()) < 4096
    assert sum(name.startswith("seat_") for name in browser.cookies) == MOST_SEAT_COOKIES
    assert "seat_0123456789ab" in browser.cookies and not has_cookie(browser, oldest)
    assert "167 more" in front.text
    assert listed(browser) == sorted(each.id for each in people)
    with line(server, f"/t/{oldest.id}/live", header(browser)) as socket:
        assert socket.update()
    assert browser.get(f"/t/{oldest.id}").status_code == 200
    assert has_cookie(browser, oldest)
    stranger = Browser(server)
    stranger.cookies.update({"chest_1": "A" * 43, "chest_2": "short"})
    assert stranger.get(f"/t/{oldest.id}").status_code == 403


def test_two_tabs_that_each_start_storing_seats_lose_no_seat(server, people):
    some = people[: MOST_SEAT_COOKIES + 2]
    one, other = holding(server, some), holding(server, some)
    one.get(f"/t/{some[0].id}")
    other.get(f"/t/{some[1].id}")
    one.cookies.update({k: v for k, v in other.cookies.items() if k.startswith("chest_")})
    one.cookies.delete(f"seat_{some[0].id}")
    assert listed(one) == sorted(each.id for each in some)


def test_a_backup_holds_stored_seats_but_neither_their_key_nor_a_token(server, people, tmp_path):
    browser, copy = holding(server, people[: MOST_SEAT_COOKIES + 1]), tmp_path / "copy.db"
    browser.get("/")
    (key,) = (value for name, value in browser.cookies.items() if name.startswith("chest_"))
    assert not has_cookie(browser, people[0])
    assert tableside("backup", copy, "--db", server.db).returncode == 0
    assert not any(secret.encode() in copy.read_bytes() for secret in (key, people[0].token))
    with Server(copy) as browser.server:
        assert browser.get(f"/t/{people[0].id}").status_code == 200


def test_the_cap_holds_for_every_way_of_adding_a_table_until_one_is_deleted(tmp_path):
    cause = "its limit on tables is 2"
    with Server(tmp_path / "tables.db", "--most-tables", "2") as server:
        ann = server.table("deeds")
        browser = Browser(server, ann)
        archive = browser.get(f"/t/{ann.id}/archive").content

        def make(_) -> httpx.Response:
            return server.http.post("/api/tables", json={"game": "deeds", "name": "Bo"})

        def upload():
            return server.http.post("/import", files={"archive": archive}, follow_redirects=True)

        with ThreadPoolExecutor(6) as pool:
            assert (
                sorted(each.status_code for each in pool.map(make, range(6))) == [201] + [409] * 5
            )
        for refused in (make(0), browser.post("/new/deeds", {"name": "Bo"}), upload()):
            assert refused.status_code == 409 and cause in words(refused)
        (file := tmp_path / "a.tableside").write_bytes(archive)
        done = tableside("tables", "import", file, "--db", server.db, "--most-tables", 2)
        assert done.returncode == 1 and cause in done.stderr
        browser.post(f"/t/{ann.id}/delete")
        assert not has_cookie(browser, ann)
        assert upload().status_code == 200


def with_a_hero(host, name):
    guest = host.invite(name)
    guest.move()
    return guest


def test_a_stored_seat_leads_to_its_character_once_its_table_is_deleted(server):
    gina = server.table("deeds", "Gina")
    bo = with_a_hero(gina, "Bo")
    newer = [server.table("deeds") for _ in range(MOST_SEAT_COOKIES)]
    browser = holding(server, [bo, *newer])
    browser.get("/")
    assert not has_cookie(browser, bo)
    server.http.delete(gina.path, headers=gina.headers)
    assert "Go on" in browser.get("/characters").text


def test_a_full_server_keeps_a_table_rather_than_lose_its_guests_characters(tmp_path):
    with Server(tmp_path / "tables.db", "--most-tables", "1") as server:
        gina = server.table("deeds", "Gina")
        bo, _ = with_a_hero(gina, "Bo"), with_a_hero(gina, "Cy")
        assert "no room for 2" in server.http.delete(gina.path, headers=gina.headers).text
        done = tableside("tables", "delete", gina.id, "--yes", "--db", server.db)
        assert done.stdout.count("has moved to table") == 2
        assert "have moved here" in Browser(server, bo).page.text


@pytest.mark.parametrize(("name", "is_same"), [("bo", True), ("Fay", False)])
@pytest.mark.parametrize("stands", [False, True])
def test_joining_again_as_before_brings_back_a_seat_and_notes(server, name, is_same, stands):
    gina = server.table("deeds", "Gina")
    bo = with_a_hero(gina, "Bo")
    gina.invite("Cy")
    bo.request("write_note", title="Diary", text="Dear", readers="me")
    browser = Browser(server, bo)
    if stands:
        bo.request("stand")
    bo.request("remove", person=2)
    invitation = f"/t/{gina.id}/join/{gina.welcome['invitation']}"
    offered = browser.get(invitation).text
    assert "You were <bdi>Bo</bdi>" in offered and f"/seat/{bo.token}/things" in offered
    browser.post(invitation, {"name": name})
    gina.invite("Di")
    roster = gina.view()["table"]
    assert sorted(each["id"] for each in roster["people"]) == (
        [1, 2, 3, 4] if is_same else [1, 3, 4, 5]
    )
    assert (roster["seats"][1].get("owner") == 2) == is_same
    assert ("Diary" in browser.sheet(gina.id, "notebook")) == is_same


def test_a_guest_who_stood_up_keeps_their_character_when_the_table_is_deleted(server):
    gina = server.table("deeds", "Gina")
    bo = with_a_hero(gina, "Bo")
    bo.request("stand")
    server.http.delete(gina.path, headers=gina.headers)
    assert "have moved here" in Browser(server, bo).page.text
