"""Private things stay their owner's, through new links, passwords and archives."""

import re
from base64 import b64decode

import msgspec
import pytest

from tests.support.pictures import photo
from tests.support.server import Client, tableside
from tests.web.visitors import Browser, api_line, browser_line, words

PASSWORD = "amber otter lamp"
SECRETS = ("The hidden diary", "Gina is bluffing")


def with_secrets(server, game="deeds"):
    gina = server.table(game, "Gina")
    ann, bo = gina.invite("Ann"), gina.invite("Bo")
    note = bo.request("write_note", title="Mine", text=SECRETS[0], readers="me")["version"]
    path = f"{bo.path}/pictures?id=1&note={note}"
    assert server.http.post(path, content=photo(), headers=bo.headers).status_code == 200
    ann.request("whisper", to="Bo", text=SECRETS[1])
    return gina, ann, bo, note


def as_token(client, token, table_id=None):
    table_id = table_id or client.id
    url = f"{client.server.url}/t/{table_id}/seat/{token}"
    welcome = Client(client.server, client.welcome | {"id": table_id, "token": token, "url": url})
    asked = client.server.http.get(f"{welcome.path}/invitation", headers=welcome.headers)
    welcome.welcome["invitation"] = asked.json()["invitation"]
    return welcome


def come_back(client, name, password, **more):
    body = {"invitation": client.welcome["invitation"], "name": name, "password": password} | more
    return client.server.http.post(f"{client.path}/return", json=body)


def secrets_read(client, note=None):
    """Through every way of reading, which must agree."""
    http, browser = client.server.http, Browser(client.server, client)
    found = browser.post(f"/t/{client.id}/notebook/search", {"words": "i"})
    with api_line(client) as api, browser_line(client) as page:
        live = repr(api.update()), repr(page.update())
    notes = http.get(f"{client.path}/notes", headers=client.headers).text
    ways = [
        re.sub("</?mark>", "", words(found)),
        notes + repr(client.view()),
        notes + words(browser.page),
    ]
    ways += [notes + each for each in live]
    (read,) = {tuple(secret for secret in SECRETS if secret in way) for way in ways}
    if note:
        picture = http.get(f"/t/{client.id}/pictures/{note}", headers=client.headers)
        assert (picture.status_code == 200) == (SECRETS[0] in read)
    return read


def imported(server, host):
    archive = Browser(server, host).get(f"/t/{host.id}/archive")
    assert archive.status_code == 200
    page = server.http.post("/import", files={"archive": archive.content}).text
    server.http.cookies.clear()
    links = re.findall(r"<summary>(\w+)</summary>.*?/t/(\w+)/seat/([\w-]+)", page, re.DOTALL)
    return archive.content, {name: as_token(host, token, id) for name, id, token in links}


def test_a_new_link_opens_nothing_private_until_the_password_does(server):
    gina, _, bo, note = with_secrets(server)
    bo.request("set_password", password=PASSWORD)
    issued = as_token(bo, gina.request("new_link", person=3)["token"])
    assert secrets_read(issued, note) == ()
    back = as_token(bo, come_back(gina, " bo", PASSWORD).json()["token"])
    assert secrets_read(back, note) == SECRETS
    assert secrets_read(issued, note) == ()


def test_the_new_link_opened_in_the_old_browser_brings_everything_back(server):
    gina, _, bo, _ = with_secrets(server)
    browser, token = Browser(server, bo), gina.request("new_link", person=3)["token"]
    assert "The host has replaced your link" in words(browser.get("/"))
    assert "I did not ask for this" in words(browser.get(f"/t/{bo.id}"))
    assert SECRETS[1] in words(browser.get(f"/t/{bo.id}/seat/{token}"))
    assert Browser(server).get(f"/t/{bo.id}/seat/{token}").status_code == 403


def test_an_old_link_proves_a_new_browser_but_is_no_way_in_by_itself(server):
    gina, ann, bo, _ = with_secrets(server)
    browser = Browser(server, as_token(bo, gina.request("new_link", person=3)["token"]))
    assert come_back(gina, "Bo", bo.url).status_code == 403
    for wrong in (ann.url, browser.cookies[f"seat_{bo.id}"], ""):
        assert browser.post(f"/t/{bo.id}/prove", {"password": wrong}).status_code == 403
    assert browser.post(f"/t/{bo.id}/prove").status_code == 409
    assert SECRETS[1] in words(browser.post(f"/t/{bo.id}/prove", {"password": bo.url}))


