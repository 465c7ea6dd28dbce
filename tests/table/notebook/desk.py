"""A table with no server, for tests that make many requests or need an unproven browser."""

import msgspec
from msgspec.structs import replace

from tableside.games import find_game
from tableside.kit import Chance
from tableside.store.database import Append
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, seats, tokens
from tableside.table.core.landing import land, row_of
from tableside.table.core.requests import Arrival, Message, buckets_of
from tableside.table.core.state import empty_table
from tableside.table.features.founding import new_table
from tableside.table.features.founding.new_table import NewTable
from tableside.table.features.notebook import editions, notes
from tableside.table.features.pictures.feature import AddPicture, Placing

GIL, ANN, BO, WES = 1, 2, 3, 4


class Desk:
    """Gil hosts and is the GM. Ann and Bo play, and Wes watches."""

    def __init__(self, folder):
        self.database = open_database(str(folder / "desk.db"))
        self.table = empty_table(tokens.new_table_id(), find_game("deeds"), FEATURES)
        self.unproven = None
        self._land(new_table.found(self.table, NewTable("deeds", "Gil"), Chance(0)))
        for name, role in (("Ann", "player"), ("Bo", "player"), ("Wes", "watcher")):
            arrival = Arrival(invitation=self.table.invitation, name=name, role=role)
            self._land(seats.admit(self.table, arrival, Chance(0)))

    def close(self):
        self.database.close()

    def _land(self, draft):
        made, game = land(self.table, draft), "" if self.table.version else "deeds"
        rows = [row_of(made.entry)]
        assert self.database.append([Append(self.table.id, rows, game, blobs=draft.blobs)]) == [
            True
        ]
        self.table = made.table
        return made.entry.seq

    def _as(self, person):
        return replace(self.table, unproven=person) if person == self.unproven else self.table

    def send(self, by, message):
        return self._land(deciding.decide(self._as(by), by, message, Chance(0), self.database))

    def add_picture(self, by, note):
        return self.send(by, Message("id", request=AddPicture(Placing("id", note), b"pixels")))

    def ask(self, by, type, **fields):
        message = {"id": "id", "request": {"type": type, **fields}}
        return self.send(by, msgspec.convert(message, FEATURES.message_type))

    def write(self, by, text, readers="table"):
        return self.ask(by, "write_note", title="Docks", text=text, readers=readers)

    def edit(self, by, number, text, **more):
        fields = {"edition": notes.note_on(self.buckets(by), number).edition} | more
        return self.ask(by, "write_note", title="Docks", text=text, number=number, **fields)

    def buckets(self, person):
        return buckets_of(self.database, self._as(person), person)

    def texts(self, person):
        return [note.text for note in notes.notes_on(self.buckets(person))]

    def history(self, person, number):
        buckets = self.buckets(person)
        found = editions.history_of(buckets, notes.note_on(buckets, number))
        return [(each.by, each.text) for each in found]

    def readers(self, words):
        """Everyone whose buckets hold these words anywhere."""
        everyone = (GIL, ANN, BO, WES)
        return {p for p in everyone if any(words.encode() in k.body for k in self.buckets(p))}
