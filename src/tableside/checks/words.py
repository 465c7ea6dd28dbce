"""Checks of a game's text."""

from functools import cache

from tableside.checks.sitting import Setup, expect
from tableside.games.adventures import adventures_of
from tableside.kit import Chance, Corrected, Line, OptionsSet
from tableside.kit.game import AnyGame
from tableside.kit.story.parts import part_faults
from tableside.table.compose import FEATURES
from tableside.table.core.state import empty_table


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
    game = setup.game
    for sitting in setup.moments(every=5):
        for view in sitting.seat_views():
            described = game.describe(view)
            expect(all(isinstance(line, str) for line in described), "`describe` must give text.")
    # A table outlives a fault in wording, so the events are told again here, unguarded.
    state = empty_table(sitting.table.id, game, FEATURES).state
    for event in (event for entry in sitting.entries for event in entry.game):
        if not isinstance(event, Corrected | OptionsSet):
            lines = game.tell(state, event)
            expect(all(isinstance(line, Line) for line in lines), "`tell` must give `Line`s.")
        state = game.evolve(state, event)


def adventures_are_sound(setup: Setup) -> None:
    """The game's own adventures have no fault or warning, and every choice is a legal move."""
    game = setup.game
    _files_are_sound(game)
    for sitting in setup.moments(every=5):
        for view in (view for view in sitting.seat_views() if view.seat is not None):
            for choice in game.prompt(view).choices:
                why = choice.move.why_not(view)
                expect(not why, f"The choice “{choice.text}” would be refused: {why}")


@cache
def _files_are_sound(game: AnyGame) -> None:
    """They are the same at every table."""
    for key, adventure in adventures_of(game).items():
        found = adventure.faults() or adventure.warnings()
        expect(not found, f"The adventure “{key}” has faults: {'; '.join(map(str, found))}.")
    for part in (parts := game.parts()):
        found = part_faults(part, parts)
        expect(not found, f"The part “{part.name}” has faults: {'; '.join(map(str, found))}.")
