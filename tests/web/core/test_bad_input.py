"""Bad input gets a reason, changes nothing, and is never a 500."""

import re

import pytest

from tableside.web.core.limits import LARGEST_MESSAGE
from tests.web.visitors import Browser, in_round_one, say

BODIES = {
    "empty": b"",
    "cut short": b'{"id": "1", "mo',
    "a list": b"[]",
    "null": b"null",
    "no fields": b"{}",
    "not UTF-8": b'{"name": "\xe9"}',
    "half a character": b'{"name": "\\ud800"}',
    "deep": b"[" * 50_000,
    "a 5,000-digit number": b'{"id": "1", "bots": ' + b"9" * 5000 + b"}",
}
ODD_VALUES = [None, True, -1, 1.5, 10**30, "", "\x00", "9" * 5000, [], [[None]], {}, {"type": {}}]


@pytest.fixture(scope="module")
def ann(server):
    return in_round_one(server)[1]


def is_refused(response, status=400):
    return response.status_code == status and 0 < len(response.json()["reason"]) < 1000


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_a_malformed_body_is_a_400(server, ann, body):
    before = ann.view()
    for path in ("/api/tables", f"{ann.path}/people", f"{ann.path}/moves"):
        assert is_refused(server.http.post(path, content=body, headers=ann.headers))
    assert ann.view() == before


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"game": "deed"}, "did you mean “deeds”?"),
        ({"name": "\u200b "}, "Type a name"),
        ({"name": "n" * 5000}, "the limit is 40"),
        ({"bots": 10**9}, "bots: must be from 0 to 8"),
        ({"bots": "some"}, "bots: must be a whole number"),
        ({"bot": 3}, "did you mean “bots”?"),
        ({"options": {"turn_order": "age"}}, "choose from free or seats"),
    ],
)
def test_a_table_that_cannot_be_made_names_the_cause(server, change, reason):
    response = server.http.post("/api/tables", json={"game": "deeds", "name": "Ann"} | change)
    assert is_refused(response)
    assert reason in response.json()["reason"]


@pytest.mark.parametrize(
    "message",
    [
        {},
        {"move": {"type": "ready"}, "request": say("Both")},
        {"move": {"type": "fly"}},
        {"move": {"type": "play", "card": "1Z"}},
        {"request": say("x" * 2001)},
        {"id": "", "request": say("With no id, a second message would be lost as a resend.")},
    ],
    ids=["neither", "both", "no such move", "no such card", "too long", "a blank id"],
)
def test_a_message_that_cannot_be_understood_is_a_400(ann, message):
    before = ann.view()
    assert is_refused(ann.post(**message))
    assert ann.view() == before


def spoiled(message):
    """The message with each field in turn, at any depth, set to each odd value."""
    for key, value in message.items():
        for odd in [*ODD_VALUES, *(spoiled(value) if isinstance(value, dict) else ())]:
            yield message | {key: odd}


@pytest.mark.parametrize(
    "message",
    [
        {"move": {"type": "send_back", "seat": 1, "card": "2C"}, "seat": 0, "faces": [1]},
        {"move": {"type": "frame", "goal": "Go", "mood": "calm", "extras": [], "seats": [1]}},
        {"request": {"type": "hand_seat", "number": 1, "to": 99}},
        {"request": {"type": "set_rules", "options": {"progress_floor": 0}, "hints": True}},
        {"request": {"type": "correct", "key": "progress", "value": 1}},
        {"request": {"type": "take_back", "to": 1}},
    ],
    ids=lambda message: next(iter(message.values()))["type"],
)
def test_an_odd_value_in_any_field_is_taken_or_refused(server, message):
    gina, _, _ = in_round_one(server)
    for sent in spoiled(message):
        assert gina.post(**sent).status_code in (200, 400, 409), sent


@pytest.mark.parametrize("field", ['"seat": %s', '"move": {"type": %s}'])
def test_a_value_nested_as_deep_as_json_can_be_read_is_a_400(server, ann, field):
    for depth in range(900, 1000, 3):
        body = '{"id": "1", ' + field % ("[" * depth + "]" * depth) + "}"
        assert is_refused(server.http.post(f"{ann.path}/moves", content=body, headers=ann.headers))


def test_a_body_over_the_limit_is_refused_with_the_limit(ann):
    response = ann.post(request=say("x" * LARGEST_MESSAGE))
    assert (response.status_code, response.json()) == (413, {"reason": "The limit is 4 MiB."})


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/nowhere", 404),
        ("/t/000000000000", 404),
        ("/t/%00", 404),
        ("/static/{build}/%00", 404),
        ("/static/{build}/" + "x" * 5000, 404),
        ("/t/%F0%9F%A6%B8/join/%FF", 404),
        ("/learn/chess", 400),
        ("/new/chess", 400),
        ("/t/{id}?seat=first", 400),
        ("/t/{id}?seat=" + "9" * 5000, 400),
        ("/t/{id}/screen/%C3%A9", 403),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_wrong_address_gets_a_page_that_says_so(server, ann, path, status):
    browser = Browser(server, ann)
    build = re.search(r"/static/(\w+)/", browser.page.text)[1]
    page = browser.get(path.format(id=ann.id, build=build))
    assert (page.status_code, "That did not work" in page.text) == (status, True)


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"name": "A", "name.first": "B"},
        {"name[]": "A", "bots.x": "1", "role[]": "gm"},
        {"options": "x", "name": ""},
        {"options.turn_order.x": "y"},
        {"_move.type": "play", "_seat": "x"},
        {f"field{number}": "" for number in range(6000)},
    ],
    ids=lambda form: str(form)[:40],
)
def test_a_mangled_form_is_a_400(server, ann, form):
    assert Browser(server, ann).post(f"/t/{ann.id}", form).status_code == 400
    for path in ("/new/deeds", f"/t/{ann.id}/join/{ann.welcome['invitation']}"):
        assert Browser(server).post(path, form).status_code == 400


def test_the_front_page_ignores_cookies_that_make_no_sense(server, ann):
    cookies = f'seat_=; seat_x="; seat_{ann.id}=wrong; seat_{"f" * 12}=y; other'
    page = server.http.get("/", headers={"Cookie": cookies})
    assert (page.status_code, "Your tables" in page.text) == (200, False)


def test_narration_with_no_move_is_refused_not_dropped(server):
    assert (
        "Narration goes with a move"
        in server.table("deeds").post(request=say("Hi"), narration="Lost?").json()["reason"]
    )
