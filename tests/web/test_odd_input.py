"""Input that is rare, and once did harm."""

import unicodedata

import pytest

from tableside.core import text
from tableside.lab import simulate
from tests.support.server import tableside
from tests.web.visitors import Browser, say, words

HUGE = "0x" + "f" * 5000


def test_a_long_run_of_accents_is_normalised_in_short_stretches(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, part: lengths.append(len(part)) or normalize(form, part),
    )
    typed = "a" + "\u0301" * 15000 + "\u0316" * 15000
    assert text.tidy(typed)[0] == text.fold(typed)[0] == "á"
    assert max(lengths) < 300


@pytest.mark.parametrize(
    "line",
    [f"format={HUGE}", f"kind={HUGE}", f"traits=[{{category={HUGE}}}]", f"raises=[{HUGE}]"],
    ids=lambda line: line[:9],
)
def test_a_huge_number_in_a_file_is_a_fault_like_any_other(server, line):
    refused = server.table("deeds", bots=1).post(
        request={"type": "bring_file", "text": f'game="deeds"\n{line}'}
    )
    assert (refused.status_code, "a huge number" in refused.json()["reason"]) == (400, True)


def test_ids_that_differ_only_in_spacing_are_different_ids(server):
    ann = server.table("deeds")
    first, second = (ann.post(id=typed, request=say("Hello")).json() for typed in ("a b", "a  b"))
    assert second["version"] == first["version"] + 1


def test_narration_with_no_move_is_refused_not_dropped(server):
    assert (
        "Narration goes with a move"
        in server.table("deeds").post(request=say("Hi"), narration="Lost?").json()["reason"]
    )


def test_opening_someone_elses_private_link_asks_first(server):
    ann = server.table("deeds")
    browser, bo = Browser(server, ann), ann.invite("Bo")
    assert "This is Bo's private link" in words(browser.get(bo.url))
    assert browser.cookies[f"seat_{ann.id}"] == ann.token
    browser.get(f"{bo.url}?swap=yes")
    assert browser.cookies[f"seat_{ann.id}"] == bo.token


def test_a_program_can_renew_the_invitation_and_correct_a_number(server):
    gina = server.table("bastard", "Gina")
    gina.request("renew_invitation")
    gina.welcome |= server.http.get(f"{gina.path}/invitation", headers=gina.headers).json()
    gina.invite("Ann")
    dial = server.http.get(f"{gina.path}/dials", headers=gina.headers).json()[0]
    gina.request("correct", key=dial["key"], value=2)
    assert gina.view()["view"]["board"]["threat"] == 2


def test_a_simulation_with_a_deadline_keeps_its_runs_so_far():
    assert simulate("deeds", runs=10**6, seconds=1e-9).figures["runs"] == 1


@pytest.mark.parametrize(
    "arguments", [("character", "new", "deeds", "--seed", "\udcff"), ("--version",)]
)
def test_odd_arguments_work(arguments):
    assert tableside(*arguments).returncode == 0
