import json
import re

import pytest
from websockets.exceptions import ConnectionClosed

from tableside.table.core.history import NoTable
from tableside.web.core.limits import LARGEST_MESSAGE
from tests.web.visitors import Browser, api_line, browser_line, in_round_one, line, say

either_socket = pytest.mark.parametrize("open_line", [api_line, browser_line])


def test_the_api_socket_opens_with_the_view_and_then_sends_only_new_story(server):
    _, ann, bo = in_round_one(server)
    with api_line(ann) as anns:
        assert anns.update() == ann.view()
        update = anns.update(bo.move()["version"])
    assert [passage["who"] for passage in update["story"]] == ["Bo"]


def test_a_move_over_the_api_socket_is_answered_and_a_resend_has_the_same_answer(server):
    _, ann, _ = in_round_one(server)
    message = {"id": "a", "move": ann.view()["moves"][0]}
    with api_line(ann) as anns:
        answer = anns.ask(message)
        assert answer == anns.ask(message) == {"id": "a", "version": ann.view()["version"]}
        assert "already played" in anns.ask(message | {"id": "b"})["reason"]


def test_a_browser_plays_a_card_with_narration_and_the_others_see_it(server):
    _, ann, bo = in_round_one(server)
    card = ann.view()["view"]["hand"][0]
    with browser_line(ann) as anns, browser_line(bo) as bos:
        bos.update()
        version = anns.submit("1", _move="play", card=card, _narration="I leap.")["version"]
        assert anns.update(version)["status"] == "Waiting for Bo to play a card."
        update = bos.update(version)
    assert "I leap." in update["story"][0]
    assert update["mine"]
    assert "move" not in update["panels"], (
        "Bo's hand, and the card he has chosen, stay as they are."
    )


def test_a_move_between_the_page_and_its_socket_still_shows(server):
    _, ann, bo = in_round_one(server)
    assert "I leap." not in Browser(server, ann).page.text
    bo.move(narration="I leap.")
    with browser_line(ann) as anns:
        assert "I leap." in anns.update()["story"][-1]


def test_a_player_who_was_offline_during_a_take_back_agrees_whose_turn_it_is(server):
    gina, ann, bo = in_round_one(server)
    bo.move()
    ann.move()
    with browser_line(bo) as bos:
        assert bos.update()["status"] == "Waiting for Gina to turn up a mood."
    with browser_line(ann) as anns, browser_line(gina) as ginas:
        version = anns.submit("1", _request="take_back")["version"]
        assert anns.update(version)["status"] == "Your move: play a card."
        with browser_line(bo) as bos:
            statuses = {ginas.update(version)["status"], bos.update()["status"]}
    assert statuses == {"Waiting for Ann to play a card."}


def test_a_browsers_socket_from_another_site_or_without_a_cookie_is_turned_away(server):
    ann = server.table("deeds")
    with browser_line(ann, origin="http://elsewhere.example") as foreign:
        assert foreign.closed() == (4403, "That request came from another site.")
        assert foreign.updates == []
    with line(server, f"/t/{ann.id}/live", {}) as bare:
        assert bare.closed()[0] == 4403


def test_the_api_socket_takes_a_token_and_never_a_cookie(server):
    ann = server.table("deeds")
    for headers in ({"Cookie": f"seat_{ann.id}={ann.token}"}, {"Authorization": "Bearer wrong"}):
        with line(server, f"{ann.path}/live", headers) as stranger:
            assert (stranger.closed()[0], stranger.updates) == (4403, [])


def test_asking_for_someone_elses_seat_shows_your_own(server):
    _, ann, _ = in_round_one(server)
    with browser_line(ann, query="?seat=2") as anns:
        assert anns.update()["seat"] == 1


@either_socket
def test_a_new_link_hangs_up_on_the_old_one(server, open_line):
    gina, ann, _ = in_round_one(server)
    with open_line(ann) as anns:
        anns.update()
        gina.request("new_link", person=2)
        assert (anns.closed()[0], len(anns.updates)) == (4403, 1)


