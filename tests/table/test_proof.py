"""Say-so gives back a seat. Only proof, or the full wait, opens what is private."""

import pytest

from tableside.kit import Refusal
from tableside.kit.reading import read
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, tokens
from tableside.table.core.requests import Message
from tableside.table.core.views import seat_view
from tableside.table.features.consent.feature import proposals
from tableside.table.features.hosting.feature import COVER_WAIT
from tableside.table.features.proof import passwords, proving
from tableside.table.features.proof.feature import NewLink
from tableside.table.features.proof.keys import MOST_KEYS
from tableside.table.features.proof.passwords import Passwords
from tableside.table.features.proof.proving import FULL_WAIT
from tableside.table.features.returning.feature import ask
from tests.support.clock import clock  # noqa: F401
from tests.table.evening import seat, with_heroes


def send(sitting, token, type, **fields):
    message = read(FEATURES.message_type, {"id": "x", "request": {"type": type, **fields}})
    key = tokens.live_key(sitting.table, tokens.hashed(token))
    draft = deciding.decide(
        tokens.seen_with(sitting.table, key), key.person, message, sitting.chance
    )
    sitting.land(draft)
    return draft.token


def view(sitting, token):
    key = tokens.live_key(sitting.table, tokens.hashed(token))
    return seat_view(tokens.seen_with(sitting.table, key), key.person)


def own_link(sitting, name):
    message = Message("x", request=NewLink(person := sitting.person(name)))
    sitting.land(draft := deciding.decide(sitting.table, person, message, sitting.chance))
    return draft.token


def let_in(sitting, name, by):
    token, table = tokens.new_token(), sitting.table
    knock = ask(table, table.invitation, sitting.person(name), tokens.hashed(token))
    send(sitting, by, "answer_return", id=sitting.land(knock).seq, let_in=True)
    return token


def after_waiting(sitting, token):
    sitting.land(draft := proving.after_waiting(sitting.table, tokens.hashed(token)))
    return draft.token


def whispers(sitting, token):
    return [passage.chat for passage in view(sitting, token).story if passage.to]


@pytest.fixture
def table(clock):  # noqa: F811
    sitting = with_heroes()
    links = [own_link(sitting, name) for name in ("Gina", "Ann", "Bo")]
    sitting.request("Ann", "whisper", to="Bo", text="Gina is bluffing")
    return sitting, *links


def test_a_whisperer_is_told_when_the_words_are_locked_away(table):
    sitting, gina, ann, _ = table
    assert not view(sitting, ann).story[-1].lines
    let_in(sitting, "Bo", by=gina)
    sitting.request("Ann", "whisper", to="Bo", text="Is that you?")
    assert "Bo's new browser hides this" in view(sitting, ann).story[-1].lines[0].text
    assert "hides this" not in repr(view(sitting, gina).story)


@pytest.mark.parametrize(
    "request_",
    [
        {"type": "new_link", "person": 1},
        {"type": "new_link", "person": 3},
        {"type": "remove", "person": 3},
        {"type": "pass_hosting", "person": 2},
        {"type": "renew_invitation"},
        {"type": "add_bot"},
        {"type": "stand"},
        {"type": "hand_seat", "number": 2, "to": 2},
        {"type": "set_password", "password": "mine now"},
        {"type": "whisper", "to": "Bo", "text": "Trust me"},
    ],
    ids=str,
)
def test_a_guest_who_lets_herself_in_as_the_host_gains_only_the_seat(table, request_):
    sitting, _, ann, _ = table
    forged = let_in(sitting, "Gina", by=ann)
    assert (view(sitting, forged).seat, view(sitting, forged).proven) == (0, False)
    send(sitting, forged, "say", text="Play goes on")
    with pytest.raises(Refusal, match="first prove that it is you"):
        send(sitting, forged, **request_)


def test_a_host_who_is_only_vouched_for_lets_no_guest_in(table):
    sitting, _, ann, _ = table
    forged = let_in(sitting, "Gina", by=ann)
    with pytest.raises(Refusal, match="Only the host"):
        let_in(sitting, "Bo", by=forged)


def test_the_host_reads_no_whisper_by_approving_or_by_a_new_link(table):
    sitting, gina, _, bo = table
    approved = let_in(sitting, "Bo", by=gina)
    assert whispers(sitting, bo) == ["Gina is bluffing"]
    assert whispers(sitting, approved) == whispers(sitting, let_in(sitting, "Bo", approved)) == []
    issued = send(sitting, gina, "new_link", person=3)
    sitting.request("Ann", "whisper", to="Bo", text="Sent since")
    assert whispers(sitting, issued) == []


