"""A whole table in memory, with seeded chance and no server."""

from collections.abc import Iterator, Mapping
from typing import Any, Self

import msgspec

from tableside.games import find_game
from tableside.kit import Chance, Move, Record, Refusal
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, seats
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry
from tableside.table.core.landing import land
from tableside.table.core.requests import Arrival
from tableside.table.core.state import empty_table
from tableside.table.core.views import seat_view, waits_for
from tableside.table.features.founding import new_table
from tableside.table.features.founding.new_table import NewTable

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


class Failed(Exception):
    """The game has failed a check."""


def expect(condition: object, cause: str) -> None:
    if not condition:
        raise Failed(cause)


class Sitting:
    def __init__(self, game: str, host: str = "Ann", seed: int | str = 0, **wish: object) -> None:
        self.game, self.chance = find_game(game), Chance(seed)
        self.entries: list[AnyEntry] = []
        self.table = empty_table("0" * 12, self.game, FEATURES)
        wanted = read(NewTable, {"game": game, "name": host, **wish})
        self.land(new_table.found(self.table, wanted, self.chance))

    @classmethod
    def of_people(cls, game: str, players: int, seed: int | str = 0, **wish: object) -> Self:
        """Ann is in seat 1, Bo in seat 2, and so on. Gina is the GM, if the game has one."""
        has_gm = bool(find_game(game).gm_title)
        sitting = cls(game, "Gina" if has_gm else "Ann", seed, **wish)
        for name in NAMES[0 if has_gm else 1 : players]:
            sitting.join(name)
        return sitting

    def land(self, draft: Draft) -> AnyEntry:
        made = land(self.table, draft, f"id{self.table.version + 1}")
        self.table, more = deciding.follow_up(made.table, self.chance)
        self.entries += [each.entry for each in (made, *more)]
        return made.entry

    def join(self, name: str, role: str = "player") -> AnyEntry:
        arrival = read(Arrival, {"invitation": self.table.invitation, "name": name, "role": role})
        return self.land(seats.admit(self.table, arrival, self.chance))

    def person(self, name: str) -> int:
        return next(person.id for person in self.table.roster.people if person.name == name)

    def view(self, name: str) -> Any:
        return seat_view(self.table, self.person(name))

    def send(self, name: str, **fields: object) -> AnyEntry:
        """Goes through JSON, as every real message does."""
        message = read(
            FEATURES.message_type, msgspec.json.decode(msgspec.json.encode({"id": "x", **fields}))
        )
        return self.land(deciding.decide(self.table, self.person(name), message, self.chance))

    def move(self, name: str, move: object = None, **more: object) -> AnyEntry:
        """Send a move: by default, the first on offer."""
        return self.send(name, move=move or self.view(name).moves[0], **more)

    def due(self) -> list[str]:
        """The names of the people whom play is waiting on."""
        return [p.name for p in self.table.roster.people if waits_for(self.table, p.id)]

    def play_on(self, moves: int, boldness: float = 0.5) -> Iterator[None]:
        """Yields after each move: a random one at this share of turns, and otherwise a bot's."""
        for _ in range(moves):
            expect(due := self.due(), f"play sticks at entry {self.table.version}: no seat is due.")
            view = self.view(name := self.chance.pick(due))
            expect(view.moves, f"play sticks: seat {view.seat} is waited on, and has no move.")
            bold = self.chance.below(100) < 100 * boldness
            move = self.chance.pick(view.moves) if bold else self.game.bot(view.view, self.chance)
            try:
                self.move(name, move)
            except Refusal as refusal:
                raise refused(move, refusal) from None
            yield

    def seat_views(self) -> list[Any]:
        """The game's view for a spectator, and then for each seat."""
        numbers = [None, *(seat.number for seat in self.table.roster.seats)]
        return [self.game.view(self.table.state, number) for number in numbers]


def refused(move: Move, refusal: Refusal) -> Failed:
    return Failed(f"{move!r} was offered, and then refused: {refusal}")


class Setup(Record):
    """One table for a check to play at."""

    game: AnyGame
    players: int
    options: Mapping[str, object]
    moves: int
    seed: str

    def sit(self) -> Sitting:
        seed = f"{self.seed}/{self.players}"
        return Sitting.of_people(self.game.key, self.players, seed, options=dict(self.options))

    def moments(self, every: int = 1, boldness: float = 0.3) -> Iterator[Sitting]:
        """The table as it starts, and again after `every` so many moves."""
        yield (sitting := self.sit())
        for made, _ in enumerate(sitting.play_on(self.moves, boldness), 1):
            if made % every == 0:
                yield sitting
