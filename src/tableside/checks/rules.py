"""Checks that a game can be played."""

from tableside.checks.sitting import Failed, Setup, Sitting, expect, refused
from tableside.kit import Chance, Refusal
from tableside.kit.runner import play
from tableside.table.core.bots import bot_move

MOST_OFFERS_TRIED = 12
MOST_BOT_MOVES = 500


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
    """One person among bots gets on by taking the first move, and the bots wait for them."""
    wish = {"bots": setup.players - 1, "role": "player", "options": dict(setup.options)}
    sitting = Sitting(setup.game.key, "Ann", setup.seed, **wish)
    for _ in range(setup.moves // setup.players):
        if (seat := sitting.table.stuck) is not None:
            bot_move(sitting.table, seat, sitting.chance)  # Again, for the fault that stopped it.
            raise Failed(f"the bot in seat {seat} could not move.")
        _bots_come_to_rest(sitting)
        view = sitting.view("Ann")
        expect(view.moves, f"play among bots sticks at entry {view.version}.")
        sitting.move("Ann")


def _bots_come_to_rest(sitting: Sitting) -> None:
    """A table holds back bots that would never stop, but they would still outplay everyone."""
    game, state, chance = sitting.game, sitting.table.state, Chance(sitting.table.version)
    bots = {seat.number for seat in sitting.table.roster.seats if not seat.holder}
    for _ in range(MOST_BOT_MOVES):
        if not (due := [wait.seat for wait in game.waiting_on(state) if wait.seat in bots]):
            return
        state, _events = play(
            game, state, due[0], game.bot(game.view(state, due[0]), chance), chance
        )
    raise Failed(
        f"bots can make {MOST_BOT_MOVES} moves without a person. Have `waiting_on` name only the"
        " seats that play needs; a move that may be made at any time needs no wait."
    )


def _no_breach(setup: Setup, state: object, when: str) -> None:
    breaches = list(setup.game.breaches(state))
    expect(not breaches, f"an invariant is broken {when}: {'; '.join(breaches)}")
