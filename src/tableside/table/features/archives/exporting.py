"""A host's archive, in which whatever they may not read is sealed for whoever may."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import replace

from tableside.store.database import Database
from tableside.table.core import history
from tableside.table.core.entries import AnyEntry, Blank, decode
from tableside.table.core.state import AnyTable
from tableside.table.features.archives import redaction, sealing
from tableside.table.features.archives.copying import blobs_of
from tableside.table.features.archives.lines import FORMAT, Header, with_checksum
from tableside.table.features.edits.rewording import Edits, Reworded, as_it_reads, latest_rewordings
from tableside.table.features.whispers.feature import Whispered


def export(database: Database, table: AnyTable, reader: int) -> Iterator[bytes]:
    """The lines of the archive, read as they are asked for, while play goes on.

    The first lines may be empty: they are pauses in a first reading of the log.
    """

    def logged(after: int = 0, last: int = table.version) -> Iterator[AnyEntry]:
        bodies = history.bodies(database, table.id, after, last)
        return (decode(table, body) for body in bodies)

    sealer, redactor = sealing.Sealer(table, reader), redaction.Redactor(table, reader, logged)
    changes = sorted(set(Edits.of(table).latest.values()))
    latest = latest_rewordings(entry for seq in changes for entry in logged(seq - 1, seq))
    yield from (b"" for _ in redactor.prepare())
    for person, body in redactor.sealed():
        sealer.batch(person).secrets.append(body)
    header = Header(FORMAT, table.game_key, table.version, redacted=redactor.is_redacting)
    entries = map(redactor, _sealing_whispers(logged(), reader, latest, sealer))
    yield from with_checksum(header, entries, blobs_of(database, table, sealer))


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
