"""The release's first three tables, and its character and heist files, still open."""

import shutil

import pytest

from tests.format1 import internals
from tests.format1.release import GAMES, KEPT, kept, losses, unpacked


def assert_whole_and_playable(table):
    assert losses(internals.facts(table), kept(f"{table.game_key}.json")["facts"]) == []
    assert internals.breaches_after_a_move(table) == []


def test_the_database_opens(tmp_path):
    tables = internals.tables_in(shutil.copy(KEPT / "tables.db", tmp_path / "tables.db"))
    assert sorted(table.game_key for table in tables) == sorted(GAMES)
    for table in tables:
        assert_whole_and_playable(table)


@pytest.mark.parametrize("key", GAMES)
def test_the_archive_opens(key):
    assert_whole_and_playable(internals.imported(unpacked(f"{key}.tableside")))


@pytest.mark.parametrize("key", GAMES)
def test_the_character_file_opens(key):
    character = internals.document_in(unpacked(f"{key}.toml"))
    assert losses(character, kept(f"{key}.json")["facts"]["characters"][0]) == []


def test_the_heist_file_opens():
    assert len(internals.document_in(unpacked("heist.toml"))["challenges"]) == 7
