"""A program written for the release's API still works. Answers may gain keys, and lose none."""

import re

import pytest

from tests.format1.internals import stored_entries
from tests.format1.release import documented, kept, losses, tags_in
from tests.format1.schemas import inlined, narrowings

MOMENTS = kept("views.json.xz")["tables"] + kept("views.json.xz")["moments"]
# No page of the docs named this move.
GONE = "write_heist"
MESSAGES = [sent for sent in kept("messages.json.xz") if GONE not in repr(sent["message"])]
# What an offered move only suggests. A mood, or a conflict's kind, comes with its words.
SUGGESTED = {
    "frame": {"goal", "success", "failure", "mood", "setting"},
    "introduce": {"kind", "text"},
}
STORED_THEN_AS = {"heist_revised": "heist_written", "key_vouched": "key_set"}
PASSAGE = {"seq": int, "at": int, "who": str, "narration": str, "chat": str, "lines": list}
LINE = {"text": str, "tone": str, "dice": list, "card": str}
HINT = {"move": dict, "notation": str, "reason": str}


def name_of(moment):
    return f"table{int(moment['table'], 16)}-entry{moment['version']}"


def ask(server, moment, token, route="", body=None, **query):
    response = server.http.request(
        "POST" if body else "GET",
        f"/api/tables/{moment['id']}{route}",
        json=body,
        params=query,
        headers={"Authorization": f"Bearer {token}"},
    )
    assert response.status_code == 200, response.text
    return response.json()


def is_same_offer(now, then):
    suggested = SUGGESTED.get(then["type"], set())
    return not losses(now, {key: value for key, value in then.items() if key not in suggested})


def assert_shaped(record, shape, *always):
    assert all(key in record for key in always), record
    assert all(isinstance(record[key], kind) for key, kind in shape.items() if key in record), (
        record
    )


def assert_same_story(now, then):
    """Sentences may be reworded. What people said and wrote may not."""
    for passage in now:
        assert_shaped(passage, PASSAGE, "seq", "at")
        for line in passage.get("lines", ()):
            assert_shaped(line, LINE, "text")
    passages = {passage["seq"]: passage for passage in now}
    for old in then:
        stored = {
            key: old[key] for key in ("narration", "chat", "real_dice", "undoes") if key in old
        }
        if stored:
            assert losses(passages.get(old["seq"]), stored | {"at": old["at"]}) == []
    assert any("lines" in passage for passage in now) or not any("lines" in old for old in then)


@pytest.mark.parametrize("moment", MOMENTS, ids=name_of)
def test_each_seat_sees_all_that_it_saw(upgraded, moment):
    for seat in moment["seats"]:
        then = seat["answer"] | {"view": documented(seat["answer"]["view"])}
        moves, story = then.pop("moves"), then.pop("story")
        now = ask(upgraded, moment, seat["token"], since=max(0, moment["version"] - 3))
        assert losses(now, then) == []
        assert [
            old for old in moves if not any(is_same_offer(new, old) for new in now["moves"])
        ] == []
        assert not moves or is_same_offer(now["moves"][0], moves[0])
        assert_same_story(now["story"], story)
    dials = {dial["key"]: dial for dial in ask(upgraded, moment, seat["token"], "/dials")}
    for dial in dials.values():
        # Of two characters with one name, each has their player's name added.
        dial["label"] = re.sub(r" \(\w+\)(?='s )", "", dial["label"])
    assert losses(dials, {dial["key"]: dial for dial in moment["dials"]}) == []


def gist(sent):
    body = sent["message"].get("move") or sent["message"]["request"]
    return f"{sent['game']}-" + (
        f"typed-{body.split()[0]}" if isinstance(body, str) else body["type"]
    )


@pytest.mark.parametrize("sent", MESSAGES, ids=gist)
def test_a_message_that_was_accepted_still_has_its_effect(upgraded, sent):
    receipt = ask(upgraded, sent, sent["token"], "/moves", sent["message"] | {"id": "again"})
    assert receipt["version"] == sent["version"] + 1
    entry = stored_entries(upgraded.db, sent["id"])[sent["version"]]
    stored = {*tags_in(entry), *map(STORED_THEN_AS.get, tags_in(entry))}
    if "notebook_changed" in stored and ask(upgraded, sent, sent["token"])["view"].get("draft"):
        stored.add("heist_written")  # A draft is now kept outside the log.
    assert set(sent["stores"]) <= stored


def first_offer(key, kind):
    """A moment, a token and a move of this kind, from a seat that play was waiting on."""
    return next(
        (moment, seat["token"], move)
        for moment in MOMENTS
        for seat in moment["seats"]
        for wait in seat["answer"]["waiting_on"]
        for move in seat["answer"]["moves"]
        if (moment["game"], move["type"], wait["seat"]) == (key, kind, seat["answer"]["seat"])
    )


@pytest.mark.parametrize(
    ("key", "kind"), [("deeds", "frame"), ("capes", "roll"), ("bastard", "bet")]
)
def test_hints_and_forecasts_keep_their_shape(upgraded, key, kind):
    moment, token, move = first_offer(key, kind)
    hint = ask(upgraded, moment, token, "/hint")
    assert_shaped(hint, HINT, *HINT)
    offered, hinted, typed = (
        ask(upgraded, moment, token, "/forecast", {"move": each})
        for each in (move, hint["move"], hint["notation"])
    )
    assert_shaped(offered, {"text": str}, "text")
    assert offered["text"]
    assert hinted["text"] == typed["text"]


def bodies(specification):
    """The schema of each body that a route takes or gives, by route and status."""
    found = {}
    for path, methods in inlined(specification["paths"], specification).items():
        for method, operation in methods.items():
            parts = {"takes": operation.get("requestBody", {}), **operation["responses"]}
            for status, part in parts.items():
                schema = part.get("content", {}).get("application/json", {}).get("schema", {})
                found[method, path, status] = schema
    return found


def test_no_route_move_request_or_field_has_gone_or_grown_stricter(upgraded):
    now, then = bodies(upgraded.http.get("/openapi.json").json()), bodies(kept("openapi.json.xz"))
    assert then.keys() - now.keys() == set()
    for route, schema in then.items():
        found = narrowings(now[route], schema, answer=route[2] != "takes")
        assert [each for each in found if GONE not in each] == [], route
