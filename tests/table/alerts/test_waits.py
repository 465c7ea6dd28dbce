"""One alert for each wait, however it came."""

import pytest

from tableside.kit.refusal import Refusal
from tableside.table.core.requests import Message
from tableside.table.features.consent.feature import proposals
from tableside.table.features.proof import proving
from tableside.table.features.returning.feature import AnswerReturn, ask
from tests.table.alerts.club import WEBHOOK, at_a_club

DAY = 24 * 60 * 60


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "tables.db")


async def in_round_one(club):
    """Ann is the GM, and Bo has been told to play a card."""
    await club.found("deeds", "Bo", "Cy")
    for name in ("Bo", "Cy", "Ann", "Ann"):
        await club.move(name)
    await club.subscribe("Bo")
    await club.wait()
    assert club.told("Bo") == ["Your move, Bo: play a card."]


@at_a_club
async def test_a_wait_has_one_alert_and_one_reminder_whatever_others_do(club):
    await in_round_one(club)
    await club.move("Cy")
    await club.ask("Ann", "say", text="Bo?")
    await club.wait(DAY - 60)
    assert len(club.told("Bo")) == 1
    await club.wait(120)
    await club.wait(3 * DAY)
    assert club.told("Bo")[1:] == ["A reminder. Your move, Bo: play a card."]


@at_a_club
async def test_a_turn_that_comes_round_between_two_looks_is_a_new_wait(club):
    await in_round_one(club)
    for name in ("Bo", "Cy", "Ann"):
        await club.move(name)
    await club.wait()
    assert club.told("Bo") == ["Your move, Bo: play a card."] * 2


@at_a_club
async def test_a_resume_a_request_a_take_back_and_a_handed_seat_each_alert(club):
    await in_round_one(club)
    await club.ask("Ann", "pause")
    await club.wait(2 * DAY)
    await club.ask("Ann", "resume")
    await club.wait()
    await club.move("Cy")
    await club.move("Bo")
    await club.ask("Cy", "take_back")
    await club.wait()
    for name in ("Ann", "Bo"):
        await club.ask(name, "answer", proposal=proposals(club.table)[0].id, agree=True)
    await club.wait()
    await club.move("Bo")
    await club.wait()
    await club.ask("Cy", "hand_seat", number=2, to=2)
    await club.wait()
    assert [text[:9] for text in club.told("Bo")] == [
        "Your move", "Your move", "Cy asks t", "Your move", "Your move",
    ]  # fmt: skip


@at_a_club
async def test_someone_who_sets_up_alerts_later_hears_of_the_wait_too(club):
    await in_round_one(club)
    await club.subscribe("Cy")
    await club.wait()
    assert (len(club.told("Bo")), len(club.told("Cy"))) == (1, 1)


@at_a_club
async def test_a_page_in_view_on_any_server_holds_the_alert_until_it_hides(club):
    club.start()
    elsewhere = club.servers[1][1].presence
    await club.found("deeds", "Bo")
    await club.subscribe("Bo")
    elsewhere.say(club.id, 2, "phone", visible=True)
    club.alerts.presence.say(club.id, 2, "desk", visible=False)
    await club.wait(0)
    await club.wait(10)
    assert club.told("Bo") == []
    elsewhere.say(club.id, 2, "phone", visible=False)
    await club.wait(0)
    await club.wait(6)
    assert len(club.told("Bo")) == 1


@at_a_club
async def test_a_socket_is_in_view_until_its_page_says_otherwise_to_any_server(club):
    club.start()
    await club.found("deeds", "Bo")
    await club.subscribe("Bo")
    with club.alerts.presence.connected(club.id, 2):
        await club.wait(0)
        await club.wait(3)
        assert club.told("Bo") == []
        club.servers[1][1].presence.say(club.id, 2, "", visible=False)
        await club.wait(6)
        await club.wait(6)
        assert len(club.told("Bo")) == 1


@at_a_club
async def test_the_hosts_webhook_hears_turns_and_the_scenes_result(club):
    await club.found("deeds", "Bo", "Cy", title="@everyone *look*")
    for type, fields in [("set_table_alert", {"url": ""}), ("remove_alert", {"alert": "table"})]:
        with pytest.raises(Refusal, match="Only the host"):
            await club.ask("Bo", type, **fields)
    await club.ask("Ann", "set_table_alert", url=club.service.url + WEBHOOK)
    await club.wait()
    while not any(line.result for told in club.table.story for line in told.lines):
        seat = club.table.game.waiting_on(club.table.state)[0].seat
        await club.move(["Ann", "Bo", "Cy"][seat])
    await club.wait()
    turn, result, _ = club.service.texts(WEBHOOK)
    assert turn.startswith("**@\u200beveryone \\*look\\***\nWaiting for Bo and Cy to make a hero")
    assert "Progress against a goal of" in result


@at_a_club
async def test_alerts_go_with_their_person_and_with_their_table(club):
    await in_round_one(club)
    await club.subscribe("Cy")
    await club.ask("Ann", "remove", person=2)
    await club.wait()
    assert await club.sql("SELECT person FROM alerts") == [(3,)]
    await club.lobby.delete(club.id)
    for name in ("alerts", "outbox", "alert_watches", "alert_requests", "sightings"):
        assert await club.sql(f"SELECT * FROM {name}") == []


@at_a_club
async def test_after_a_new_link_the_old_address_hears_nothing_until_its_person_proves(club):
    await in_round_one(club)
    club.tokens["Bo"] = (await club.ask("Ann", "new_link", person=2)).token
    for name in ("Bo", "Cy", "Ann"):
        await club.move(name)
    await club.wait(2 * DAY)
    assert len(club.told("Bo")) == 1
    with pytest.raises(Refusal, match="prove that it is you"):
        await club.ask("Bo", "remove_alert")
    await club.lobby.rooms[club.id].commit("back", lambda table, _: proving.proved(table, 2))
    await club.wait()
    assert club.told("Bo") == ["Your move, Bo: play a card."] * 2


@at_a_club
async def test_a_person_is_alerted_when_another_browser_is_let_in_as_them(club):
    await in_round_one(club)
    room = club.lobby.rooms[club.id]
    asked = await room.commit("knock", lambda t, _: ask(t, t.invitation, 2, "key"))
    await room.send(club.tokens["Ann"], Message("1", request=AnswerReturn(asked.version, True)))
    await club.wait()
    assert "has been let in as you" in club.told("Bo")[-1]
