"""Checks of a game's text."""

from tableside.checks.sitting import Setup, expect
from tableside.kit import Chance, Line


def notation_round_trips(setup: Setup) -> None:
    """A move written as a line reads back as a move with the same effect."""
    game, notation = setup.game, setup.game.notation
    for sitting in setup.moments(every=3):
        state = sitting.table.state
        for view in sitting.seat_views()[1:4]:
            offers = list(game.offers(view))
            for move in offers[:3] + offers[3:][-3:]:
                line = notation.write(view, move)
                again = notation.read(view, line)
                ours, theirs = (game.decide(state, view.seat, m, Chance(0)) for m in (move, again))
                expect(ours == theirs, f"{move!r} is written “{line}”, which reads as {again!r}.")


def events_are_told(setup: Setup) -> None:
    """Every event can be told, and every view described."""
    # A sitting tells each entry as it lands, and `first_fault` sees what that logs.
    for sitting in setup.moments(every=5):
        lines = [line for passage in sitting.table.story for line in passage.lines]
        expect(all(isinstance(line, Line) for line in lines), "`tell` must give `Line`s.")
        for view in sitting.seat_views():
            described = setup.game.describe(view)
            expect(all(isinstance(line, str) for line in described), "`describe` must give text.")
