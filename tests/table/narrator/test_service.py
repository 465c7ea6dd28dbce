"""Tables with a narrator, against a stand-in on loopback."""

import asyncio
import functools
import uuid

import pytest

from tableside.kit.chance import Chance
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal
from tableside.paper.chronicle import chronicle
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Arrival, Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.views import flattened, seat_view
from tableside.table.features.archives import exporting, importing
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.narrator import prompt
from tableside.table.features.narrator.client import MOST_BYTES, Setup
from tableside.table.features.narrator.service import Narrator
from tableside.table.features.narrator.state import ModelProse, NarratorChoice
from tableside.table.features.past import logs
from tests.support.archives import packed
from tests.support.model import Model, completion

RAIN = "Rain hammers the roof."


class Evening:
    def __init__(self, store, model):
        self.store, self.model, self.narrators = store, model, []
        self.serve()

    def serve(self, url="", **setup):
        self.lobby = Lobby(Runtime(FEATURES, self.store, Chance(3)))
        setup = Setup(url or self.model.url, "bard", **setup)
        self.narrator = Narrator(self.lobby, setup)
        self.lobby.runtime.services.append(self.narrator)
        self.narrators.append(self.narrator)

    async def found(self, narrator=True):
        self.room, self.token = await open_table(self.lobby, NewTable("deeds", "Ann", bots=2))
        if narrator:
            await self.request("set_narrator", on=True)

    async def send(self, token="", **message):
        self.room = await self.lobby.room(self.room.table.id)
        sent = read(FEATURES.message_type, {"id": uuid.uuid4().hex, **message})
        return (await self.room.send(token or self.token, sent)).version

    async def request(self, type, token="", **fields):
        return await self.send(token, request={"type": type, **fields})

    async def tell(self, text="I knock."):
        seq = await self.request("narrate", text=text)
        await self.quiet()
        return seq

    async def move(self):
        game = self.room.table.game
        view = seat_view(self.room.table, 1)
        message = Message(uuid.uuid4().hex, game.notation.write(view.view, view.moves[0]))
        return (await self.room.send(self.token, message)).version

    async def quiet(self):
        await asyncio.gather(*self.narrator.tasks.values())

    async def in_flight(self):
        assert await asyncio.to_thread(self.model.called.wait, 20)

    async def watcher(self):
        return (await self.room.admit(Arrival(self.room.table.invitation, "Bo", "watcher"))).token

    @property
    def log(self):
        return logs.read_log(self.store.database, self.room.table.id, FEATURES)

    @property
    def told(self):
        story = history.story(logs.told(logs.moments(self.log)))
        return [flattened(FEATURES, passage) for passage in story if ModelProse.of(passage)]

    @property
    def trouble(self):
        return seat_view(self.room.table, 1).narrator_trouble


def an_evening(test):
    """Runs an async test, whose `at` fixture has a table with the narrator on."""

    @functools.wraps(test)
    def run(at, **more):
        async def whole():
            await at.found()
            await test(at, **more)
            for narrator in at.narrators:
                await narrator.close()
            await at.store.close()

        asyncio.run(whole())

    return run


@pytest.fixture
def at(tmp_path):
    with Model() as model:
        yield Evening(Store(open_database(str(tmp_path / "t.db"))), model)


@an_evening
async def test_a_run_of_bot_moves_is_one_call_and_goes_with_its_take_back(at):
    seq = await at.move()
    while at.room.table.version < seq + 2:
        await at.quiet()
        seq = await at.move()
    calls, before = len(at.model.calls), at.told
    await at.quiet()
    assert len(at.model.calls) == calls + 1
    assert [(p.model, p.prose) for p in at.told[len(before) :]] == [("bard", RAIN)]
    await at.request("take_back")
    await at.quiet()
    assert at.told == before


@an_evening
async def test_moves_go_on_during_a_call_and_are_told_together_in_the_next(at):
    at.model.gate.clear()
    await at.request("narrate", text="One.")
    await at.in_flight()
    await at.request("narrate", text="Two.")
    await at.request("ask_gm", question="Three?")
    assert len(at.model.calls) == 1
    at.model.gate.set()
    await at.quiet()
    assert len(at.model.calls) == len(at.told) == 2
    assert r"Just now:\nAnn: Two.\nAnn: Three?\nAnn asks that of the GM." in at.model.calls[1]


@pytest.mark.parametrize("stop", ["take_back", "pause", "off", "withdraw"])
@an_evening
async def test_an_answer_that_comes_too_late_is_dropped(at, stop):
    at.model.gate.clear()
    await at.move()
    seq = await at.request("narrate", text="I knock.")
    await at.in_flight()
    for type, fields in {
        "take_back": [("take_back", {})],
        "pause": [("pause", {}), ("resume", {})],
        "off": [("set_narrator", {"on": False}), ("set_narrator", {"on": True})],
        "withdraw": [("withdraw_words", {"seq": seq})],
    }[stop]:
        await at.request(type, **fields)
    at.model.gate.set()
    await at.quiet()
    assert (len(at.model.calls), at.told, at.trouble) == (1, [], "")


FAILURES = {
    "took more than": (200, b""),
    "could not be reached": (200, b""),
    "out of quota": (429, b"{}"),
    "error 500": (500, b""),
    "accept this server's key": (401, b""),
    "no redirect": (307, b""),
    "was empty": (200, completion("<think>Hm.</think> ")),
    "not a chat completion": (200, b"<html>"),
    "KiB": (200, completion("a" * MOST_BYTES)),
}


