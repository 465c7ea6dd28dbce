"""Odds and hints at the table. Both read only the asking seat's view."""

from typing import Any

from tableside.kit import Chance, Record, present, require
from tableside.kit.plain import plain_words
from tableside.kit.text import as_sentence
from tableside.table.core.moves import read_move, seat_played, view_for
from tableside.table.core.narration import narration, voice_at
from tableside.table.core.state import AnyTable
from tableside.table.features.adventures.feature import awaited
from tableside.table.features.house_rules.feature import Hints


class Hint(Record):
    move: Any
    notation: str
    reason: str
    words: str = ""
    """The move, as a sentence."""


def _seat(table: AnyTable, person: int, wanted: int | None) -> int:
    require(Hints.of(table).hints, "This table has turned odds and hints off.")
    return present(seat_played(table, person, wanted), "Take a seat first.")


def hint(table: AnyTable, person: int, wanted: int | None = None) -> Hint:
    game, seat = table.game, _seat(table, person, wanted)
    require(any(wait.seat == seat for wait in game.waiting_on(table.state)), "It is not your move.")
    require(not awaited(table), awaited(table))
    view = view_for(table, person, seat)
    # Seeded, so that asking twice gives one answer.
    move, reason = game.advise(view, Chance(table.version))
    words = game.in_words(view, move) or plain_words(view, move)
    return Hint(move, game.notation.write(view, move), reason, as_sentence(words))


def forecast(table: AnyTable, person: int, raw: object, wanted: int | None = None) -> str:
    """The chances of a move that has not been made, if it has any."""
    game, seat = table.game, _seat(table, person, wanted)
    return game.forecast(view_for(table, person, seat), read_move(table, seat, raw))


def offered_line(table: AnyTable, person: int, raw: object, wanted: int | None = None) -> str:
    """Words for a move that has not been made yet. There may be none."""
    seat = present(seat_played(table, person, wanted), "Take a seat first.")
    move = read_move(table, seat, raw)
    is_legal = move.if_legal(view_for(table, person, seat))
    return narration(table, seat, move, voice_at(table)) if is_legal else ""
