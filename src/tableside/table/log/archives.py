"""A whole table as one file: a header line, its entries, its notebook, and a checksum line."""

import hashlib
import io
import pickle
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import msgspec
from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, require
from tableside.store.database import Append, Database, Kept, Row
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log import history, snapshots
from tableside.table.log.telling import follow
from tableside.table.log.words import as_read_by, latest_rewordings
from tableside.table.notebook.importing import check_picture_count, sound_kept
from tableside.table.notebook.notes import shelves_of
from tableside.table.people import tokens
from tableside.table.people.seats import MOST_PEOPLE, require_host
from tableside.table.state import AnyTable, empty_table
from tableside.table.views import seat_view

FORMAT = 2
"""Format 2 adds the lines of a notebook."""
_LONGEST_LINE = 64 * 1024 * 1024
"""Far more than any entry or picture. It keeps a file with no line ends out of memory."""
_SPOOLED = 1024 * 1024


class _Header(msgspec.Struct, frozen=True):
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
    seats = [seat.number for seat in table.roster.held_by(person)]
    require(
        not table.game.keeps_secret(table.state, seats),
        "An archive holds everything, and a secret is in play. "
        "Export when the scene or heist is over.",
    )


def export(database: Database, table: AnyTable, reader: int | None = None) -> Iterator[bytes]:
    """The lines of `table`'s archive, read as they are asked for, while play goes on.

    With a `reader`, it holds only the words and notes that they may read. The operator's holds all.
    """

    def logged(after: int, last: int) -> Iterator[e.AnyEntry]:
        bodies = history.bodies(database, table.id, after, last)
        return (e.decode(table.game, body) for body in bodies)

    entries, shelves = logged(0, table.version), Shelves(database, table.id)
    if reader is not None:
        changes = sorted({seq for _, seq in table.last_reworded})
        latest = latest_rewordings(entry for seq in changes for entry in logged(seq - 1, seq))
        entries, shelves = as_read_by(entries, reader, latest), shelves_of(database, table, reader)
    places = [(each.shelf, each.number) for each in shelves if each.number <= table.version]
    # The header counts them, so one that is removed meanwhile keeps its line, with no body.
    kept = (shelves.one(*place) or Kept(*place) for place in places)
    yield from _sealed(_Header(FORMAT, table.game_key, table.version, len(places)), entries, kept)


def pack(log: history.Log) -> bytes:
    """The archive of a log that is already in memory."""
    game = find_game(log.game_key)
    header = _Header(FORMAT, game.key, len(log.bodies), len(log.kept))
    return b"".join(_sealed(header, (e.decode(game, body) for body in log.bodies), log.kept))


def _sealed(
    header: _Header, entries: Iterable[e.AnyEntry], kept: Iterable[Kept]
) -> Iterator[bytes]:
    digest = hashlib.sha256(first := e.encode(header))
    yield first + b"\n"
    for line in map(e.encode, chain(map(_without_keys, entries), kept)):
        digest.update(b"\n" + line)
        yield line + b"\n"
    yield e.encode({"sha256": digest.hexdigest()}) + b"\n"


@contextmanager
def opened(file: IO[bytes]) -> Iterator[Arrived]:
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
            arrived = _rebuilt(header, file, _Spool(rows), _Spool(kept))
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
    return replace(header, entries=count - kept - 2, kept=kept)


def _without_keys(entry: e.AnyEntry) -> e.AnyEntry:
    def blank(event: e.TableEvent) -> e.TableEvent:
        if isinstance(event, e.KeySet):
            return e.KeySet(event.person, "")
        if isinstance(event, e.Knocked):
            return e.Knocked(replace(event.knock, key=""))
        return e.InvitationSet("") if isinstance(event, e.InvitationSet) else event

    return replace(entry, id=f"#{entry.seq}", table=tuple(map(blank, entry.table)))


def _rebuilt(header: _Header, file: IO[bytes], rows: _Spool, kept: _Spool) -> Arrived:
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
    for line in shelved():
        if found := sound_kept(line, table.version):
            kept.add(found)
    fresh = {person.id: tokens.new_token() for person in table.roster.people}
    keys = [e.KeySet(person, tokens.hashed(token)) for person, token in fresh.items()]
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
