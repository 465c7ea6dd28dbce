"""Copies of an SQLite file that nobody has to ask for, kept in a folder beside it."""

import os
import shutil
import sqlite3
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from tableside.store.database import Unavailable

DAILY_KEPT, UPGRADES_KEPT = 5, 3
_ABANDONED_SECONDS = 60 * 60
_ROOM_TO_PLAY = 64 << 20


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.backups")


def before_upgrade(path: Path, migration: int) -> Path | None:
    """An upgrade that is tried again replaces its own backup, and pushes out no other."""
    return _keep(path, "before-upgrade", str(migration), UPGRADES_KEPT, is_routine=False)


def daily(path: Path, day: str) -> Path | None:
    """Makes this day's, unless there is one."""
    if os.path.exists(folder_of(path) / f"daily-{day}.db"):  # noqa: PTH110 (This never raises.)
        return None
    return _keep(path, "daily", day, DAILY_KEPT, is_routine=True)


def _keep(path: Path, kind: str, label: str, most: int, *, is_routine: bool) -> Path | None:
    folder = folder_of(path)
    target = folder / f"{kind}-{label}.db"
    try:
        # A reader with a connection of its own holds up no writer.
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True)) as source:
            source.execute("BEGIN")
            if not source.execute("SELECT 1 FROM tables LIMIT 1").fetchall():
                return None
            if is_routine:
                _require_room_and_health(path, source)
            _write(source, target, path.stat())
        others = sorted(set(folder.glob(f"{kind}-*.db")) - {target}, key=_age)
        for old in others[most - 1 :]:
            old.unlink(missing_ok=True)
    except (OSError, sqlite3.Error, Unavailable) as error:
        raise Unavailable(f"No backup could be made in {folder}: {error}.") from error
    return target


def _require_room_and_health(path: Path, source: sqlite3.Connection) -> None:
    if shutil.disk_usage(path.parent).free < path.stat().st_size + _ROOM_TO_PLAY:
        raise Unavailable("it would leave the disk too full to play")
    # Copies of a corrupt file would push out the good ones, day by day.
    if source.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
        raise Unavailable("the database has a corrupt page")


def _write(source: sqlite3.Connection, target: Path, original: os.stat_result) -> None:
    """Page by page, so any schema stays as it is. It gets its name only when it is whole."""
    folder = target.parent
    folder.mkdir(mode=0o700, exist_ok=True)
    for abandoned in folder.glob("*.unfinished"):
        if _age(abandoned) > _ABANDONED_SECONDS:
            abandoned.unlink(missing_ok=True)
    handle, name = tempfile.mkstemp(".unfinished", dir=folder)  # Only its owner can read it.
    draft = Path(name)
    try:
        with os.fdopen(handle, "r+b") as file, closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA fullfsync = ON")
            source.backup(copy)
            os.fsync(file.fileno())
        if sys.platform != "win32":  # Root's commands must not lock a service out of its backups.
            with suppress(PermissionError):
                for made in (folder, draft):
                    os.chown(made, original.st_uid, original.st_gid, follow_symlinks=False)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _age(file: Path) -> float:
    return time.time() - file.stat().st_mtime
