"""A game with only its rules, view and offers: hide pebbles, and then guess how many."""

import sys

from tableside import kit
from tableside.kit.text import Phrase


class Board(kit.Record):
    players: tuple[kit.Player, ...] = ()
    hider: kit.SeatNumber | None = None
    last_boast: str = ""
    found: int = 0


class State(kit.Record):
    board: Board = Board()
    hidden: int = 0


class View(kit.Record):
    seat: int | None
    board: Board
    in_your_fist: int | None = None


class Hid(kit.Event, tag="hid_something"):
    seat: int
    pebbles: int
    boast: str


class Guessed(kit.Event, tag="guessed"):
    right: bool


class Hide(kit.Move, tag="hide"):
    boast: Phrase = "You will never guess"

    @classmethod
    def check_moment(cls, view):
        kit.require(view.board.hider is None, "Some are hidden already.")

    def decide(self, state, seat, chance):
        return [Hid(seat, 700 + chance.die(2), self.boast)]


class Guess(kit.Move, tag="guess"):
    pebbles: int

    @classmethod
    def check_moment(cls, view):
        kit.require(view.board.hider not in (None, view.seat), "There is nothing to guess.")

    @classmethod
    def candidates(cls, view):
        return [cls(701), cls(702)]

    def decide(self, state, seat, chance):
        return [Guessed(self.pebbles == state.hidden)]


@kit.applies(kit.Seated)
def _seated(state, event):
    return kit.replace(state, board=kit.replace(state.board, players=event.players))


@kit.applies(Hid)
def _hid(state, event):
    return State(kit.replace(state.board, hider=event.seat, last_boast=event.boast), event.pebbles)


@kit.applies(Guessed)
def _guessed(state, event):
    return State(kit.replace(state.board, hider=None, found=state.board.found + event.right))


class Pebbles(kit.Game):
    key, title, pitch = "pebbles", "Pebbles", "How many?"
    state_type, rulebook = State, kit.Rulebook(sys.modules[__name__])
    fewest_players = most_players = 2

    def view(self, state, seat):
        return View(seat, state.board, state.hidden if seat and seat == state.board.hider else None)

    def waiting_on(self, state):
        hider = state.board.hider
        seats = [player.seat for player in state.board.players if player.seat != hider]
        return [kit.Wait(seat, "guess" if hider else "hide") for seat in seats[:1]]


GAME = Pebbles()
