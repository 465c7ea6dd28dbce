"""A whole table in memory, with seeded chance and no server."""

import msgspec

from tableside.games import find_game
from tableside.kit.chance import Chance
from tableside.kit.reading import read
from tableside.table import deciding
from tableside.table.log.entries import encode
from tableside.table.log.history import Log
from tableside.table.log.telling import follow
from tableside.table.people import seats
from tableside.table.requests import Arrival, Message, NewTable
from tableside.table.state import empty_table
from tableside.table.views import seat_view, waits_for

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Sitting:
    def __init__(self, game, host="Ann", seed=0, **wish):
        self.game, self.chance, self.entries = find_game(game), Chance(seed), []
        self.table = empty_table("0" * 12, self.game)
        self.land(
            seats.found(
                self.table, read(NewTable, {"game": game, "name": host, **wish}), self.chance
            )
        )

    @classmethod
    def of_people(cls, game, players, seed=0, **wish):
        """Ann is in seat 1, Bo in seat 2, and so on. Gina is the GM, if the game has one."""
        has_gm = bool(find_game(game).gm_title)
        sitting = cls(game, "Gina" if has_gm else "Ann", seed, **wish)
        for name in NAMES[0 if has_gm else 1 : players]:
            sitting.join(name)
        return sitting

    def land(self, draft):
        entry = draft.entry(self.table.version + 1, f"id{self.table.version + 1}")
        self.table, more = deciding.follow_up(follow(self.table, [entry]), self.chance)
        self.entries += [entry, *more]
        return entry

    def join(self, name, role="player"):
        arrival = read(Arrival, {"invitation": self.table.invitation, "name": name, "role": role})
        return self.land(seats.admit(self.table, arrival, self.chance))

    def person(self, name):
        return next(person.id for person in self.table.roster.people if person.name == name)

    def view(self, name):
        return seat_view(self.table, self.person(name))

    def send(self, name, **message):
        """Goes through JSON, as every real message does."""
        message = read(Message, msgspec.json.decode(msgspec.json.encode({"id": "x", **message})))
        return self.land(deciding.decide(self.table, self.person(name), message, self.chance))

    def move(self, name, move=None, **more):
        """Send a move: by default, the first on offer."""
        return self.send(name, move=move or self.view(name).moves[0], **more)

    def request(self, name, type, **fields):
        return self.send(name, request={"type": type, **fields})

    def due(self):
        """The names of the people whom play is waiting on."""
        return [p.name for p in self.table.roster.people if waits_for(self.table, p.id)]

    def play_on(self, moves, boldness=0.5):
        """Yields after each move: a random one at this share of turns, and otherwise a bot's."""
        for _ in range(moves):
            assert self.due(), "Play has stuck."
            name = self.chance.pick(self.due())
            view = self.view(name)
            assert view.moves, f"{name} is waited on, and has no move."
            bold = self.chance.below(100) < 100 * boldness
            self.move(
                name,
                self.chance.pick(view.moves) if bold else self.game.bot(view.view, self.chance),
            )
            yield

    def play(self, moves, boldness=0.5):
        for _ in self.play_on(moves, boldness):
            pass
        return self

    def log(self):
        return [line.text for passage in self.table.story for line in passage.lines]


def log_of(table, entries):
    return Log(table.id, table.game_key, [encode(entry) for entry in entries])
