import pytest

from tests.support.games import BUNDLED
from tests.web.visitors import Browser, words


@pytest.mark.parametrize("key", BUNDLED)
def test_a_hint_is_a_move_that_can_be_sent_with_its_reason(server, key):
    ann = server.table(key, bots=2)
    for turn in range(25):
        hint = server.http.get(f"{ann.path}/hint", headers=ann.headers).json()
        assert hint["reason"]
        assert hint["words"][0].isupper()
        assert "=" not in hint["words"]
        assert ann.move(hint["notation" if turn % 2 else "move"])


def test_a_gm_sees_the_partys_chance_and_the_goal_for_a_contest(server):
    gina = server.table("deeds", "Gina", role="gm", bots=4)
    body = {"move": {"type": "frame", "goal": "Hold on", "target": 80}}
    text = server.http.post(f"{gina.path}/forecast", json=body, headers=gina.headers).json()["text"]
    assert text.startswith("At their best, they reach 80 Progress 0% of the time. A goal of 1")


def test_a_table_can_turn_odds_and_hints_off(server):
    ann = server.table("deeds", bots=1, hints=False)
    refused = server.http.get(f"{ann.path}/hint", headers=ann.headers)
    assert (refused.status_code, refused.json()["reason"]) == (
        409,
        "This table has turned odds and hints off.",
    )


@pytest.mark.parametrize(
    ("query", "status", "shown"),
    [
        ("bastard?do=odds&odds.dice=3&odds.sharer=1;+1", 200, "59.55%"),
        ("capes?do=compare&runs=5&b.powers=published", 200, "in place of"),
        ("deeds?do=odds&csv=true", 200, "table,row,column,value"),
        ("deeds?do=simulate&runs=1001", 400, "from 1 to 1000"),
        ("deeds?do=odds&odds.scene=<b>", 400, "five suits"),
        ("deeds?do=odds&odds.options=1", 400, "not a field"),
    ],
)
def test_the_lab_page(server, query, status, shown):
    response = Browser(server).get(f"/lab/{query}")
    assert (response.status_code, shown in words(response)) == (status, True)
