"""A whole table as one file: a header line, its entries, its notebook, and a checksum line."""

import hashlib
import io
import pickle
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import chain, islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import msgspec
from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed
from tableside.store.database import Append, Database, Kept, Row
from tableside.store.shelves import Shelves, readers_of
from tableside.table.drafts import Draft, now
from tableside.table.log import entries as e
from tableside.table.log import history, sealing, secrets, snapshots
from tableside.table.log.telling import follow
from tableside.table.log.words import as_read_by, latest_rewordings
from tableside.table.notebook.importing import check_picture_count, sound_kept
from tableside.table.people import tokens
from tableside.table.people.proof import FULL_WAIT
from tableside.table.people.seats import MOST_PEOPLE, require_host
from tableside.table.state import AnyTable, empty_table
from tableside.table.views import seat_view

FORMAT = 3
"""Format 2 adds the lines of a notebook. Format 3 adds sealed ones, and does not count them."""
_LONGEST_LINE = 64 * 1024 * 1024
"""Far more than any entry or picture. It keeps a file with no line ends out of memory."""
_SPOOLED = 1024 * 1024


class _Header(msgspec.Struct, frozen=True, omit_defaults=True):
    tableside_archive: int
    game: str = ""
    entries: int = 0
    kept: int = 0


class Arrived(Record):
    """An imported table, ready to store, and each person's new token."""

    table: AnyTable
    append: Append
    tokens: dict[int, str]


def require_exporter(table: AnyTable, person: int) -> None:
    require_host(table, person, "exports the table")
    secrets.require_exportable(table, person)


def export(database: Database, table: AnyTable, reader: int | None = None) -> Iterator[bytes]:
    """The lines of `table`'s archive, read as they are asked for, while play goes on.

    With a `reader`, whatever they may not read is sealed for whoever may. The operator's is open.
    The first lines may be empty: they are pauses in a first reading of the log.
    """

    def logged(after: int = 0, last: int = table.version) -> Iterator[e.AnyEntry]:
        bodies = history.bodies(database, table.id, after, last)
        return (e.decode(table.game, body) for body in bodies)

    entries, sealer = logged(), sealing.Sealer(table)
    if reader is not None:
        changes = sorted({seq for _, seq in table.last_reworded})
        latest = latest_rewordings(entry for seq in changes for entry in logged(seq - 1, seq))
        entries = as_read_by(_sealing_whispers(entries, reader, latest, sealer), reader, latest)
        redactor = secrets.Redactor(table, reader, logged)
        yield from (b"" for _ in redactor.prepare())
        entries = map(redactor, entries)
        for person, body in redactor.sealed():
            sealer.batch(person).secrets.append(body)
    kept = _shelved(Shelves(database, table.id), table.version, reader, sealer)
    yield from _with_checksum(_Header(FORMAT, table.game_key, table.version), entries, kept)


def _sealing_whispers(
    entries: Iterable[e.AnyEntry],
    reader: int,
    latest: Mapping[int, e.Reworded],
    sealer: sealing.Sealer,
) -> Iterator[e.AnyEntry]:
    for entry in entries:
        for event in entry.table:
            if isinstance(event, e.Whispered) and reader not in event.between:
                text = latest.get(entry.seq, event).text
                now = replace(event, text=text, was=event.was or entry.seq, at=event.at or entry.at)
                for person in event.between if text else ():
                    sealer.batch(person).whispers.append(now)
        yield entry


def _shelved(
    shelves: Shelves, version: int, reader: int | None, sealer: sealing.Sealer
) -> Iterator[Kept]:
    for kept in shelves:
        if kept.shelf in (sealing.LOCKS, sealing.SEALED):
            yield sealer.carried(kept)
        elif kept.number > version:
            continue
        elif reader is None or kept.readers == "table" or reader in readers_of(kept):
            yield kept
        else:
            for person in readers_of(kept):
                sealer.batch(person).kept.append(kept)
                yield from sealer.spilled(person)
    yield from sealer.rest()


