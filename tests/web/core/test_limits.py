"""Past each limit, the answer names it, and the table is as it was."""

import json
import re
import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tableside.kit.files import LARGEST_FILE
from tableside.web.core import limits
from tableside.web.features.archives.feature import LARGEST_ARCHIVE
from tests.support.refusals import refused
from tests.support.server import Server
from tests.web.visitors import PATIENCE, Browser, api_line, say, words

PASSWORD = "open  sesame "
STRICT = ("--move-rate", "3", "--table-rate", "3", "--lab-rate", "3", "--most-sockets", "2")


@pytest.fixture(scope="module")
def strict_server(tmp_path_factory):
    db = tmp_path_factory.mktemp("strict") / "tables.db"
    with Server(db, *STRICT, "--password", PASSWORD, "--public-url", "https://Club.test/") as own:
        yield own


@pytest.fixture
def strict(strict_server, request):
    """Each test comes, as if through a proxy, from an address of its own."""
    strict_server.http.headers["X-Forwarded-For"] = f"127.1.{request.node.location[1] % 256}.1"
    return strict_server


def first_refusal(send):
    """Seven is over a rate of three, even if a new minute starts part of the way through."""
    responses = [send() for _ in range(7)]
    assert all(response.status_code != 429 for response in responses[:3])
    return next(words(response) for response in responses if response.status_code == 429)


@pytest.mark.parametrize(
    ("path", "size", "limit"),
    [("/api/tables", limits.LARGEST_MESSAGE + 1, "4 MiB"), ("/import", 10**10, "64 MiB")],
)
def test_a_body_that_is_too_large_is_refused_before_it_is_sent(server, path, size, limit):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as http:
        kind = "multipart/form-data; boundary=x"
        http.request("POST", path, b"--x", {"Content-Length": str(size), "Content-Type": kind})
        response = http.getresponse()
        assert (response.status, f"The limit is {limit}." in response.read().decode()) == (
            413,
            True,
        )


def test_a_body_that_does_not_say_its_size_has_the_same_limit(server):
    response = server.http.post("/api/tables", content=iter([b" " * limits.LARGEST_MESSAGE, b" "]))
    assert (response.status_code, response.json()) == (413, {"reason": "The limit is 4 MiB."})


def test_an_archive_one_byte_too_large_is_refused(server):
    response = server.http.post("/import", files={"archive": b"x" * (LARGEST_ARCHIVE + 1)})
    assert (response.status_code, "at most 64 MiB" in response.text) == (400, True)
    assert "tableside tables import FILE" in response.text


def test_a_socket_message_that_is_too_large_is_told_the_limit_as_the_socket_closes(server):
    with api_line(server.table("deeds")) as anns, pytest.raises(ConnectionClosed) as caught:
        anns.update()
        # The frame's header is enough: masked text, with an eight-byte length.
        anns.socket.socket.sendall(b"\x81\xff" + (limits.LARGEST_MESSAGE + 1).to_bytes(8, "big"))
        anns.update(2)
    assert caught.value.rcvd.code == 1009
    assert f"limit of {limits.LARGEST_MESSAGE} bytes" in caught.value.rcvd.reason


@pytest.mark.parametrize(
    ("message", "limit"),
    [
        ({"request": say("x" * 2001)}, "the limit is 2000"),
        ({"move": {"type": "ready"}, "narration": "x" * 2001}, "the limit is 2000"),
        ({"request": {"type": "leave_out", "subject": "x" * 201}}, "the limit is 200"),
        (
            {"request": {"type": "bring_file", "text": "#" * (LARGEST_FILE + 1)}},
            "limit of 1024 KiB",
        ),
    ],
    ids=["chat", "narration", "a phrase", "a character file"],
)
def test_text_that_is_too_long_is_refused(server, message, limit):
    ann = server.table("deeds", bots=1)
    before, response = ann.view(), ann.post(**message)
    assert (response.status_code, limit in response.json()["reason"]) == (400, True)
    assert ann.view() == before


def test_a_table_has_eight_players_seats_and_room_for_forty_people(server):
    gina = server.table("deeds", "Gina", role="gm", bots=8)

    def refusal(role):
        arrival = {"invitation": gina.welcome["invitation"], "name": "Late", "role": role}
        return server.http.post(f"{gina.path}/people", json=arrival).json()["reason"]

    assert "All 8 players' seats are taken" in refusal("player")
    for number in range(39):
        gina.invite(f"Fan {number}", "watcher")
    assert refusal("watcher") == "A table holds at most 40 people."


def test_a_table_takes_a_hundred_sockets(server):
    ann = server.table("deeds")
    with ExitStack() as stack:
        for _ in range(limits.MOST_SOCKETS_AT_A_TABLE):
            stack.enter_context(api_line(ann)).update()
        with api_line(ann) as extra:
            assert extra.closed() == (4429, "A table takes 100 connections at most.")


def test_a_server_takes_as_many_sockets_as_it_is_told_and_still_answers_requests(strict):
    ann = strict.table("deeds", password=PASSWORD)
    with api_line(ann) as first, api_line(ann) as second:
        first.update(), second.update()
        with api_line(ann) as third:
            assert third.closed() == (4429, "This server takes 2 connections at most.")
        assert first.update(ann.request("say", text="Hi")["version"])


