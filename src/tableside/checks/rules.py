"""Checks that a game can be played."""

from tableside.checks.sitting import Failed, Setup, Sitting, expect, refused
from tableside.kit import Chance, Refusal
from tableside.kit.runner import play
from tableside.table.core.bots import bot_move

MOST_OFFERS_TRIED = 12


def play_goes_on(setup: Setup) -> None:
    """Play never sticks, and breaks no invariant."""
    for boldness in (0.2, 1):
        for sitting in setup.moments(boldness=boldness):
            _no_breach(setup, sitting.table.state, f"at entry {sitting.table.version}")


def offers_are_accepted(setup: Setup) -> None:
    """Offered moves are accepted, and a spectator is offered none."""
    game, chance = setup.game, Chance(setup.seed)
    for sitting in setup.moments():
        spectator, *views = sitting.seat_views()
        expect(not game.offers(spectator), "a spectator is offered a move.")
        for view in views:
            offers = game.offers(view)
            for move in chance.draw(offers, min(len(offers), MOST_OFFERS_TRIED)):
                try:
                    after, events = play(game, sitting.table.state, view.seat, move, chance)
                except Refusal as refusal:
                    raise refused(move, refusal) from None
                expect(events, f"{move!r} causes no event.")
                _no_breach(setup, after, f"after {move!r}")


def bots_play(setup: Setup) -> None:
    """One person among bots gets on by always taking the first move."""
    wish = {"bots": setup.players - 1, "role": "player", "options": dict(setup.options)}
    sitting = Sitting(setup.game.key, "Ann", setup.seed, **wish)
    for _ in range(setup.moves // setup.players):
        if (seat := sitting.table.stuck) is not None:
            bot_move(sitting.table, seat, sitting.chance)  # Again, for the fault that stopped it.
            raise Failed(f"the bot in seat {seat} could not move.")
        view = sitting.view("Ann")
        expect(view.moves, f"play among bots sticks at entry {view.version}.")
        sitting.move("Ann")


def _no_breach(setup: Setup, state: object, when: str) -> None:
    breaches = list(setup.game.breaches(state))
    expect(not breaches, f"an invariant is broken {when}: {'; '.join(breaches)}")
