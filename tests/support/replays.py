"""A replay of a log that is in memory."""

import asyncio
from types import SimpleNamespace

from tableside.store.database import PAGE, Row
from tableside.table.core.deciding import decide
from tableside.table.core.entries import encode
from tableside.table.core.requests import Message
from tableside.table.core.runtime import InlineStore, at_once
from tableside.table.features.past.reader import PastReader


def database_of(entries):
    def page(table_id, after, most=PAGE):
        return [Row(each.seq, each.id, encode(each)) for each in entries[after : after + most]]

    return SimpleNamespace(page=page)


def replayer_of(entries):
    return PastReader(InlineStore(database_of(entries)), at_once)


def replay(table, entries, at):
    return asyncio.run(replayer_of(entries).replay(table, at))[1]


def reword(sitting, name, request):
    """Edit or withdraw words, which has to read the log."""
    message, database = Message("x", request=request), database_of(sitting.entries)
    sitting.land(decide(sitting.table, sitting.person(name), message, sitting.chance, database))
