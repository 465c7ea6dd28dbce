"""Every kind of event that the release could store still decodes, and comes to the same game."""

import json

import pytest

from tests.format1 import internals
from tests.format1.release import (
    GAMES,
    documented,
    kept,
    losses,
    unpacked,
    write_database,
)
from tests.format1.schemas import inlined, narrowings

TABLES = kept("views.json.xz")["tables"]


def archived_entries(table):
    _header, *entries, _checksum = unpacked(table["archive"]).splitlines()
    return list(map(json.loads, entries))


@pytest.mark.parametrize("key", GAMES)
def test_every_event_is_read_and_written_again_with_nothing_lost(key, tmp_path):
    write_database(path := tmp_path / "tables.db", ())
    tables = [table for table in TABLES if table["game"] == key]
    archived = [entry for table in tables for entry in archived_entries(table)]
    stored = [entry for table in tables for entry in internals.stored_entries(path, table["id"])]
    for entry in archived + stored:
        assert losses(internals.written_again(key, entry), entry) == []


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["archive"])
def test_an_archive_comes_to_the_game_that_was_left(table):
    imported = internals.imported(unpacked(table["archive"]))
    for seat in table["seats"]:
        then = {part: seat["answer"][part] for part in ("seat", "table", "waiting_on")}
        then["view"] = documented(seat["answer"]["view"])
        assert losses(internals.view_of(imported, seat["answer"]["you"]), then) == []
    assert internals.breaches_after_a_move(imported) == []


@pytest.mark.parametrize("key", GAMES)
def test_no_stored_tag_or_field_has_gone_or_grown_stricter(key):
    now, then = internals.entry_schema(key), kept("entry-schemas.json.xz")[key]
    assert narrowings(inlined(now, now), inlined(then, then)) == []