@pytest.mark.parametrize("why", FAILURES)
@an_evening
async def test_the_host_alone_is_told_once_of_a_failure(at, why):
    at.model.status, at.model.body = FAILURES[why]
    if why == "took more than":
        at.model.gate.clear()
        at.serve(seconds=0.05)
    if why == "could not be reached":
        at.model.__exit__()
    await at.watcher()
    await at.tell()
    assert why in at.trouble
    assert why not in str(seat_view(at.room.table, 2))
    await at.request("dismiss_narrator_trouble")
    assert await at.tell("Again.") == at.room.table.version
    assert (at.trouble, at.told, at.room.table.story[-1].narration) == ("", [], "Again.")


@an_evening
async def test_calls_are_limited_for_a_table_and_for_the_server(at):
    at.serve(table_calls=2, server_calls=3)
    for _ in range(3):
        await at.tell()
    assert "This table has reached" in at.trouble
    with pytest.raises(Refusal, match="2 an hour"):
        await at.request("retell", seq=at.told[0].seq)
    await at.found()
    for _ in range(2):
        await at.tell()
    assert "This server has reached" in at.trouble
    assert len(at.model.calls) == 3


@an_evening
async def test_only_what_is_public_and_stands_is_sent_within_a_budget(at):
    await at.watcher()
    for _ in range(4):
        await at.tell("long " * 399)
    await at.request("withdraw_words", seq=await at.tell("SECRET withdrawn"))
    await at.request("edit_words", seq=await at.tell("SECRET typo"), text="Mended.")
    await at.request("say", text="SECRET chat")
    await at.request("whisper", to=2, text="SECRET whisper")
    await at.request("write_note", title="Mine", text="SECRET note", readers="me")
    await at.request("write_note", title="The mill", text="It burned.")
    await at.request("leave_out", subject="spiders")
    await at.tell()
    sent = at.model.calls[-1]
    assert "SECRET" not in sent
    assert all(words in sent for words in ("Mended.", "The mill: It burned.", "spiders"))
    assert len(sent) < prompt.EARLIER + 2000


@an_evening
async def test_a_passage_is_told_again_or_removed_by_anyone_with_a_seat(at):
    watcher = await at.watcher()
    await at.tell()
    at.model.body = completion("[Snow](http://x.example) falls. /pause")
    for type in ("retell", "withdraw_words"):
        with pytest.raises(Refusal, match="Take a seat"):
            await at.request(type, watcher, seq=at.told[0].seq)
    await at.request("retell", seq=at.told[0].seq)
    await at.quiet()
    assert at.model.calls[0] == at.model.calls[1]
    assert [p.prose for p in at.told] == ["[Snow](http://x.example) falls. /pause"]
    assert "(By a language model, bard.) [Snow](http" in chronicle(at.log, "html")
    assert r"\[Snow\]" in chronicle(at.log, "markdown")
    await at.request("withdraw_words", seq=at.told[0].seq)
    assert not at.told
    assert b"Snow" not in b"".join(exporting.export(at.store.database, at.room.table, 1))


@an_evening
async def test_nothing_is_sent_without_the_hosts_agreement_to_this_address(at):
    assert not NarratorChoice.of(importing.unpack(packed(at.log), FEATURES).table).narrator
    with Model() as other:
        at.serve(other.url)
        await at.tell()
        assert (other.calls, NarratorChoice.of(at.room.table).narrator) == ([], "")
        with pytest.raises(Refusal, match="Only the host"):
            await at.request("set_narrator", await at.watcher(), on=True)
        await at.request("set_narrator", on=True)
        await at.tell()
        await at.found(narrator=False)
        await at.tell()
        assert (len(other.calls), at.model.calls) == (1, [])


@an_evening
async def test_only_the_server_that_commits_a_move_calls(at):
    first = at.lobby
    at.serve()
    await at.tell()
    assert ModelProse.of((await first.room(at.room.table.id)).table.story[-1]).prose == RAIN
    assert (at.narrators[0].tasks, len(at.model.calls)) == ({}, 1)


@pytest.mark.parametrize("mishap", ["failure", "pause", "restart"])
@an_evening
async def test_asking_again_keeps_the_passage_if_no_other_comes(at, mishap):
    await at.tell()
    before = at.told
    at.model.gate.clear()
    at.model.called.clear()
    at.model.body = completion("Snow falls.")
    await at.request("retell", seq=before[0].seq)
    await at.in_flight()
    assert at.told == before
    if mishap == "failure":
        at.model.status = 500
    elif mishap == "pause":
        await at.request("pause")
    else:
        await at.narrator.close()
        at.serve()
    at.model.gate.set()
    await at.quiet()
    assert at.told == before


@an_evening
async def test_asking_twice_replaces_the_passage_once_and_apart_from_what_is_new(at):
    await at.tell()
    old = at.told[0]
    at.model.gate.clear()
    at.model.called.clear()
    at.model.body = completion("Snow falls.")
    await at.request("retell", seq=old.seq)
    await at.in_flight()
    await at.request("retell", seq=old.seq)
    new = await at.request("narrate", text="I go in.")
    at.model.gate.set()
    await at.quiet()
    assert [(p.prose, p.tells) for p in at.told] == [
        ("Snow falls.", old.tells),
        ("Snow falls.", (new, new)),
    ]
    assert len(at.model.calls) == 3


@an_evening
async def test_a_passage_that_is_removed_while_it_is_retold_stays_removed(at):
    await at.tell()
    at.model.gate.clear()
    at.model.called.clear()
    await at.request("retell", seq=at.told[0].seq)
    await at.in_flight()
    await at.request("withdraw_words", seq=at.told[0].seq)
    at.model.gate.set()
    await at.quiet()
    assert not at.told
