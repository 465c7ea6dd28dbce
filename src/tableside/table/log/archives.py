"""A whole table as one file: a header line, its entries, its notebook, and a checksum line."""

import hashlib
from collections.abc import Iterator

import msgspec
from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, require
from tableside.store.database import Append, Row
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log import snapshots
from tableside.table.log.history import Log
from tableside.table.log.telling import follow
from tableside.table.log.words import as_read_by
from tableside.table.notebook.importing import check_picture_count, sound_kept
from tableside.table.people import tokens
from tableside.table.people.seats import MOST_PEOPLE, require_host
from tableside.table.state import AnyTable, empty_table
from tableside.table.views import seat_view

FORMAT = 2
"""Format 2 adds the lines of a notebook."""
LARGEST_ARCHIVE = 64 * 1024 * 1024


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


def pack(log: Log, reader: int | None = None) -> bytes:
    """With a `reader`, it holds only the words that they may read. The operator's holds all."""
    game = find_game(log.game_key)
    entries = [e.decode(game, body) for body in log.bodies]
    if reader is not None:
        entries = as_read_by(entries, reader)
    lines = [e.encode(_Header(FORMAT, game.key, len(log.bodies), len(log.kept)))]
    lines += [e.encode(_without_keys(entry)) for entry in entries]
    lines += map(e.encode, log.kept)
    return b"\n".join([*lines, _checksum(lines), b""])


def unpack(content: bytes) -> Arrived:
    """Raises `Malformed`, with the cause, unless the whole archive is sound."""
    if len(content) > LARGEST_ARCHIVE:
        raise Malformed(f"An archive is at most {LARGEST_ARCHIVE >> 20} MiB.")
    lines = [line for line in content.removeprefix(b"\xef\xbb\xbf").splitlines() if line.strip()]
    try:
        header = msgspec.json.decode(lines[0], type=_Header)
    except (msgspec.DecodeError, IndexError, UnicodeError, RecursionError):
        raise Malformed("That is not a Tableside archive.") from None
    if header.tableside_archive > FORMAT:
        raise Malformed("That archive is from a newer Tableside. Upgrade to import it.")
    if len(lines) < header.entries + header.kept + 2 or not lines[-1].endswith(b"}"):
        raise Malformed("That archive is cut short. Export it again.")
    if lines[-1] != _checksum(lines[:-1]):
        raise Malformed("That archive has been changed since it was exported.")
    try:
        end = len(lines) - 1 - max(0, header.kept)
        return _rebuilt(header.game, lines[1:end], lines[end:-1])
    except e.Damaged as error:
        raise Malformed(f"That archive cannot be imported. {error}") from None


def _checksum(lines: list[bytes]) -> bytes:
    return e.encode({"sha256": hashlib.sha256(b"\n".join(lines)).hexdigest()})


def _without_keys(entry: e.AnyEntry) -> e.AnyEntry:
    def blank(event: e.TableEvent) -> e.TableEvent:
        if isinstance(event, e.KeySet):
            return e.KeySet(event.person, "")
        if isinstance(event, e.Knocked):
            return e.Knocked(replace(event.knock, key=""))
        return e.InvitationSet("") if isinstance(event, e.InvitationSet) else event

    return replace(entry, id=f"#{entry.seq}", table=tuple(map(blank, entry.table)))


def _rebuilt(game_key: str, bodies: list[bytes], shelved: list[bytes]) -> Arrived:
    game = find_game(game_key)
    entries = [_without_keys(e.decode(game, body)) for body in bodies]
    table = follow(empty_table(tokens.new_table_id(), game), entries)
    rows = [Row(entry.seq, entry.id, e.encode(entry)) for entry in entries]
    # Only the state that play goes on from is checked, so that a fixed rule never bars an old log.
    try:
        breach = next(_breaches(table), "")
    except Exception:
        breach = "Its last moment is not one that the game can reach."
    if breach:
        raise e.Damaged(breach)
    check_picture_count(shelved)
    kept = [sound_kept(line, table.version) for line in shelved]
    fresh = {person.id: tokens.new_token() for person in table.roster.people}
    keys = [e.KeySet(person, tokens.hashed(token)) for person, token in fresh.items()]
    # The clocks start again, since nobody has their new link yet.
    deadline = [e.DeadlineSet(table.roster.deadline)] if table.roster.deadline else []
    # Whoever made the file cannot agree, for this table's people, to send their story anywhere.
    silence = [e.NarratorSet("")] if table.roster.narrator else []
    invitation = e.InvitationSet(tokens.new_invitation())
    entry = Draft(None, [invitation, *keys, *deadline, *silence]).entry(table)
    table = follow(table, [entry])
    rows.append(Row(entry.seq, entry.id, e.encode(entry)))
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
