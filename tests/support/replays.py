"""A replay of a log that is in memory."""

import asyncio
from types import SimpleNamespace

from tableside.store.database import PAGE, Row
from tableside.table.core.entries import encode
from tableside.table.features.past.reader import PastReader


async def at_once(job, *args):
    return job(*args)


def database_of(entries):
    def page(table_id, after, most=PAGE):
        return [Row(each.seq, each.id, encode(each)) for each in entries[after : after + most]]

    return SimpleNamespace(page=page)


def replayer_of(entries):
    return PastReader(SimpleNamespace(database=database_of(entries), call=at_once), at_once)


def replay(table, entries, at):
    return asyncio.run(replayer_of(entries).replay(table, at))[1]