def test_the_move_rate_is_each_persons_own_and_covers_sockets(strict):
    ann = strict.table("deeds", password=PASSWORD)
    bo, reason = ann.invite("Bo"), "The limit is 3 moves and messages a minute."
    assert reason in first_refusal(lambda: ann.post(request=say("Hi")))
    with api_line(bo) as bos:
        answers = [bos.ask({"id": str(n), "request": say("Hi")}) for n in range(7)]
    assert "version" in answers[0]
    assert reason in str(answers)


def test_the_table_rate_counts_wrong_passwords_and_is_each_addresss_own(strict):
    wish = {"game": "deeds", "name": "Ann", "password": "guess"}
    reason = first_refusal(lambda: strict.http.post("/api/tables", json=wish))
    assert "The limit is 3 new tables and arrivals a minute." in reason
    strict.http.headers["X-Forwarded-For"] = "127.2.0.1"
    strict.table("deeds", password=PASSWORD)


def test_the_lab_rate_covers_hints(strict):
    ann = strict.table("deeds", bots=1, password=PASSWORD)
    reason = first_refusal(lambda: strict.http.get(f"{ann.path}/hint", headers=ann.headers))
    assert "The limit is 3 requests for odds, hints and exports a minute." in reason


def test_a_rate_starts_afresh_each_minute(monkeypatch):
    rate, now = limits.Rate(1, "moves"), 0
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    rate.spend("Ann")
    with refused("The limit is 1 moves a minute"):
        rate.spend("Ann")
    now = 60
    rate.spend("Ann")


def test_every_way_of_making_a_table_needs_the_password(strict):
    wish = {"game": "deeds", "name": "Ann"}
    for response in (
        strict.http.post("/api/tables", json=wish),
        strict.http.post("/new/deeds", data=wish | {"password": "guess"}, follow_redirects=True),
        strict.http.post("/import", files={"archive": b"x"}),
    ):
        assert (response.status_code, "needs its password" in response.text) == (403, True)


def test_links_origins_and_cookies_follow_the_public_url(strict):
    ann = strict.table("deeds", password=PASSWORD)
    path = ann.url.removeprefix("https://club.test")
    assert path == f"/t/{ann.id}/seat/{ann.token}"
    assert "Secure" in strict.http.get(path, headers={"Host": "club.test"}).headers["set-cookie"]
    assert "Secure" not in strict.http.get(path).headers["set-cookie"]
    for origin, status in (("https://club.test", 303), ("https://other.test", 403)):
        form = {"_request": "say", "text": "Hi"}
        response = strict.http.post(f"/t/{ann.id}", data=form, headers={"Origin": origin})
        assert response.status_code == status


@pytest.mark.parametrize("host", ["[", "a:b", ""])
def test_a_mangled_host_header_is_never_a_500(server, host):
    wish = {"game": "deeds", "name": "Ann"}
    assert server.http.post("/api/tables", json=wish, headers={"Host": host}).status_code < 500
    assert server.http.get("/lab/deeds", headers={"Host": host}).status_code < 500


def test_a_socket_that_never_reads_does_not_hold_up_its_table(server):
    ann = server.table("deeds")
    bo, raw = ann.invite("Bo"), socket.socket()
    raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    raw.connect(("127.0.0.1", server.port))
    url = f"ws://127.0.0.1:{server.port}{bo.path}/live"
    # With a queue of one, the client stops reading from the network too.
    stalled = connect(url, sock=raw, additional_headers=bo.headers, max_queue=1, max_size=None)
    with stalled, api_line(ann) as anns:
        for number in range(700):  # 5.6 MB, which is more than the system will buffer.
            version = anns.ask({"id": str(number), "request": say("🦸" * 2000)})["version"]
        assert anns.update(version)
        while json.loads(stalled.recv(PATIENCE))["update"]["version"] < version:
            pass


def test_tokens_are_stored_hashed_and_never_logged(server):
    ann = server.table("deeds")
    bo = ann.invite("Bo")
    Browser(server, bo).get(f"{bo.url}/mistyped")
    with api_line(bo) as bos:
        bos.ask({"id": "1", "request": say("Hi")})
    renewed = ann.request("new_link", person=2)["token"]
    assert Browser(server).get(bo.url).status_code == 403
    stored = b"".join(file.read_bytes() for file in server.db.parent.iterdir())
    assert ann.id.encode() in stored and ann.id in server.log
    for token in (ann.token, bo.token, renewed):
        assert len(token) >= 32
        assert token.encode() not in stored and token not in server.log


@pytest.mark.parametrize("path", ["/", "/t/{id}", "/lab/deeds", "/nowhere", "/api/tables/{id}"])
def test_every_answer_has_a_strict_content_security_policy(server, path):
    ann = server.table("deeds")
    headers = Browser(server, ann).get(path.format(id=ann.id)).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
    assert set(re.findall(r"(?<=[^;] )[^ ;]+", policy)) == {"'self'", "'none'"}
    assert headers["referrer-policy"] == "same-origin"
