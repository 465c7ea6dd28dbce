"""A server that is killed, and what it finds when it comes back."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tableside.table.core import snapshots
from tests.support.server import Server
from tests.web.visitors import Browser, api_line, in_round_one, say, words


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("restarts") / "tables.db", "--move-rate", "0") as running:
        yield running


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.db)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_after_a_kill_the_same_links_bring_back_hands_and_turn(own):
    clients = _, ann, bo = in_round_one(own)
    ann.move(narration="Ælin leaps. 🦸")
    before, browser = [client.view() for client in clients], Browser(own, bo)
    own.restart()
    assert [client.view() for client in clients] == before
    assert browser.get(f"/t/{bo.id}").text == Browser(own, bo).page.text == browser.page.text
    assert bo.move()["version"] == before[0]["version"] + 1


def test_a_resend_has_one_effect_and_the_same_answer_also_after_a_restart(own):
    _, ann, _ = in_round_one(own)
    messages = [{"id": "1", "move": ann.view()["moves"][0]}, {"id": "2", "request": say("Hi")}]

    def send_both():
        return [ann.post(**message).json() for message in messages]

    answers, view = send_both(), ann.view()
    assert answers == [{"version": view["version"] - 1}, {"version": view["version"]}]
    assert send_both() == answers
    own.restart()
    assert send_both() == answers
    assert ann.view() == view


def test_tables_deal_differently_from_each_other_and_after_a_restart(tmp_path):
    def two_deals():
        tables = [in_round_one(unseeded) for _ in range(2)]
        return [str([client.view()["view"]["hand"] for client in table]) for table in tables]

    with Server(tmp_path / "tables.db", program=[sys.executable, "-m", "tableside"]) as unseeded:
        first = two_deals()
        unseeded.restart()
        assert len({*first, *two_deals()}) == 4


def test_a_long_table_loads_the_same_from_its_snapshot_or_with_that_spoiled(own):
    ann = own.table("deeds", bots=7)
    while ann.move()["version"] < snapshots.EVERY + 10:
        pass
    view = ann.view()
    own.restart()
    assert ann.view() == view
    assert sql(own, "UPDATE snapshots SET body = x'c1' WHERE table_id = ? RETURNING 1", ann.id)
    own.restart()
    assert ann.view() == view


def edit(old, new):
    body = f"CAST(replace(CAST(body AS TEXT), '{old}', '{new}') AS BLOB)"
    return f"UPDATE entries SET body = {body} WHERE table_id = ?"


HARM = {
    "garbage": ("UPDATE entries SET body = x'ff00' WHERE table_id = ? AND seq = 4", "damaged"),
    "a gap": ("DELETE FROM entries WHERE table_id = ? AND seq = 4", "entry 4 is missing"),
    "no entries": ("DELETE FROM entries WHERE table_id = ?", "entry 1 is missing"),
    "an unknown event": (edit("mood_turned", "moon_landed"), "damaged"),
    "an unknown field": (edit('"reshuffled"', '"jokers":2,"reshuffled"'), "damaged"),
    "an impossible event": (edit('"hero_arrived"', '"hero_changed"'), "damaged"),
    "a newer format": (edit('"format":', '"format":99'), "from a newer Tableside"),
    "a newer game": ("UPDATE tables SET game = 'chess' WHERE id = ?", "not installed"),
}


@pytest.fixture(scope="module")
def harmed(own):
    tables = {harm: in_round_one(own)[1] for harm in [*HARM, "nothing"]}
    own.stop(kill=True)
    for harm, (statement, _) in HARM.items():
        sql(own, statement, tables[harm].id)
    own.start()
    return tables


@pytest.mark.parametrize("harm", HARM)
def test_a_table_that_cannot_be_read_says_so_and_is_left_untouched(own, harmed, harm):
    ann, reason, browser = harmed[harm], HARM[harm][1], Browser(own, harmed["nothing"])
    stored = sql(own, "SELECT * FROM entries WHERE table_id = ?", ann.id)
    for response in (own.http.get(ann.path, headers=ann.headers), ann.post(request=say("Hi"))):
        assert (response.status_code, reason in response.json()["reason"]) == (409, True)
    assert reason in words(browser.get(ann.url))
    with api_line(ann) as anns:
        assert anns.closed()[0] == 4409
    browser.cookies.set(f"seat_{ann.id}", ann.token)
    front = words(browser.get("/"))
    assert reason in front
    assert f'href="/t/{harmed["nothing"].id}"' in front
    assert sql(own, "SELECT * FROM entries WHERE table_id = ?", ann.id) == stored
    assert harmed["nothing"].post(request=say("Still here")).status_code == 200
