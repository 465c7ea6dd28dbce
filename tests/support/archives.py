"""The archive of a log that is in memory, with nothing sealed or left out."""

from tableside.games import find_game
from tableside.table.core.entries import decode
from tableside.table.core.state import empty_table
from tableside.table.features.archives.lines import FORMAT, Header, with_checksum


def packed(log):
    empty = empty_table(log.table_id, find_game(log.game_key), log.features)
    entries = (decode(empty, body) for body in log.bodies)
    return b"".join(
        with_checksum(Header(FORMAT, log.game_key, len(log.bodies)), entries, log.blobs)
    )