@either_socket
def test_deleting_the_table_hangs_up_and_says_why(server, open_line):
    ann = server.table("deeds")
    with open_line(ann) as anns:
        anns.update()
        server.http.delete(ann.path, headers=ann.headers)
        assert anns.closed() == (4404, str(NoTable()))


def test_leaving_the_table_over_its_socket_ends_cleanly(server):
    gina, ann, _ = in_round_one(server)
    with browser_line(ann) as anns:
        anns.socket.send('{"id": "1", "form": "_request=remove&person=2"}')
        assert anns.closed()[0] == 4403
    assert [person["name"] for person in gina.view()["table"]["people"]] == ["Gina", "Bo"]


def test_the_shared_screen_follows_play_holds_no_hand_and_cannot_act(server):
    gina, ann, _ = in_round_one(server)
    browser = Browser(server, ann)
    path, code = re.search(r'(/t/\w+/screen/(\w+))"', browser.sheet(ann.id, "screen")).groups()
    assert 'name="card"' in browser.page.text
    assert 'name="card"' not in browser.get(path).text
    with browser_line(ann, query=f"?screen={code}") as screen:
        assert screen.update(ann.move()["version"])["seat"] is None
        assert "reason" in screen.submit("1", _request="pause")
        gina.request("renew_invitation")
        assert screen.closed()[0] == 4403
    assert browser.get(path).status_code == 403


@either_socket
def test_nonsense_on_a_socket_is_answered_and_the_line_stays_open(server, open_line):
    ann = server.table("deeds")
    nonsense = ["", "{", "[]", "7", b"\xff\xfe", {"id": 7}, {"id": "1", "form": "a=1&a.b=2"}]
    with open_line(ann) as anns:
        for message in [*nonsense, '{"id":' + "[" * 5000 + "]" * 5000 + "}"]:
            assert anns.ask(message)["reason"]
        assert anns.ask({}) == {"id": None}
    assert ann.view()["version"] == 1


def test_a_message_over_the_limit_closes_the_socket(server):
    ann = server.table("deeds")
    with api_line(ann) as anns, pytest.raises(ConnectionClosed):
        anns.ask({"id": "1", "request": say("x" * LARGEST_MESSAGE)})
    assert ann.view()["version"] == 1


def test_a_player_who_hangs_up_before_the_answer_keeps_the_move_and_logs_no_fault(server):
    gina, ann, _ = in_round_one(server)
    before = ann.view()
    with api_line(gina) as ginas, api_line(ann) as anns:
        anns.socket.send(json.dumps({"id": "a", "move": before["moves"][0]}))
        anns.socket.close()
        assert ginas.update(before["version"] + 1)["story"][-1]["who"] == "Ann"
    assert "Traceback" not in server.log


def test_a_browser_is_sent_only_the_parts_that_it_has_open(server):
    _, ann, bo = in_round_one(server)
    with browser_line(ann) as anns:
        first = anns.update()["panels"]
        assert (first["board"], first["sheets"], "seats-panel" in first) == ("", "", False)
        assert anns.ask({"open": "board menu"}) == {"id": None}
        opened = anns.updates[-1]["panels"]
        assert (bool(opened["board"]), "Seats" in opened["seats-panel"]) == (True, True)
        assert {"move", "turn-stage", "sheets"}.isdisjoint(opened)
        anns.ask({"open": ""})
        assert anns.updates[-1]["panels"] == {"board": ""}
        assert "board" not in anns.update(bo.move()["version"])["panels"]
        assert anns.ask({"open": 7})["reason"]


def test_a_backdrop_is_drawn_from_its_address_whatever_that_is(server):
    page = Browser(server, server.table("capes")).page.text
    for path in (re.search(r'"(/backdrop/[^"]+)"', page)[1], "/backdrop/0/<b>/<script>-night"):
        drawn = server.http.get(path)
        assert (drawn.text[:4], "<script" in drawn.text) == ("<svg", False)
        assert "max-age" in drawn.headers["cache-control"]
