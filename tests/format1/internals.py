"""All that these tests import from Tableside. When code moves, mend this file alone."""

import json
from contextlib import closing

import msgspec

from tableside.games import find_game, read_character
from tableside.kit.chance import Chance
from tableside.kit.runner import play
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history
from tableside.table.core.entries import Entry, decode
from tableside.table.core.state import empty_table
from tableside.table.core.views import public_facts, seat_view
from tableside.table.features.archives import importing


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def tables_in(path):
    with closing(open_database(path.as_posix())) as database:
        return [history.load(database, table_id, FEATURES) for table_id in database.table_ids()]


def imported(archive):
    return importing.unpack(archive, FEATURES).table


def document_in(content):
    return as_json(read_character(content)[1])


def view_of(table, person):
    return as_json(seat_view(table, person))


def entry_schema(key):
    return msgspec.json.schema(Entry[FEATURES.event_type, find_game(key).event_type])


def facts(table):
    game, view = table.game, table.game.view(table.state, 1)
    said = (passage.narration or passage.chat for passage in table.story)
    return as_json(
        {
            "roster": public_facts(table),
            "characters": game.documents(view),
            "waiting_on": [wait.seat for wait in game.waiting_on(table.state)],
            "dials": {dial.key: dial.value for dial in game.correctable(view)},
            "words": list(filter(None, said))[-8:],
        }
    )


def breaches_after_a_move(table):
    game, state = table.game, table.state
    seat = game.waiting_on(state)[0].seat
    after, _ = play(game, state, seat, game.bot(game.view(state, seat), Chance(0)), Chance(0))
    return list(game.breaches(after))


def stored_entries(path, table_id):
    with closing(open_database(str(path))) as database:
        return [json.loads(row.body) for row in database.rows(table_id)]


def written_again(key, entry):
    return _in_full(decode(empty_table("", find_game(key), FEATURES), msgspec.json.encode(entry)))


def _in_full(value):
    """As JSON, but with the fields that are at their defaults too."""
    if isinstance(value, list | tuple):
        return list(map(_in_full, value))
    if not isinstance(value, msgspec.Struct):
        return None if value is msgspec.UNSET else as_json(value)
    config, values = value.__struct_config__, map(_in_full, msgspec.structs.astuple(value))
    tag = {config.tag_field: config.tag} if config.tag else {}
    return tag | dict(zip(value.__struct_encode_fields__, values, strict=True))
