"""What the first release stored and answered, and how today's is compared with it."""

import json
import lzma
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

KEPT = Path(__file__).parent
GAMES = ("deeds", "capes", "bastard")


def unpacked(name):
    content = (KEPT / name).read_bytes()
    return lzma.decompress(content) if name.endswith(".xz") else content


@cache
def kept(name):
    return json.loads(unpacked(name))


def write_database(path, moments):
    """The release's database, with a further table for each moment: a log cut short there."""
    path.write_bytes(unpacked("played.db.xz"))
    with closing(sqlite3.connect(path)) as database, database:
        for moment in moments:
            database.execute("INSERT INTO tables VALUES (:id, :game)", moment)
            database.execute(
                "INSERT INTO entries SELECT :id, seq, move_id, body FROM entries"
                " WHERE table_id = :table AND seq <= :version",
                moment,
            )


def tags_in(entry):
    return [event["type"] for part in ("table", "game") for event in entry.get(part, ())]


def losses(now, then, path=""):
    """Where today's data lacks or changes what the release had. It may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [
            loss
            for key, value in then.items()
            for loss in (
                losses(now[key], value, f"{path}.{key}")
                if key in now
                else [f"{path}.{key} has gone"]
            )
        ]
    if isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        return [
            loss
            for at, value in enumerate(then)
            for loss in losses(now[at], value, f"{path}[{at}]")
        ]
    same = type(now) is type(then) and now == then
    return [] if same else [f"{path} was {then!r:.200}, and is {now!r:.200}"]


def without(data, *keys):
    if isinstance(data, list):
        return [without(each, *keys) for each in data]
    if isinstance(data, dict):
        return {key: without(value, *keys) for key, value in data.items() if key not in keys}
    return data


def documented(view):
    """The rest of a game's view is free to change."""
    return {key: view[key] for key in ("hand", "packs") if key in view}
