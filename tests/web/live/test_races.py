"""Things that happen at the same moment, on one server and on two."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from tests.support.server import Client, Server
from tests.web.visitors import api_line, in_round_one, say


@pytest.fixture(scope="module")
def second(server):
    with Server(server.db, *server.flags) as running:
        yield running


@pytest.fixture(params=["one server", "two servers"])
def other(request, server):
    """The server that the second racer uses."""
    return server if request.param == "one server" else request.getfixturevalue("second")


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait(30)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def statuses(responses):
    return sorted(response.status_code for response in responses)


def test_two_players_play_from_the_same_screen_and_both_cards_land(server, other):
    gina, ann, bo = in_round_one(server)
    for _ in range(5):
        plays = [
            partial(c.post, move=c.view()["moves"][0]) for c in (ann, Client(other, bo.welcome))
        ]
        assert statuses(at_once(*plays)) == [200, 200]
        assert len(gina.view()["view"]["board"]["scene"]["plays"]) == 2
        gina.move()


def test_one_player_plays_on_two_devices_and_one_is_told_why_not(server, other):
    _, phone, _ = in_round_one(server)
    laptop, moves = Client(other, phone.welcome), phone.view()["moves"]
    responses = at_once(partial(phone.post, move=moves[0]), partial(laptop.post, move=moves[-1]))
    assert statuses(responses) == [200, 409]
    assert {"reason": "You have already played in this round."} in [r.json() for r in responses]
    assert len(phone.view()["view"]["hand"]) == 4


def test_a_resend_that_overtakes_the_original_has_one_effect(server, other):
    ann = server.table("deeds")
    sends = [partial(c.post, id="1", request=say("Hi")) for c in (ann, Client(other, ann.welcome))]
    assert [response.json() for response in at_once(*sends * 2)] == [{"version": 2}] * 4
    assert ann.view()["version"] == 2


def test_two_people_who_choose_the_same_id_are_both_heard(server):
    _, ann, bo = in_round_one(server)
    assert ann.move(id="1")["version"] + 1 == bo.move(id="1")["version"]


def arrival(server, host, name):
    body = {"invitation": host.welcome["invitation"], "name": name}
    return partial(server.http.post, f"{host.path}/people", json=body)


def test_of_two_people_racing_for_the_last_seat_one_gets_it(server, other):
    gina = server.table("deeds", "Gina", role="gm", bots=7)
    responses = at_once(arrival(server, gina, "Ann"), arrival(other, gina, "Bo"))
    assert statuses(responses) == [201, 409]
    table = gina.view()["table"]
    assert (len(table["people"]), len(table["seats"])) == (2, 9)


def test_of_two_people_racing_for_one_name_one_gets_it(server, other):
    gina = server.table("deeds", "Gina")
    assert statuses(at_once(arrival(server, gina, "Ann"), arrival(other, gina, "ann"))) == [
        201,
        409,
    ]


def test_a_socket_hears_of_a_move_made_through_another_server(server, second):
    _, ann, bo = in_round_one(server)
    with api_line(ann) as anns:
        anns.update()
        version = Client(second, bo.welcome).move()["version"]
        assert anns.update(version)["story"][-1]["who"] == "Bo"
