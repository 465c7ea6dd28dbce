from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tableside.store.database import Append, Row


def rows(*numbers, by="ann"):
    return [Row(seq, f"{by} {seq}", f"entry {seq} by {by}".encode()) for seq in numbers]


def begin(database, *table_ids):
    assert all(database.append([Append(table_id, rows(1), "deeds") for table_id in table_ids]))


def contents(database):
    return {i: (database.game_of(i), list(database.rows(i))) for i in database.table_ids()}


def at_once(*calls):
    start = Barrier(len(calls))

    def run(call):
        start.wait(30)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
