"""Deleting a table leaves each guest's character at a solo table, which their old link opens.

The new tables' ids start as the old one's did, so they can be found with nothing of it kept.
"""

import secrets
from collections.abc import Iterator

from msgspec.structs import replace

from tableside.kit import Chance, require
from tableside.kit.files import write_document
from tableside.store.database import Append, Database
from tableside.table.core.landing import land, row_of
from tableside.table.core.requests import Asking, Message
from tableside.table.core.seating import keys_of
from tableside.table.core.state import AnyTable, empty_table
from tableside.table.core.tokens import is_table_id
from tableside.table.features.characters.careers import (
    character_at,
    last_seated,
    mark_of,
    own_seat_of,
)
from tableside.table.features.characters.feature import BringFile, KeysKept
from tableside.table.features.founding.new_table import found, solo_like
from tableside.table.features.past import logs

_SHARED = 8
"""Of an id's 12 digits."""


def successors(database: Database, table_id: str) -> list[str]:
    """The tables that may have come of this one, if it has gone. Only a key tells for sure."""
    ids = database.ids_starting(table_id[:_SHARED]) if is_table_id(table_id) else []
    return [] if table_id in ids else ids


def solo_tables(database: Database, table: AnyTable, most_tables: int = 0) -> list[Append]:
    """One for each guest with a character, including any who has left their seat or the table."""
    guests = {key.person for key in table.keys} - {table.roster.host}
    moments = dict.fromkeys(guests, table)
    if gone := [person for person in guests if own_seat_of(table, person) is None]:
        moments |= last_seated(logs.moments(logs.log_of(database, table)), gone)
    ids = _new_ids(database, table.id)
    made = [
        _solo_table(next(ids), table, moment, person)
        for person, moment in moments.items()
        if character_at(moment, own_seat_of(moment, person))
    ]
    require(
        not most_tables or not made[1:] or len(database.table_ids()) + len(made) - 1 <= most_tables,
        f"Each guest's character moves to a table of its own, and this server has no room for "
        f"{len(made)}. Delete another table, or ask whoever runs the server to raise --most-tables.",
    )
    return made


def _new_ids(database: Database, table_id: str) -> Iterator[str]:
    taken = set(database.ids_starting(table_id[:_SHARED]))
    while True:
        if (new := table_id[:_SHARED] + secrets.token_hex(2)) not in taken:
            taken.add(new)
            yield new


def _solo_table(new_id: str, old: AnyTable, moment: AnyTable, person: int) -> Append:
    seat, chance = own_seat_of(moment, person), Chance()
    character = character_at(moment, seat)
    assert seat and character
    empty = empty_table(new_id, old.game, old.features)
    first = land(empty, found(empty, solo_like(moment, person), chance))
    bring = BringFile(write_document(old.game_key, character), mark_of(moment, seat).career)
    draft = bring.decide(Asking(first.table, 1, Message("bring"), chance))
    kept = _keys_kept(old, person, character.name)
    second = land(first.table, replace(draft, table=[*draft.table, kept]))
    return Append(new_id, [row_of(first.entry), row_of(second.entry)], old.game_key)


def _keys_kept(old: AnyTable, person: int, character: str) -> KeysKept:
    keys = keys_of(old, person)
    if not old.roster.name(person):  # Leaving closed their links, and nobody has cancelled them.
        own = tuple(key.hash for key in keys if key.is_own)
        return KeysKept(character, own, tuple(key.hash for key in keys if not key.is_own))
    vouched = [key for key in keys if key.standing == "vouched"]
    return KeysKept(
        character,
        own=tuple(key.hash for key in keys if key.standing == "proven"),
        vouched=tuple(key.hash for key in vouched),
        cancelled=tuple(key.hash for key in keys if not key.is_live),
        opens_at=max((key.opens_at for key in vouched), default=0),
    )
