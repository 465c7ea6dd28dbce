"""The host's powers, links and invitations, and a host who has gone."""

import time

import pytest

from tableside.kit.reading import read
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, seats, tokens
from tableside.table.core.entries import encode
from tableside.table.core.requests import Arrival
from tableside.table.features.consent.feature import proposals
from tests.support.sitting import Sitting
from tests.table.evening import refused, with_heroes


@pytest.fixture
def wait(monkeypatch):
    """Stops the clock, and gives a way to move it on."""
    clock = [1_000_000]
    monkeypatch.setattr(time, "time", lambda: clock[0])
    return lambda minutes: clock.append(clock.pop() + 60 * minutes)


def host(sitting):
    return sitting.table.roster.name(sitting.table.roster.host)


def admit(sitting, name, invitation):
    arrival = read(Arrival, {"invitation": invitation, "name": name})
    draft = seats.admit(sitting.table, arrival, sitting.chance)
    sitting.land(draft)
    return draft.token


def opens(sitting, token):
    return sitting.table.roster.name(tokens.person_with(sitting.table, tokens.hashed(token)))


@pytest.mark.parametrize(
    ("request_", "fields"),
    [
        ("add_bot", {}),
        ("clear_seat", {"number": 2}),
        ("new_link", {"person": 1}),
        ("renew_invitation", {}),
        ("pass_hosting", {"person": 2}),
    ],
)
def test_a_guest_has_none_of_the_hosts_powers(request_, fields):
    with refused("Only the host, Gina"):
        with_heroes().request("Ann", request_, **fields)


def test_renewing_the_invitation_ends_the_old_one_and_the_shared_screen_but_no_seat():
    sitting = Sitting("deeds")
    old, screen = sitting.table.invitation, tokens.screen_code(sitting.table)
    bo = admit(sitting, "Bo", old)
    sitting.request("Ann", "renew_invitation")
    with refused("has been renewed"):
        admit(sitting, "Cy", old)
    assert tokens.screen_code(sitting.table) != screen
    assert opens(sitting, bo) == "Bo"
    assert opens(sitting, admit(sitting, "Cy", sitting.table.invitation)) == "Cy"


def test_a_new_link_cancels_the_old_in_sight_of_everyone_and_neither_is_stored():
    sitting = Sitting("deeds")
    old = admit(sitting, "Bo", sitting.table.invitation)
    message = read(FEATURES.message_type, {"id": "x", "request": {"type": "new_link", "person": 2}})
    draft = deciding.decide(sitting.table, 1, message, sitting.chance)
    sitting.land(draft)
    assert opens(sitting, draft.token) == "Bo"
    with refused("does not open this table"):
        opens(sitting, old)
    assert sitting.log()[-1].startswith("Ann issues a new private link for Bo.")
    stored = encode(sitting.entries).decode()
    assert old not in stored
    assert draft.token not in stored


def test_a_removed_persons_link_opens_nothing():
    sitting = Sitting("deeds")
    bo = admit(sitting, "Bo", sitting.table.invitation)
    sitting.request("Ann", "remove", person=2)
    with refused("does not open this table"):
        opens(sitting, bo)


def test_the_host_passes_on_hosting_before_leaving():
    sitting = with_heroes()
    with refused("Pass on hosting before you leave"):
        sitting.request("Gina", "remove", person=1)
    with refused("Choose someone else"):
        sitting.request("Gina", "pass_hosting", person=99)
    sitting.request("Gina", "pass_hosting", person=sitting.person("Ann"))
    with refused("Only the host, Ann"):
        sitting.request("Gina", "add_bot")
    sitting.request("Gina", "remove", person=1)
    assert sitting.due() == ["Ann", "Bo"]


def test_a_host_who_agrees_to_a_claim_hands_over_at_once():
    sitting = with_heroes()
    claim = sitting.request("Ann", "claim_hosting")
    sitting.request("Gina", "answer", proposal=claim.seq, agree=True)
    assert (host(sitting), proposals(sitting.table)) == ("Ann", ())


def test_only_the_host_can_turn_a_claim_down(wait):
    sitting = with_heroes()
    claim = sitting.request("Ann", "claim_hosting")
    with refused("Only the host, Gina, answers"):
        sitting.request("Bo", "answer", proposal=claim.seq, agree=False)
    sitting.request("Gina", "answer", proposal=claim.seq, agree=False)
    wait(minutes=9 * 24 * 60)
    sitting.request("Ann", "claim_hosting")
    assert host(sitting) == "Gina"


def test_a_watcher_can_claim_hosting_only_if_no_guest_has_a_seat():
    sitting = with_heroes(1)
    sitting.join("Wes", "watcher")
    with refused("Only someone with a seat"):
        sitting.request("Wes", "claim_hosting")
    sitting.request("Ann", "stand")
    sitting.request("Wes", "claim_hosting")
    assert sitting.log()[-1] == "Wes asks to take over hosting from Gina."


def test_a_host_who_is_here_keeps_the_table():
    sitting = Sitting.of_people("deeds", 1)
    sitting.request("Ann", "claim_hosting")
    with refused("8 days left"):
        sitting.request("Ann", "claim_hosting")
    sitting.request("Gina", "say", text="Still here")
    assert proposals(sitting.table) == ()


def test_hosting_does_not_pass_to_someone_whose_only_link_cannot_use_it():
    sitting = with_heroes()
    sitting.request("Gina", "new_link", person=sitting.person("Ann"))
    with refused("Ann cannot host until they have proved"):
        sitting.request("Gina", "pass_hosting", person=sitting.person("Ann"))
