"""A whole table in memory, with what tests ask of it."""

from tableside.checks import sitting
from tableside.table.compose import FEATURES
from tableside.table.core.entries import encode
from tableside.table.features.past.logs import Log


class Sitting(sitting.Sitting):
    def request(self, name, type, **fields):
        return self.send(name, request={"type": type, **fields})

    def play(self, moves, boldness=0.5):
        for _ in self.play_on(moves, boldness):
            pass
        return self

    def log(self):
        return [line.text for passage in self.table.story for line in passage.lines]


def log_of(table, entries):
    return Log(table.id, table.game_key, FEATURES, [encode(entry) for entry in entries])
