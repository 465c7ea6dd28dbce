"""Pebbles, spoiled in one way at a time."""

from tableside import kit
from tableside.kit.notation import Notation
from tests.kit.pebbles import Guess, Guessed, Hide, Pebbles


class Sticks(Pebbles):
    def waiting_on(self, state):
        return [] if state.board.found else super().waiting_on(state)


class Breaches(Pebbles):
    def breaches(self, state):
        return ["too many were found"] * (state.board.found > 1)


class OffersTooMuch(Pebbles):
    def offers(self, view):
        return [Hide(), Guess(701)] if view.seat else []


class StoresBadly(Pebbles):
    def start(self, options):
        return self.state_type(kit.replace(self.state_type().board, found=0.5))


class LosesGuesses(Pebbles):
    notation = Notation([Hide, Guess], prepare=lambda line: line.replace("702", "701"))


class CannotTell(Pebbles):
    def tell(self, state, event):
        return [kit.Line(str(1 / 0))]


class BotRaises(Pebbles):
    def bot(self, view, chance):
        raise KeyError("lost for words")


class Missing(kit.Panel):
    template = "missing.html"


class CannotDraw(Pebbles):
    def panels(self, view):
        return {**super().panels(view), "board": Missing()}


class Unfilled(kit.Panel):
    template = "unfilled.html"


class LeavesAPlace(Pebbles):
    def panels(self, view):
        return {**super().panels(view), "board": Unfilled()}


class DropsTheMove(Pebbles):
    def turn_panels(self, view):
        return {}


class Dead(kit.Panel):
    template = "dead.html"


class OffersNoSheet(Pebbles):
    def panels(self, view):
        return {**super().panels(view), "board": Dead()}


class FreeForAll(Pebbles):
    """Anyone may guess at any time, and everyone is always waited on."""

    most_players = 8

    def offers(self, view):
        return [Guess(701)] if view.seat else []

    def decide(self, state, seat, move, chance):
        return [Guessed(True)]

    def waiting_on(self, state):
        return [kit.Wait(player.seat, "guess") for player in state.board.players]
