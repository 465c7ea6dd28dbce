"""Kill the server 50 times under load, and check every acknowledged move."""

import tempfile
from pathlib import Path

from benchmarks.server import UNLIMITED
from tests.support.killing import survive_kills
from tests.support.server import Server

KILLS, TABLES = 50, 12

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.db", *UNLIMITED) as server,
    ):
        moves = survive_kills(server, KILLS, TABLES)
    print(
        f"{KILLS} kills, {TABLES} tables, {moves} acknowledged moves: none lost, none twice, every table opens."
    )
