"""Kill the server 50 times under load, and check every acknowledged move."""

from benchmarks.harness import serving
from tests.support.killing import survive_kills

KILLS, TABLES = 50, 12

if __name__ == "__main__":
    with serving() as server:
        moves = survive_kills(server, KILLS, TABLES)
    print(
        f"{KILLS} kills, {TABLES} tables, {moves} acknowledged moves: none lost, none twice, every table opens."
    )