def pack(log: history.Log) -> bytes:
    """The archive of a log that is already in memory."""
    game = find_game(log.game_key)
    header = _Header(FORMAT, game.key, len(log.bodies))
    return b"".join(_with_checksum(header, (e.decode(game, body) for body in log.bodies), log.kept))


def _with_checksum(
    header: _Header, entries: Iterable[e.AnyEntry], kept: Iterable[Kept]
) -> Iterator[bytes]:
    digest = hashlib.sha256(first := e.encode(header))
    yield first + b"\n"
    for line in map(e.encode, chain(map(_without_keys, entries), kept)):
        digest.update(b"\n" + line)
        yield line + b"\n"
    yield e.encode({"sha256": digest.hexdigest()}) + b"\n"


@contextmanager
def opened(file: IO[bytes], *, by_operator: bool = False) -> Iterator[Arrived]:
    """Raises `Malformed`, with the cause, unless the whole archive is sound.

    What is to be stored waits in temporary files, so that the database is held only to copy it in.
    """
    with (
        SpooledTemporaryFile(_SPOOLED) as copy,
        SpooledTemporaryFile(_SPOOLED) as rows,
        SpooledTemporaryFile(_SPOOLED) as kept,
    ):
        if not file.seekable():  # A pipe can be read only once.
            shutil.copyfileobj(file, copy)
            file = copy
        header = _verified(file)
        try:
            arrived = _rebuilt(header, file, _Spool(rows), _Spool(kept), by_operator)
        except e.Damaged as error:
            raise Malformed(f"That archive cannot be imported. {error}") from None
        yield arrived


def unpack(content: bytes) -> Arrived:
    """As `opened`, but all in memory, so that a worker can hand it back."""
    with opened(io.BytesIO(content)) as arrived:
        append = arrived.append
        whole = replace(append, rows=list(append.rows), kept=list(append.kept))
        return replace(arrived, append=whole)


