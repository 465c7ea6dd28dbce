"""What 82d8b85 stored opens whole, reads as it did, and plays on."""

import json
import lzma
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from tableside.kit.packs import packs_of
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, history, tokens
from tableside.table.core.state import plot_of
from tableside.table.core.views import seat_view
from tableside.table.features.advice.hints import hint
from tableside.table.features.archives import importing
from tableside.table.features.deadlines.state import Clocks, TimeRanOut
from tests.format1.internals import as_json, facts, written_again
from tests.format1.release import GAMES, documented, losses, without
from tests.support import clock as clocks
from tests.support.pictures import fetch
from tests.support.server import Client, Server
from tests.support.sitting import Sitting

clock = clocks.clock
KEPT = Path(__file__).parent
RELEASED = json.loads(lzma.decompress((KEPT / "released.json.xz").read_bytes()))
TABLES, FILES = RELEASED["tables"], RELEASED["files"]
ADVENTURES = [name.split("/") for name in FILES if not name.endswith("/pack")]
MOST_MOVES = 600


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "old.db").write_bytes(lzma.decompress((KEPT / "tables.db.xz").read_bytes()))
    return path


@pytest.fixture
def database(path):
    with closing(open_database(str(path))) as opened:
        yield opened


def loaded(database, name):
    return history.mirrored(database, history.load(database, TABLES[name]["id"], FEATURES))


def sitting_at(table):
    sitting = Sitting(table.game_key)
    sitting.table, sitting.entries = table, []
    return sitting


def play_to_an_ending(sitting):
    for _ in range(MOST_MOVES):
        if plot_of(sitting.table.state).ending:
            break
        name = sitting.due()[0]
        sitting.move(name, hint(sitting.table, sitting.person(name)).move, offered_line=True)
        assert sitting.table.stuck is None
    assert plot_of(sitting.table.state).ending
    assert list(sitting.game.breaches(sitting.table.state)) == []


def stored_words(story):
    """What people, bots and the storyteller said. The mechanics' sentences may be reworded."""
    parts = ("seq", "at", "narration", "chat", "to", "handout", "prose", "caption", "changed")
    return [
        {part: passage[part] for part in parts if part in passage}
        | {"fiction": [x["text"] for x in passage.get("lines", ()) if x.get("tone") == "story"]}
        for passage in story
    ]


@pytest.mark.parametrize("name", TABLES)
def test_everyone_sees_what_they_saw_from_the_database_and_from_an_archive(database, clock, name):
    clock.now = RELEASED["now"]
    was, table = TABLES[name], loaded(database, name)
    moved = importing.unpack(was["archive"].encode(), FEATURES).table
    assert moved.state == table.state
    assert losses(facts(table), {part: was[part] for part in ("characters", "dials")}) == []
    for person, then in was["views"].items():
        now = as_json(seat_view(table, int(person)))
        parts = ("version", "seat", "table", "waiting_on", "adventure", "clocks")
        assert losses(now, {part: then[part] for part in parts}) == []
        assert losses(now["view"], documented(then["view"])) == []
        assert stored_words(now["story"]) == stored_words(then["story"])
        assert tokens.person_with(table, tokens.hashed(was["tokens"][person])) == int(person)


@pytest.mark.parametrize("name", TABLES)
def test_every_entry_is_read_and_written_again_with_nothing_lost(database, name):
    """An adventure is judged by playing it, below."""
    for row in database.rows(TABLES[name]["id"]):
        entry = msgspec.json.decode(row.body)
        assert losses(written_again(TABLES[name]["game"], entry), without(entry, "adventure")) == []


@pytest.mark.parametrize(("game", "key"), ADVENTURES)
def test_an_adventure_in_mid_play_goes_on_to_an_ending(database, game, key):
    sitting = sitting_at(loaded(database, key))
    assert plot_of(sitting.table.state).under_way
    play_to_an_ending(sitting)


@pytest.mark.parametrize(("game", "key"), ADVENTURES)
def test_an_adventure_file_as_released_plays_to_an_ending(game, key):
    sitting = Sitting(game, bots=2, standing_orders=True)
    sitting.request("Ann", "start_adventure", text=FILES[f"{game}/{key}"])
    assert sitting.view("Ann").adventure.title == TABLES[key]["views"]["1"]["adventure"]["title"]
    play_to_an_ending(sitting)


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_loads_and_a_table_that_has_it_plays_on(database, game):
    for sitting in (
        Sitting(game, bots=2, packs=[FILES[f"{game}/pack"]]),
        sitting_at(loaded(database, game)),
    ):
        assert len(packs_of(sitting.play(20).table.state)) == 1
        assert list(sitting.game.breaches(sitting.table.state)) == []


def test_a_deadline_that_was_running_still_passes(database, clock):
    table = loaded(database, "everything")
    clock.now = due = Clocks.of(table).due
    assert database.overdue(due) == [(table.id, due)]
    _, (first, *_) = deciding.follow_up(table, Sitting("deeds").chance)
    assert TimeRanOut in map(type, first.entry.table)


def test_notes_pictures_preparation_and_alerts_are_still_there(path):
    was = TABLES["everything"]
    with Server(path) as server:
        for person, lists in RELEASED["lists"].items():
            client = Client(server, {"id": was["id"], "token": was["tokens"][person], "url": ""})
            for route, then in lists.items():
                now = server.http.get(f"{client.path}/{route}", headers=client.headers).json()
                # This server does not allow the alerts' host, so it may have noted trouble.
                # A GM's things had no owner, and now have one.
                assert losses(now, without(then, "trouble", "owner")) == []
            for note in lists["notes"]:
                assert (b"WEBP" in fetch(client, note["number"]).content) == bool(note["picture"])
