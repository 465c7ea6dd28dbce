import asyncio
import os
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tableside.cli.backup import backup
from tableside.store import backups, upkeep
from tableside.store.database import Append, Unavailable
from tableside.store.opening import open_database
from tableside.store.schema import MIGRATIONS
from tests.format1.release import KEPT
from tests.store.logs import begin, contents, rows


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "tables.db")


def kept_in(tmp_path):
    return sorted(file.name for file in tmp_path.glob("*.backups/*"))


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def test_an_old_database_is_kept_as_it_was_before_its_upgrade(location, tmp_path):
    before = dump(shutil.copy(KEPT / "tables.db", location))
    for _ in range(2):
        open_database(location).close()
    assert kept_in(tmp_path) == ["before-upgrade-2.db"]
    assert dump(tmp_path / "tables.db.backups/before-upgrade-2.db") == before != dump(location)


def test_with_no_backup_there_is_no_upgrade(location, tmp_path):
    before = dump(shutil.copy(KEPT / "tables.db", location))
    (tmp_path / "tables.db.backups").write_text("In the way")
    with pytest.raises(Unavailable, match=r"is unchanged\. No backup could be made in"):
        open_database(location)
    assert dump(location) == before


def test_a_database_with_no_tables_needs_none(database, tmp_path):
    database.migrate([*MIGRATIONS, ()])
    assert backups.daily(database.path, "2030-01-01") is None
    assert kept_in(tmp_path) == []


def test_only_the_latest_few_of_each_kind_are_kept(database, tmp_path):
    begin(database, "a")
    for day in range(1, 8):
        for made in (
            backups.daily(database.path, f"2030-01-0{day}"),
            backups.before_upgrade(database.path, day),
        ):
            os.utime(made, (day, day))
    assert backups.daily(database.path, "2030-01-07") is None
    assert kept_in(tmp_path) == [
        *(f"before-upgrade-{number}.db" for number in (5, 6, 7)),
        *(f"daily-2030-01-0{day}.db" for day in range(3, 8)),
    ]


def test_a_move_lands_in_the_middle_of_a_backup(database, monkeypatch):
    begin(database, "a")
    write = backups._write

    def move_then_write(*arguments):
        assert database.append([Append("a", rows(2))]) == [True]
        write(*arguments)

    monkeypatch.setattr(backups, "_write", move_then_write)
    with closing(open_database(str(backups.daily(database.path, "2030-01-01")))) as copy:
        assert contents(copy) == {"a": ("deeds", rows(1))}


def test_a_daily_backup_never_takes_the_last_of_the_disk(database, monkeypatch):
    begin(database, "a")
    nearly_full = shutil.disk_usage(database.path)._replace(free=1 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    with pytest.raises(Unavailable, match="too full"):
        backups.daily(database.path, "2030-01-01")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes.")
def test_backups_are_as_private_as_the_database(location, database, tmp_path):
    begin(database, "a")
    database.path.chmod(0o600)
    daily = backups.daily(database.path, "2030-01-01")
    backup(str(tmp_path / "copy.db"), location)
    assert [p.stat().st_mode & 0o77 for p in (daily, daily.parent, tmp_path / "copy.db")] == [0] * 3


@pytest.mark.parametrize(("default", "made"), [("tables.db", 1), ("another.db", 0)])
def test_a_server_backs_up_only_the_default_database(
    database, tmp_path, monkeypatch, default, made
):
    async def stop(seconds):
        raise EOFError

    begin(database, "a")
    monkeypatch.setattr(upkeep, "default_location", lambda: str(tmp_path / default))
    monkeypatch.setattr(asyncio, "sleep", stop)
    with suppress(EOFError):
        asyncio.run(upkeep.back_up_daily(database))
    assert len(kept_in(tmp_path)) == made
