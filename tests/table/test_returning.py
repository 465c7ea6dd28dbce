"""Requests to get back in are bounded, and lapse."""

import pytest

from tableside.kit.refusal import Refusal
from tableside.table.compose import FEATURES
from tableside.table.core import clock
from tableside.table.features.archives import importing
from tableside.table.features.proof.keys import MOST_KEYS
from tableside.table.features.returning.feature import (
    LIFE,
    MOST_AN_HOUR,
    MOST_WAITING,
    ask,
)
from tableside.table.features.returning.knocks import Knocks
from tests.support.archives import packed
from tests.support.sitting import log_of
from tests.table.evening import with_heroes


def knock(sitting, key):
    return sitting.land(ask(sitting.table, sitting.table.invitation, 2, key)).seq


def test_only_so_many_wait_and_each_has_words_of_its_own():
    sitting = with_heroes()
    for number in range(MOST_WAITING):
        knock(sitting, f"key {number}")
    assert len({each.word for each in sitting.view("Gina").returning}) == MOST_WAITING
    with pytest.raises(Refusal, match="which is the limit"):
        knock(sitting, "one more")
    sitting.request("Gina", "renew_invitation")
    assert not sitting.view("Gina").returning


def test_only_so_many_are_made_in_an_hour_and_the_oldest_keys_give_way():
    sitting = with_heroes()
    for number in range(MOST_AN_HOUR):
        sitting.request("Gina", "answer_return", id=knock(sitting, str(number)), let_in=True)
    with pytest.raises(Refusal, match="an hour"):
        knock(sitting, "one more")
    kept = [key.hash for key in sitting.table.keys if key.standing == "vouched"]
    assert kept == [str(number) for number in range(MOST_AN_HOUR)][-MOST_KEYS:]


def test_a_request_lapses_after_a_day(monkeypatch):
    sitting = with_heroes()
    number, later = knock(sitting, "key"), clock.now() + LIFE
    monkeypatch.setattr("tableside.table.features.returning.feature.now", lambda: later)
    assert not sitting.view("Gina").returning
    with pytest.raises(Refusal, match="lapsed"):
        sitting.request("Gina", "answer_return", id=number, let_in=True)


def test_removing_a_person_ends_requests_in_their_name():
    sitting = with_heroes()
    number = knock(sitting, "key")
    sitting.request("Gina", "remove", person=2)
    with pytest.raises(Refusal, match="has been answered"):
        sitting.request("Gina", "answer_return", id=number, let_in=True)


def test_an_imported_table_has_no_requests_and_one_key_each():
    sitting = with_heroes()
    sitting.request("Gina", "answer_return", id=knock(sitting, "first"), let_in=True)
    knock(sitting, "second")
    log = log_of(sitting.table, sitting.entries)
    table = importing.unpack(packed(log), FEATURES).table
    assert (Knocks.of(table).recent, len(table.keys)) == ((), 3)
