"""One timing of the lab, by whichever checkout's Python runs this file: `lab_probe.py JOB GAME`."""

import sys
import time
from importlib import import_module
from importlib.util import find_spec

from tableside import lab
from tableside.games import find_game

# A baseline may be from before `core` became `kit`.
KIT = "tableside.kit" if find_spec("tableside.kit") else "tableside.core"
Chance = import_module(f"{KIT}.chance").Chance
Seated = import_module(f"{KIT}.seating").Seated

RANDOM_GAMES = {"deeds": 60, "capes": 10, "bastard": 30}
DECISIONS_A_GAME = 500
RUNS = {"deeds": 150, "capes": 20, "bastard": 30}


def unfold(game, state, events, chance):
    while events:
        for event in events:
            state = game.evolve(state, event)
        events = game.advance(state, chance)
    return state


def play(game, players: int, decisions: int, choose, chance) -> None:
    state = unfold(game, game.start(game.options_type()), [Seated(game.bots(players))], chance)
    for _ in range(decisions):
        seat = game.waiting_on(state)[0].seat
        move = choose(game.view(state, seat), chance)
        state = unfold(game, state, game.decide(state, seat, move, chance), chance)


def random_play(key: str) -> float:
    """Decisions a second, with four players who pick any move on offer."""
    game, started = find_game(key), time.process_time()

    def any_offer(view, chance):
        return chance.pick(game.offers(view))

    for seed in range(RANDOM_GAMES[key]):
        play(game, 4, DECISIONS_A_GAME, any_offer, Chance(seed))
    return RANDOM_GAMES[key] * DECISIONS_A_GAME / (time.process_time() - started)


def simulation(key: str) -> float:
    """Bots' moves a second, through the lab's own API."""
    lab.simulate(key, runs=1, seed=0)
    started = time.process_time()
    report = lab.simulate(key, runs=RUNS[key], seed=1)
    return report.figures["moves"] / (time.process_time() - started)


def slowest_bot(key: str) -> float:
    """The longest of 10,000 decisions at a table of eight, in milliseconds."""
    game, seconds = find_game(key), []

    def timed_bot(view, chance):
        started = time.process_time()
        move = game.bot(view, chance)
        seconds.append(time.process_time() - started)
        return move

    play(game, 8, 10_000, timed_bot, Chance(1))
    return 1000 * max(seconds)


if __name__ == "__main__":
    job, key = sys.argv[1:]
    print({each.__name__: each for each in (random_play, simulation, slowest_bot)}[job](key))
