"""What the first release stored must open in every later one. Never remake tests/format1."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from msgspec import inspect

from tableside.core.chance import Chance
from tableside.core.runner import play
from tableside.games import find_game, read_character
from tableside.store.opening import open_database
from tableside.table import archives, history
from tableside.table.entries import Entry

KEPT = Path(__file__).parent / "format1"
GAMES = ("deeds", "capes", "bastard")


def kept(name):
    return json.loads((KEPT / name).read_text(encoding="utf-8"))


def holds(now, then):
    """Whether today's data has all that was stored. It may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def facts(table):
    game, view = table.game, table.game.view(table.state, 1)
    return json.loads(msgspec.json.encode({
        "roster": table.roster,
        "characters": game.documents(view),
        "waiting_on": [wait.seat for wait in game.waiting_on(table.state)],
        "dials": {dial.key: dial.value for dial in game.dials(view)},
        "words": [passage.narration or passage.chat for passage in table.story if passage.narration or passage.chat][-8:],
    }))  # fmt: skip


def stored_fields(kind, found):
    """Every record that an entry can hold, by tag or name, with its fields."""
    if isinstance(kind, inspect.StructType):
        name = kind.tag or kind.cls.__name__
        if name not in found:
            found[name] = dict.fromkeys((field.name for field in kind.fields), True)
            for field in kind.fields:
                stored_fields(field.type, found)
    for part in (
        *getattr(kind, "types", ()),
        *getattr(kind, "item_types", ()),
        getattr(kind, "item_type", None),
        getattr(kind, "type", None),
    ):
        if part:
            stored_fields(part, found)
    return found


def assert_whole_and_playable(table):
    game, state = table.game, table.state
    assert holds(facts(table), kept(f"{game.key}.json")["facts"])
    seat = game.waiting_on(state)[0].seat
    after, _ = play(game, state, seat, game.bot(game.view(state, seat), Chance(0)), Chance(0))
    assert list(game.breaches(after)) == []


def test_the_database_opens(tmp_path):
    with closing(
        open_database(shutil.copy(KEPT / "tables.db", tmp_path / "tables.db").as_posix())
    ) as database:
        tables = [history.load(database, table_id) for table_id in database.table_ids()]
    assert sorted(table.game_key for table in tables) == sorted(GAMES)
    for table in tables:
        assert_whole_and_playable(table)


@pytest.mark.parametrize("key", GAMES)
def test_the_archive_opens(key):
    assert_whole_and_playable(archives.unpack((KEPT / f"{key}.tableside").read_bytes()).table)


@pytest.mark.parametrize("key", GAMES)
def test_the_character_file_opens(key):
    _, character = read_character((KEPT / f"{key}.toml").read_bytes())
    assert holds(
        msgspec.json.decode(msgspec.json.encode(character)),
        kept(f"{key}.json")["facts"]["characters"][0],
    )


def test_the_heist_file_opens():
    assert len(read_character((KEPT / "heist.toml").read_bytes())[1].challenges) == 7


@pytest.mark.parametrize("key", GAMES)
def test_no_stored_tag_or_field_has_gone(key):
    now = stored_fields(inspect.type_info(Entry[find_game(key).event_type]), {})
    assert holds(now, kept(f"{key}.json")["fields"])
