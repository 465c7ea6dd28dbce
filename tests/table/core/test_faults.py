"""A fault in a game's words, page or bot costs the table nothing else."""

import asyncio

import pytest

from tableside.games import find_game
from tableside.kit import Chance
from tableside.store.database import PAGE
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import faults, telling
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.seats import RetryBot
from tableside.table.core.state import empty_table
from tableside.table.core.telling import STORY_KEPT, follow
from tableside.table.features.advice import hints
from tableside.table.features.chat.feature import Say
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.past import logs
from tableside.web.compose import web_features
from tableside.web.live import drawn
from tableside.web.live.drawn import Drawn
from tableside.web.live.feeds import Feed
from tableside.web.live.screens import Screen
from tableside.web.live.sockets import Writer
from tests.support.sitting import Sitting, log_of
from tests.table.evening import hand, in_round_one, refused

DEEDS = find_game("deeds")
UNTOLD = "Something happened here that could not be put into words."


@pytest.fixture(autouse=True)
def nothing_remembered():
    faults._logged.clear()


def broken(*_):
    raise KeyError("a slip")


def page(sitting, name):
    return Screen(Drawn(DEEDS, web_features()), sitting.person(name)).page(sitting.table)["page"]


def with_a_lobby(tmp_path, scene):
    async def run():
        store = Store(open_database(str(tmp_path / "tables.db")))
        try:
            await scene(Lobby(Runtime(FEATURES, store, Chance(0))))
        finally:
            await store.close()

    asyncio.run(run())


def test_a_table_whose_words_fail_is_played_taken_back_and_loaded(monkeypatch, caplog):
    sitting = in_round_one()
    monkeypatch.setattr(type(DEEDS), "tell", broken)
    sitting.move("Ann", narration="I leap.")
    assert (sitting.table.story[-1].narration, sitting.log()[-1]) == ("I leap.", UNTOLD)
    sitting.request("Ann", "take_back")
    assert f"Ann takes back “{UNTOLD.rstrip('.')}”." in sitting.log()
    sitting.play(30)
    *_, loaded = logs.moments(log_of(sitting.table, sitting.entries))
    assert loaded.state == sitting.table.state
    assert len(caplog.messages) == len(set(caplog.messages)) > 0
    monkeypatch.undo()
    mended = follow(empty_table(loaded.id, DEEDS, FEATURES), sitting.entries)
    assert UNTOLD not in str(mended.story)


def test_loading_tells_only_what_the_story_keeps(tmp_path, monkeypatch):
    told, passage = [], telling.passage

    async def scene(lobby):
        room, token = await open_table(lobby, NewTable("deeds", "Ann"))
        for number in range(3 * STORY_KEPT):
            await room.send(token, Message(str(number), request=Say("Hello")))
        lobby.rooms.clear()
        await lobby.store.call(lobby.store.database.run, "DELETE FROM snapshots")
        monkeypatch.setattr(telling, "passage", lambda *of: told.append(of) or passage(*of))
        assert (await lobby.room(room.table.id)).table == room.table

    # The log comes in several pages.
    for module in ("database", "store"):
        monkeypatch.setattr(f"tableside.store.{module}.PAGE", PAGE // 10)
    with_a_lobby(tmp_path, scene)
    assert len(told) == STORY_KEPT


def test_a_panel_that_fails_becomes_a_notice_and_the_rest_lives(monkeypatch, caplog):
    sitting, draw = in_round_one(), drawn.draw
    before = page(sitting, "Ann")
    monkeypatch.setattr(
        drawn, "draw", lambda game, p: broken() if p.template == "hand.html" else draw(game, p)
    )
    after = page(sitting, "Ann")
    assert "could not be drawn" in after["move"]
    assert "could not be drawn" in page(sitting, "Bo")["move"]
    assert after | {"move": ""} == before | {"move": ""}
    assert caplog.messages == [f"{DEEDS.title} could not draw its Hand"]
    hint = hints.hint(sitting.table, sitting.person("Ann"))
    sitting.request("Ann", "say", text=f"/{hint.notation}")
    assert hint.move.card not in hand(sitting, "Ann")


def test_a_page_that_cannot_be_laid_out_keeps_its_story_and_comes_back(monkeypatch):
    sitting = in_round_one()
    screen = Screen(Drawn(DEEDS, web_features()), sitting.person("Ann"))
    first = screen.update(sitting.table)["panels"]
    monkeypatch.setattr(type(DEEDS), "panels", broken)
    monkeypatch.setattr(type(DEEDS), "turn_panels", broken)
    sitting.request("Bo", "say", text="Hello?")
    update = screen.update(sitting.table)
    assert "could not be drawn" in update["panels"]["stakes"]
    assert "Hello?" in update["story"][0]
    monkeypatch.undo()
    assert screen.update(sitting.table)["panels"]["move"] == first["move"]


def test_a_feed_that_cannot_show_the_table_says_so_and_goes_on(tmp_path, caplog):
    frames = asyncio.Queue()

    class Socket:
        async def send(self, event):
            frames.put_nowait(event["text"])

    async def scene(lobby):
        room, token = await open_table(lobby, NewTable("deeds", "Ann"))
        feed = Feed(room, bool, lambda table: "well" if table.version > 2 else broken())
        room.listeners.add(feed.stale.set)
        following = asyncio.create_task(Writer(Socket(), feed).follow())
        for number in "12":
            assert "could not be shown" in await frames.get()
            await room.send(token, Message(number, request=Say("Hello")))
        assert await frames.get() == '{"update":"well"}'
        following.cancel()

    with_a_lobby(tmp_path, scene)
    assert len(caplog.messages) == 1


def test_a_stuck_bot_is_tried_again_only_when_asked_or_the_table_changes(
    tmp_path, monkeypatch, caplog
):
    tries = []
    monkeypatch.setattr(type(DEEDS), "bot", lambda *of: tries.append(of) or broken())

    async def scene(lobby):
        room, token = await open_table(lobby, NewTable("deeds", "Ann", bots=1))
        await lobby.poll()
        await lobby.room(room.table.id)
        assert (len(tries), room.table.stuck) == (1, 2)
        await room.send(token, Message("1", request=Say("Hello?")))
        await room.send(token, Message("2", request=RetryBot()))
        assert (len(tries), room.table.stuck) == (3, 2)
        lobby.rooms.clear()
        room = await lobby.room(room.table.id)
        assert room.table.stuck == 2
        monkeypatch.undo()
        await room.send(token, Message("3", request=RetryBot()))
        assert room.table.stuck is None
        assert room.table.state.board.member(2)

    with_a_lobby(tmp_path, scene)
    assert len([each for each in caplog.messages if "could not move" in each]) == 1


def test_the_host_can_play_a_stuck_bots_seat(monkeypatch):
    monkeypatch.setattr(type(DEEDS), "bot", broken)
    sitting = Sitting("deeds", bots=1)
    notices = page(sitting, "Ann")["seats-notices"]
    assert all(words in notices for words in ("Bot is stuck", "Try again", "Play its seat"))
    sitting.request("Ann", "hand_seat", number=2, to=sitting.person("Ann"))
    assert "stuck" not in page(sitting, "Ann")["seats-notices"]
    with refused("No bot is stuck."):
        sitting.request("Ann", "retry_bot")
