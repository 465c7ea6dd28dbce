"""An archive for a host with no cipher, and one reader who may read all that it holds."""

from collections.abc import Iterator

from tableside.store.buckets import Buckets
from tableside.store.database import Database
from tableside.table.core import history
from tableside.table.core.entries import decode
from tableside.table.core.state import AnyTable
from tableside.table.features.archives.lines import FORMAT, Header, with_checksum
from tableside.table.features.archives.locks import LOCKS, SEALED, Carrier


def export(database: Database, table: AnyTable) -> Iterator[bytes]:
    bodies, carrier = history.bodies(database, table.id, 0, table.version), Carrier()
    blobs = (
        carrier.carried(blob) if blob.bucket in (LOCKS, SEALED) else blob
        for blob in Buckets(database, table.id)
        if blob.bucket in (LOCKS, SEALED) or blob.number <= table.version
    )
    header = Header(FORMAT, table.game_key, table.version)
    return with_checksum(header, (decode(table, body) for body in bodies), blobs)
