"""Writing an archive, a few lines at a time, while play goes on."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from tableside.store.buckets import Buckets, readers_of
from tableside.store.database import Blob, Database
from tableside.table.core import history
from tableside.table.core.entries import AnyEntry, Blank, decode
from tableside.table.core.state import AnyTable
from tableside.table.features.archives import lines, redaction, sealing
from tableside.table.features.archives.lines import Header, with_checksum
from tableside.table.features.archives.locks import LOCKS, SEALED
from tableside.table.features.edits.rewording import Edits, Reworded, as_it_reads, latest_rewordings
from tableside.table.features.whispers.feature import Whispered


def export(database: Database, table: AnyTable, reader: int | None = None) -> Iterator[bytes]:
    """The lines of `table`'s archive, read as they are asked for, while play goes on.

    With a `reader`, whatever they may not read is sealed for whoever may. The operator's is open.
    The first lines may be empty: they are pauses in a first reading of the log.
    """

    def logged(after: int = 0, last: int = table.version) -> Iterator[AnyEntry]:
        bodies = history.bodies(database, table.id, after, last)
        return (decode(table, body) for body in bodies)

    entries, sealer = logged(), sealing.Sealer(table)
    header = Header(lines.FORMAT, table.game_key, table.version)
    if reader is not None:
        changes = sorted(set(Edits.of(table).latest.values()))
        latest = latest_rewordings(entry for seq in changes for entry in logged(seq - 1, seq))
        entries = _sealing_whispers(entries, reader, latest, sealer)
        redactor = redaction.Redactor(table, reader, logged)
        yield from (b"" for _ in redactor.prepare())
        entries, header = map(redactor, entries), replace(header, redacted=redactor.is_redacting)
        for person, body in redactor.sealed():
            sealer.batch(person).secrets.append(body)
    blobs = _blobs(Buckets(database, table.id), table.version, reader, sealer)
    yield from with_checksum(header, entries, blobs)


def _sealing_whispers(
    entries: Iterable[AnyEntry],
    reader: int,
    latest: Mapping[int, Reworded],
    sealer: sealing.Sealer,
) -> Iterator[AnyEntry]:
    for entry in entries:
        for event in entry.table:
            if isinstance(event, Whispered) and reader not in event.between:
                text = latest.get(entry.seq, event).text
                now = replace(event, text=text, was=event.was or entry.seq, at=event.at or entry.at)
                for person in event.between if text else ():
                    sealer.batch(person).whispers.append(now)
        entry = as_it_reads(entry, latest)
        events = (Blank() if reader not in (e.only_for() or (reader,)) else e for e in entry.table)
        yield replace(entry, table=tuple(events))


def _blobs(
    buckets: Buckets, version: int, reader: int | None, sealer: sealing.Sealer
) -> Iterator[Blob]:
    for blob in buckets:
        if blob.bucket in (LOCKS, SEALED):
            yield sealer.carried(blob)
        elif blob.number > version:
            continue
        elif reader is None or blob.readers == "table" or reader in readers_of(blob):
            yield blob
        else:
            for person in readers_of(blob):
                sealer.batch(person).blobs.append(blob)
                yield from sealer.spilled(person)
    yield from sealer.rest()
