"""The outbox, on SQLite and PostgreSQL."""

import time
from contextlib import closing

import pytest

from tableside.kit.refusal import Refusal
from tableside.store import outbox
from tableside.store.alerts import server_key
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tests.store.conftest import location, postgres  # noqa: F401
from tests.table.alerts.club import at_a_club


async def waiting_for_bo(club, *answers):
    club.service.answers += answers
    await club.found("deeds", "Bo")
    await club.subscribe("Bo")
    await club.wait()


@at_a_club
async def test_two_servers_and_a_restart_send_once(club):
    club.start()
    await waiting_for_bo(club)
    await club.stop()
    club.start()
    await club.wait(60)
    assert club.told("Bo") == ["Your move, Bo: make a hero."]
    assert club.service.posts[0].headers["Click"] == f"http://club/t/{club.id}"


@at_a_club
async def test_retry_after_is_honoured_across_a_restart_and_by_tests(club):
    await waiting_for_bo(club, (429, {"Retry-After": "100"}))
    await club.stop()
    club.start()
    await club.wait(90)
    with pytest.raises(Refusal, match="asked us to wait"):
        await club.ask("Bo", "test_alert")
    assert len(club.told("Bo")) == 1
    await club.wait(15)
    await club.wait(1000)
    assert len(club.told("Bo")) == 2


@at_a_club
async def test_a_dead_servers_claim_runs_out(club):
    await waiting_for_bo(club, (503, {}))
    [(alert_id,)], store = await club.sql("SELECT id FROM alerts"), club.lobby.store
    now = time.time() + 10
    assert await store.call(outbox.claim, store.database, alert_id, now, now + 12)
    await club.wait(10)
    assert len(club.told("Bo")) == 1
    await club.wait(10)
    assert len(club.told("Bo")) == 2


@at_a_club
async def test_an_alert_is_not_tried_again_once_its_wait_is_over(club):
    await waiting_for_bo(club, (503, {}))
    await club.move("Bo")
    await club.wait(60)
    assert len(club.told("Bo")) == 1


@at_a_club
async def test_a_gone_address_is_left_alone_and_its_owner_is_told(club):
    await waiting_for_bo(club, (410, {}))
    await club.wait(2 * 24 * 60 * 60)
    assert len(club.told("Bo")) == 1
    [listed] = await club.alerts.listed(club.table, 2)
    assert "no longer knows" in listed.trouble


@at_a_club
async def test_a_test_says_how_it_went_and_follows_no_redirect(club):
    await waiting_for_bo(club, (200, {}), (307, {"Location": f"{club.service.url}/elsewhere"}))
    with pytest.raises(Refusal, match="no redirect"):
        await club.ask("Bo", "test_alert")
    for _ in range(2):
        assert (await club.ask("Bo", "test_alert", id="same")).outcome.startswith("Sent.")
    assert [post.path for post in club.service.posts] == ["/Bo"] * 3


def test_a_backup_carries_alerts_and_keys(location, tmp_path):  # noqa: F811
    at_a_club(lambda club: waiting_for_bo(club, (503, {})))(location)
    with closing(open_database(location)) as old, closing(open_database(f"{tmp_path}/b")) as new:
        assert server_key(old, "push", lambda: b"first") == b"first"
        copy(old, new)
        assert server_key(new, "push", lambda: b"second") == b"first"
        for name in ("alerts", "outbox", "alert_watches"):
            assert new.run(f"SELECT * FROM {name}") == old.run(f"SELECT * FROM {name}") != []
