"""Two real servers on one PostgreSQL, with players of one table on each."""

from functools import partial

import pytest

from tests.store.logs import at_once
from tests.support.server import Client, Server
from tests.web.visitors import api_line, in_round_one, say


@pytest.fixture(scope="module")
def servers(postgres):
    url = postgres.new_database()
    with Server(url) as first, Server(url) as second:
        yield first, second


@pytest.fixture
def players(servers):
    """Gina and Ann use the first server, and Bo the second."""
    gina, ann, bo = in_round_one(servers[0])
    return gina, ann, Client(servers[1], bo.welcome)


def first_move(client, id):
    return {"id": id, "move": client.view()["moves"][0]}


def test_cards_played_at_once_on_two_servers_both_land_and_both_sockets_see_them(players):
    gina, ann, bo = players
    with api_line(ann) as anns, api_line(bo) as bos:
        for turn in "12345":
            answers = at_once(
                partial(anns.ask, first_move(ann, turn)), partial(bos.ask, first_move(bo, turn))
            )
            earlier, later = sorted(answer["version"] for answer in answers)
            assert earlier < later
            for line in (anns, bos):
                assert len(line.update(later)["view"]["board"]["scene"]["plays"]) == 2
            gina.move()


def test_one_move_sent_to_both_servers_has_one_effect(players):
    _, ann, bo = players
    message = first_move(ann, "once")
    twins = ann, Client(bo.server, ann.welcome)
    answers = at_once(*(partial(twin.post, **message) for twin in twins))
    assert [answer.json() for answer in answers] == [{"version": bo.view()["version"]}] * 2


def test_a_table_deleted_on_one_server_hangs_up_on_the_other(players):
    gina, _, bo = players
    with api_line(bo) as bos:
        bos.update()
        gina.server.http.delete(gina.path, headers=gina.headers)
        assert bos.closed()[0] == 4404


def test_when_one_server_is_killed_mid_scene_its_player_carries_on_at_the_other(servers, players):
    gina, ann, bo = players
    message = first_move(bo, "last")
    with api_line(ann) as anns, api_line(bo) as bos:
        answer = bos.ask(message)
        hand = bos.update(answer["version"])["view"]["hand"]
        servers[1].stop(kill=True)
        try:
            with api_line(Client(servers[0], bo.welcome)) as again:
                assert again.update()["view"]["hand"] == hand
                assert again.ask(message) == answer
                anns.ask(first_move(ann, "next"))
                gina.move()
                version = again.ask(first_move(Client(servers[0], bo.welcome), "on"))["version"]
            assert anns.update(version)["version"] == version
        finally:
            servers[1].start()
    assert bo.view()["version"] == version


def test_while_the_database_is_away_moves_are_refused_and_then_play_goes_on(postgres, players):
    gina, ann, bo = players
    message, version = first_move(ann, "again"), ann.view()["version"]
    with api_line(ann) as anns, api_line(bo) as bos:
        anns.update(), bos.update()
        postgres.stop()
        try:
            assert "database is full or out of reach" in anns.ask(message)["reason"]
            refused = bo.post(request=say("Hello?"))
            assert (refused.status_code, str(postgres.port) in refused.text) == (503, False)
            assert gina.server.http.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert anns.ask(message)["version"] == version + 1
        assert bos.update(version + 1)["story"][-1]["who"] == "Ann"
        assert bo.move()["version"] == version + 2
    assert "The database failed" in ann.server.log