def test_a_person_s_own_approval_is_proof(table):
    sitting, _, _, bo = table
    assert whispers(sitting, let_in(sitting, "Bo", by=bo)) == ["Gina is bluffing"]


def test_after_the_full_wait_everything_is_back_under_a_link_that_the_host_never_saw(table, clock):  # noqa: F811
    sitting, gina, _, bo = table
    issued = send(sitting, gina, "new_link", person=3)
    clock.now += FULL_WAIT - 1
    with pytest.raises(Refusal, match="wait is not over"):
        after_waiting(sitting, issued)
    clock.now += 1
    assert whispers(sitting, issued) == []
    assert whispers(sitting, after_waiting(sitting, issued)) == ["Gina is bluffing"]
    for dead in (bo, issued):
        assert not tokens.key_with(sitting.table, tokens.hashed(dead))


def test_another_browser_is_told_and_can_shut_it_out(table):
    sitting, gina, ann, bo = table
    approved = let_in(sitting, "Bo", by=gina)
    (told,) = view(sitting, bo).let_in
    assert not view(sitting, ann).let_in and not view(sitting, approved).let_in
    with pytest.raises(Refusal):
        send(sitting, gina, "shut_out", id=told.id)
    send(sitting, bo, "shut_out", id=told.id)
    with pytest.raises(tokens.Stranger):
        view(sitting, approved)


def test_a_cancelled_link_refuses_this_new_link_and_every_later_one(table, clock):  # noqa: F811
    sitting, gina, _, bo = table
    send(sitting, gina, "new_link", person=3)
    second = send(sitting, gina, "new_link", person=3)
    sitting.land(proving.refuse_wait(sitting.table, tokens.hashed(bo)))
    clock.now += FULL_WAIT
    with pytest.raises(Refusal, match="wait is not over"):
        after_waiting(sitting, second)
    third = send(sitting, gina, "new_link", person=3)
    clock.now += FULL_WAIT
    with pytest.raises(Refusal, match="wait is not over"):
        after_waiting(sitting, third)


def test_approvals_never_push_out_a_person_s_own_link(table, clock):  # noqa: F811
    sitting, gina, _, bo = table
    for _ in range(MOST_KEYS + 2):
        clock.now += 3600
        let_in(sitting, "Bo", by=gina)
    assert view(sitting, bo).proven and len(view(sitting, bo).let_in) == MOST_KEYS


def test_nobody_votes_on_hosting_and_play_need_not_wait_for_it(table, clock):  # noqa: F811
    sitting, *_ = table
    sitting.join("Ann again")
    asked = sitting.request("Ann", "claim_hosting").seq
    with pytest.raises(Refusal, match="Only the host, Gina, answers"):
        sitting.request("Ann again", "answer", proposal=asked, agree=True)
    with pytest.raises(Refusal, match="give the host ten minutes"):
        sitting.request("Ann", "cover_host", number=0)
    clock.now += COVER_WAIT
    with pytest.raises(Refusal, match="Only the host"):
        sitting.request("Ann", "hand_seat", number=0, to=2)
    sitting.request("Ann", "cover_host", number=0)
    assert seat(sitting, 0) == ("Gina", "")
    clock.now += FULL_WAIT - COVER_WAIT - 1
    with pytest.raises(Refusal, match="1 hour left"):
        sitting.request("Ann", "claim_hosting")
    clock.now += 1
    sitting.request("Ann", "claim_hosting")
    assert sitting.table.roster.host == 2


@pytest.mark.parametrize("request_", [{"type": "pause"}, {"type": "leave_out", "subject": "Rats"}])
def test_a_safety_tool_ends_a_takeover_without_telling_who_used_it(clock, request_):  # noqa: F811
    stored = []
    for name in ("Gina", "Bo"):
        sitting = with_heroes()
        sitting.request("Ann", "claim_hosting")
        stored.append(sitting.send(name, request=request_))
        assert not proposals(sitting.table)
    assert stored[0] == stored[1]


def test_a_password_is_offered_once_to_each_who_has_something_private(table):
    sitting, gina, ann, bo = table
    send(sitting, ann, "whisper", to="Bo", text="Psst")
    assert Passwords.of(sitting.table).offers == {2: True, 3: True}
    send(sitting, ann, "decline_password")
    send(sitting, bo, "set_password", password="Amber otter’s lamp")
    send(sitting, ann, "whisper", to="Bo", text="Again")
    assert Passwords.of(sitting.table).offers == {2: False, 3: False}
    assert passwords.is_password(sitting.table, 3, " Amber otter's  lamp")
    assert not passwords.is_password(sitting.table, 3, "amber otter's lamp")
    assert "otter" not in repr(sitting.entries)
    assert not any("password" in repr(passage) for passage in view(sitting, gina).story)