class _Spool:
    """Records in a file of our own: all are added, and then read."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._count = file, 0

    def add(self, record: Row | Kept) -> None:
        pickle.dump(record, self._file)
        self._count += 1

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    if file.read(3) != b"\xef\xbb\xbf":
        file.seek(0)
    while line := file.readline(_LONGEST_LINE + 1):
        if len(line) > _LONGEST_LINE:
            raise Malformed(f"No line of a Tableside archive is over {_LONGEST_LINE >> 20} MiB.")
        if line.strip():
            yield line.rstrip(b"\r\n")


def _verified(file: IO[bytes]) -> _Header:
    """The header, with the true count of entries, of a file that is whole and unchanged."""
    lines = _lines(file)
    last = next(lines, b"")
    try:
        header = msgspec.json.decode(last, type=_Header)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed("That is not a Tableside archive.") from None
    if header.tableside_archive > FORMAT:
        raise Malformed("That archive is from a newer Tableside. Upgrade to import it.")
    digest, count, kept = hashlib.sha256(), 1, max(0, header.kept)
    for line in lines:
        digest.update(b"\n" + last if count > 1 else last)
        last, count = line, count + 1
    if count < max(0, header.entries) + kept + 2 or not last.endswith(b"}"):
        raise Malformed("That archive is cut short. Export it again.")
    if last != e.encode({"sha256": digest.hexdigest()}):
        raise Malformed("That archive has been changed since it was exported.")
    if header.tableside_archive >= 3:
        kept = count - max(0, header.entries) - 2
    return replace(header, entries=count - kept - 2, kept=kept)


def _without_keys(entry: e.AnyEntry) -> e.AnyEntry:
    def blank(event: e.TableEvent) -> e.TableEvent:
        if isinstance(event, e.KeySet | e.KeyVouched | e.Proved):
            return replace(event, key="")
        if isinstance(event, e.Knocked):
            return e.Knocked(replace(event.knock, key=""))
        return e.InvitationSet("") if isinstance(event, e.InvitationSet) else event

    events = tuple(blank(event) for event in entry.table if not isinstance(event, e.PRIVATE))
    if entry.table and not events:
        events = (e.NotebookChanged(),)
    return replace(entry, id=f"#{entry.seq}", table=events)


def _rebuilt(
    header: _Header, file: IO[bytes], rows: _Spool, kept: _Spool, by_operator: bool
) -> Arrived:
    game = find_game(header.game)

    def entries() -> Iterator[e.AnyEntry]:
        for body in islice(_lines(file), 1, 1 + header.entries):
            entry = _without_keys(e.decode(game, body))
            rows.add(Row(entry.seq, entry.id, e.encode(entry)))
            yield entry

    def shelved() -> Iterator[bytes]:
        return islice(_lines(file), 1 + header.entries, 1 + header.entries + header.kept)

    table = follow(empty_table(tokens.new_table_id(), game), entries())
    # Only the state that play goes on from is checked, so that a fixed rule never bars an old log.
    try:
        breach = next(_breaches(table), "")
    except Exception:
        breach = "Its last moment is not one that the game can reach."
    if breach:
        raise e.Damaged(breach)
    check_picture_count(shelved())
    locked = set()
    for number, line in enumerate(shelved()):
        if found := _sound_sealed(line, number, table):
            locked.add(found.owner)
        if found := found or sound_kept(line, table.version):
            kept.add(found)
    fresh = {person.id: tokens.new_token() for person in table.roster.people}
    # Whoever imports by the page sees everyone's link, so it is no proof of anyone but them.
    vouched = set() if by_operator else locked - {table.roster.host}
    keys = [
        e.KeyVouched(person, tokens.hashed(token), now() + FULL_WAIT)
        if person in vouched
        else e.KeySet(person, tokens.hashed(token))
        for person, token in fresh.items()
    ]
    # The clocks start again, since nobody has their new link yet.
    deadline = [e.DeadlineSet(table.roster.deadline)] if table.roster.deadline else []
    # Whoever made the file cannot agree, for this table's people, to send their story anywhere.
    silence = [e.NarratorSet("")] if table.roster.narrator else []
    invitation = e.InvitationSet(tokens.new_invitation())
    entry = Draft(None, [invitation, *keys, *deadline, *silence]).entry(table)
    table = follow(table, [entry])
    rows.add(Row(entry.seq, entry.id, e.encode(entry)))
    return Arrived(
        table,
        Append(table.id, rows, game.key, snapshots.pack(table), table.clocks.due, kept),
        fresh,
    )


def _sound_sealed(line: bytes, number: int, table: AnyTable) -> Kept | None:
    """None for a line of any other shelf. What is inside is checked when it is opened."""
    try:
        kept = msgspec.json.decode(line, type=Kept)
        if kept.shelf == sealing.LOCKS:
            sealing.read_lock(kept.body)
    except (ValueError, RecursionError):
        raise e.Damaged("Its notebook is damaged.") from None
    if kept.shelf not in (sealing.LOCKS, sealing.SEALED):
        return None
    if not 0 < (kept.owner or 0) <= min(table.people_ever, table.version):
        raise e.Damaged("Its notebook does not belong to its log.")
    return Kept(kept.shelf, number, "me", kept.owner, kept.body)


def _breaches(table: AnyTable) -> Iterator[str]:
    game, roster = table.game, table.roster
    people = {person.id for person in roster.people}
    if roster.host not in people or not len(people) == len(roster.people) <= MOST_PEOPLE:
        yield "Its host or its people are impossible."
    for seat in roster.seats:
        if not (not game.gm_title) <= seat.number <= game.most_players or {
            seat.owner,
            seat.holder,
        } - people - {None}:
            yield f"Seat {seat.number} is impossible."
    yield from game.breaches(table.state)
    for person in people:
        seat_view(table, person)