def test_a_wrong_password_name_or_invitation_is_refused_and_guesses_are_limited(server):
    gina, _, bo, _ = with_secrets(server)
    assert bo.post(request={"type": "set_password", "password": "abc"}).status_code == 400
    bo.request("set_password", password=PASSWORD)
    assert come_back(gina, "Bo", PASSWORD, invitation="old").status_code == 403
    refusals = [come_back(gina, *each) for each in (("Ann", ""), ("Cy", PASSWORD), ("Bo", "no"))]
    assert len({(each.status_code, each.text) for each in refusals}) == 1
    assert refusals[0].status_code == 403
    assert any(come_back(gina, "Bo", f"guess {n}").status_code == 429 for n in range(21))


def test_someone_who_is_removed_cannot_come_back_with_what_they_knew(server):
    gina, _, bo, _ = with_secrets(server)
    bo.request("set_password", password=PASSWORD)
    gina.request("remove", person=3)
    arrival = {"invitation": bo.welcome["invitation"], "name": "Bo"}
    assert server.http.post(f"{bo.path}/people", json=arrival).status_code == 403
    assert come_back(as_token(gina, gina.token), "Bo", PASSWORD).status_code == 403


def test_a_link_that_the_host_made_fetches_a_leavers_character_and_nothing_private(server):
    gina, _, bo, _ = with_secrets(server)
    bo.move("hero")
    link = f"/t/{bo.id}/seat/{gina.request('new_link', person=3)['token']}"
    gina.request("remove", person=3)
    issued = Browser(server)
    assert "need your original link" in words(issued.get(link))
    assert issued.get(f"{link}/things").headers["content-type"].startswith("application/toml")
    assert issued.get(f"/t/{bo.id}/seat/{bo.token}/things").content.startswith(b"PK")


def test_the_last_part_of_a_private_link_is_not_said_aloud(server):
    _, ann, _, _ = with_secrets(server)
    for request in {"type": "say"}, {"type": "write_note", "title": "Key", "readers": "table"}:
        refused = ann.post(request=request | {"text": f"It ends in {ann.token}."})
        assert refused.json()["reason"].startswith("That is a private link")
    ann.request("say", text="x" * 32)


@pytest.mark.parametrize(
    "act",
    [
        {"type": "pause"},
        {"type": "write_note", "title": "Here", "readers": "me"},
        {"type": "whisper", "to": "Bo", "text": "Here"},
        {"type": "remove_alert"},
    ],
    ids=str,
)
def test_anything_that_the_host_does_ends_a_takeover(server, act):
    gina, ann, _, _ = with_secrets(server)
    ann.request("claim_hosting")
    gina.request(**act)
    assert ann.view()["table"]["proposals"] == []


@pytest.mark.parametrize("game", ["deeds", "capes", "bastard"])
def test_an_archive_carries_everyone_s_secrets_for_them_alone(server, game):
    gina, ann, bo, note = with_secrets(server, game)
    gina.request("set_password", password="the host's own")
    bo.request("set_password", password=PASSWORD)
    archive, there = imported(server, gina)
    lines = [msgspec.json.decode(line) for line in archive.splitlines()]
    plain = archive + b"".join(b64decode(line.get("body", "")) for line in lines)
    assert not any(secret.encode() in plain for secret in (*SECRETS, "WEBP", "digest"))
    assert secrets_read(there["Bo"], note) == ()

    back = as_token(there["Bo"], come_back(there["Gina"], "Bo", PASSWORD).json()["token"])
    assert secrets_read(back, note) == SECRETS
    assert secrets_read(there["Bo"], note) == secrets_read(there["Ann"]) == ()
    assert come_back(there["Gina"], "Bo", PASSWORD).status_code == 200
    assert come_back(there["Gina"], "Gina", "the host's own").status_code == 200

    page = Browser(server, there["Ann"]).post(f"/t/{back.id}/prove", {"password": ann.url})
    assert words(page).count(SECRETS[1]) == 1


def test_what_is_still_sealed_survives_a_second_move(server):
    gina, ann, bo, note = with_secrets(server)
    _, second = imported(server, gina)
    assert come_back(second["Gina"], "Ann", ann.url).status_code == 200
    _, third = imported(server, second["Gina"])
    back = as_token(third["Bo"], come_back(third["Gina"], "Bo", bo.url).json()["token"])
    assert secrets_read(back, note) == SECRETS
    assert repr(back.view()).count(SECRETS[1]) == 1


def test_the_operator_s_link_is_proof(server):
    gina, _, bo, note = with_secrets(server)
    gina.request("new_link", person=3)
    link = tableside("tables", "link", bo.id, "Bo", "--db", server.db).stdout.strip()
    assert secrets_read(as_token(bo, link.rpartition("/")[2]), note) == SECRETS
