"""An open archive, for whoever has the whole database: its operator, or a published site."""

from collections.abc import Iterator

from tableside.store.buckets import Buckets
from tableside.store.database import Blob, Database
from tableside.table.core import history
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable
from tableside.table.features.archives.lines import FORMAT, Header, with_checksum
from tableside.table.features.archives.locks import LOCKS, SEALED, Carrier


def copy(database: Database, table: AnyTable, carrier: Carrier) -> Iterator[bytes]:
    bodies = history.bodies(database, table.id, 0, table.version)
    header = Header(FORMAT, table.game_key, table.version)
    entries = (decode(table, body) for body in bodies)
    return with_checksum(header, entries, blobs_of(database, table, carrier))


def blobs_of(database: Database, table: AnyTable, carrier: Carrier) -> Iterator[Blob]:
    for blob in Buckets(database, table.id):
        if blob.bucket in (LOCKS, SEALED):
            yield carrier.carried(blob)
        elif blob.number <= table.version:
            yield from carrier.packed(blob)
    yield from carrier.rest()
