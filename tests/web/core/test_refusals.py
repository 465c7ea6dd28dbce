"""What a form, and a program, are told when something is wrong."""

import pytest

from tableside.kit.refusal import Fault, Faults
from tableside.web.core.errors import explain_to_player
from tests.support.server import Server
from tests.web.visitors import api_line, browser_line, say


@pytest.mark.parametrize(
    ("place", "cause", "words"),
    [
        ("hero.name", "a hero needs a name", "A hero needs a name."),
        ("heist.challenges[2].name", "is missing", "Challenge 2, name: is missing."),
        ("challenges[1]", "a fight needs a foe", "Challenge 1: a fight needs a foe."),
        ("goal_per_player", "must be from 1 to 9", "Goal per player: must be from 1 to 9."),
        ("", "“a; b: c” is unknown; did you mean “a”?", "“a; b: c” is unknown; did you mean “a”?"),
    ],
)
def test_a_fault_is_put_in_a_players_words(place, cause, words):
    assert explain_to_player(Faults([Fault(place, cause)]))["words"] == words


def test_a_form_gets_words_and_a_program_gets_the_reason_alone(server):
    ann, long = server.table("deeds"), "a" * 2001
    reason = "request.text: has 2001 characters; the limit is 2000"
    with browser_line(ann) as browser, api_line(ann) as program:
        assert program.ask({"id": "1", "request": say(long)}) == {"id": "1", "reason": reason}
        answer = browser.submit("2", _request="say", text=long)
        assert answer["words"] == "Text: has 2001 characters; the limit is 2000."
        usage = browser.submit("3", _request="say", text="/help")["help"]
        assert "type a move:\n" in usage
        assert "whisper NAME WORDS" in usage


def test_made_up_tokens_share_one_allowance_and_spend_nobody_elses(tmp_path):
    with Server(tmp_path / "tables.db", "--move-rate", "2") as server:
        ann, body = server.table("deeds"), {"id": "1", "request": say("Hi")}
        answers = [
            server.http.post(
                f"{ann.path}/moves", json=body, headers={"Authorization": f"Bearer guess{number}"}
            )
            for number in range(5)
        ]
        assert {answer.status_code for answer in answers} == {403, 429}
        assert ann.post(request=say("Hi")).status_code == 200
