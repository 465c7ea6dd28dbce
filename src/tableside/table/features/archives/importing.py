"""Reading an archive, which anyone could have written."""

import io
import pickle
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import msgspec
from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit import Malformed, Record
from tableside.store.database import Append, Blob, Row
from tableside.table.core import snapshots
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, Damaged, decode
from tableside.table.core.feature import Features
from tableside.table.core.landing import land, row_of
from tableside.table.core.seating import InvitationSet, KeySet
from tableside.table.core.seats import MOST_PEOPLE
from tableside.table.core.state import AnyTable, empty_table
from tableside.table.core.telling import follow
from tableside.table.core.tokens import hashed, new_invitation, new_table_id, new_token
from tableside.table.core.views import seat_view
from tableside.table.features.archives import locks
from tableside.table.features.archives.feature import Imported
from tableside.table.features.archives.lines import Header, lines_of, verified, without_keys
from tableside.table.features.archives.rows import check_picture_count, sound_blob
from tableside.table.features.deadlines.state import Deadline, DeadlineSet
from tableside.table.features.narrator.state import NarratorChoice, NarratorSet
from tableside.table.features.proof.keys import KeyVouched
from tableside.table.features.proof.proving import FULL_WAIT

_SPOOLED = 1024 * 1024


class Arrived(Record):
    """An imported table, ready to store, and each person's new token."""

    table: AnyTable
    append: Append
    tokens: dict[int, str]


@contextmanager
def opened(file: IO[bytes], features: Features, *, by_operator: bool = False) -> Iterator[Arrived]:
    """Raises `Malformed`, with the cause, unless the whole archive is sound.

    What is to be stored waits in temporary files, so that the database is held only to copy it in.
    """
    with (
        SpooledTemporaryFile(_SPOOLED) as copy,
        SpooledTemporaryFile(_SPOOLED) as rows,
        SpooledTemporaryFile(_SPOOLED) as blobs,
    ):
        if not file.seekable():  # A pipe can be read only once.
            shutil.copyfileobj(file, copy)
            file = copy
        header = verified(file)
        try:
            arrived = _rebuilt(header, features, file, _Spool(rows), _Spool(blobs), by_operator)
        except Damaged as error:
            raise Malformed(f"That archive cannot be imported. {error}") from None
        yield arrived


def unpack(content: bytes, features: Features) -> Arrived:
    """As `opened`, but all in memory, so that a worker can hand it back."""
    with opened(io.BytesIO(content), features) as arrived:
        append = arrived.append
        whole = replace(append, rows=list(append.rows), blobs=list(append.blobs))
        return replace(arrived, append=whole)


class _Spool:
    """Records in a file of our own: all are added, and then read."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._count = file, 0

    def add(self, record: Row | Blob) -> None:
        pickle.dump(record, self._file)
        self._count += 1

    def __iter__(self) -> Iterator[Any]:
        self._file.seek(0)
        return (pickle.load(self._file) for _ in range(self._count))


def _rebuilt(
    header: Header,
    features: Features,
    file: IO[bytes],
    rows: _Spool,
    blobs: _Spool,
    by_operator: bool,
) -> Arrived:
    empty = empty_table(new_table_id(), find_game(header.game), features)

    def entries() -> Iterator[AnyEntry]:
        for body in islice(lines_of(file), 1, 1 + header.entries):
            entry = without_keys(decode(empty, body))
            rows.add(row_of(entry))
            yield entry

    def stored() -> Iterator[bytes]:
        return islice(lines_of(file), 1 + header.entries, 1 + header.entries + header.blobs)

    table = follow(empty, entries())
    # Only the state that play goes on from is checked, so that a fixed rule never bars an old log.
    try:
        breach = next(_breaches(table), "")
    except Exception:
        breach = "Its last moment is not one that the game can reach."
    if breach:
        raise Damaged(breach)
    check_picture_count(stored())
    for number, line in enumerate(stored()):
        if found := _sound_sealed(line, number, table) or sound_blob(line, features, table.version):
            blobs.add(found)
    fresh = {person.id: new_token() for person in table.roster.people}
    # Whoever imports by the page sees everyone's link, so it is no proof of anyone but them.
    vouched = set() if by_operator else fresh.keys() - {table.roster.host}
    keys = [
        KeyVouched(person, hashed(token), now() + FULL_WAIT)
        if person in vouched
        else KeySet(person, hashed(token))
        for person, token in fresh.items()
    ]
    # The clocks start again, since nobody has their new link yet.
    deadline = [DeadlineSet(Deadline.of(table).deadline)] if Deadline.of(table).deadline else []
    # Whoever made the file cannot agree, for this table's people, to send their story anywhere.
    silence = [NarratorSet("")] if NarratorChoice.of(table).narrator else []
    invitation = InvitationSet(new_invitation())
    landed = land(
        table, Draft(None, [Imported(header.redacted), invitation, *keys, *deadline, *silence])
    )
    rows.add(row_of(landed.entry))
    table = landed.table
    return Arrived(
        table,
        Append(table.id, rows, table.game_key, snapshots.pack(table), table.wakes_at, blobs),
        fresh,
    )


def _sound_sealed(line: bytes, number: int, table: AnyTable) -> Blob | None:
    """None for a line of any other bucket. What is inside is checked when it is opened."""
    try:
        blob = msgspec.json.decode(line, type=Blob)
        if blob.bucket == locks.LOCKS:
            locks.read_lock(blob.body)
    except (ValueError, RecursionError):
        raise Damaged("Its notebook is damaged.") from None
    if blob.bucket not in (locks.LOCKS, locks.SEALED):
        return None
    if not 0 < (blob.owner or 0) <= min(table.people_ever, table.version):
        raise Damaged("Its notebook does not belong to its log.")
    return Blob(blob.bucket, number, "me", blob.owner, blob.body)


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
