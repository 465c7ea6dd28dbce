"""The lab's speed, beside its peers in the same run. Needs `pip install open_spiel`."""

import random
import time
from collections.abc import Callable

import icepool
import pyspiel
from open_spiel.python.games import block_dominoes  # noqa: F401  Importing it registers the game.

from tableside.core.chance import Chance
from tableside.core.runner import play, unfold
from tableside.core.seating import Seated
from tableside.games import all_games, find_game
from tableside.games.bastard import chances as pools
from tableside.games.deeds import chances as hands
from tableside.games.deeds.setups import read_deck
from tableside.lab.runs import experiment

REPEATS, SECONDS = 7, 1.0


def least_seconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return min(times)


def our_pools() -> list[dict[int, int]]:
    for cached in (pools.spread, pools._rows, pools._dice):
        cached.cache_clear()
    return [pools.spread(pools.Handful(dice), 25, True).weights for dice in range(1, 13)]


def icepool_pools() -> list[icepool.Die]:
    def score(face: int) -> int:
        return (face >= 4) * pools.SUCCESS + (face == 6) * pools.LUCK + (face == 1) * pools.ONE

    bonus = icepool.d6.map(score)
    die = icepool.d6.map(lambda face: bonus + score(face) if face == 6 else score(face))
    return [dice @ die for dice in range(1, 13)]


def deeds_decisions() -> float:
    game, chance, decisions = find_game("deeds"), Chance(1), 0
    start, _ = unfold(game, game.start(game.options_type()), [Seated(game.bots(4))], chance)
    state, started = start, time.process_time()
    while time.process_time() - started < SECONDS:
        for _ in range(1000):
            seat = game.waiting_on(state)[0].seat
            state, _ = play(
                game, state, seat, chance.pick(game.offers(game.view(state, seat))), chance
            )
        decisions += 1000
    return decisions / (time.process_time() - started)


def dominoes_decisions() -> float:
    game, source, decisions = pyspiel.load_game("python_block_dominoes"), random.Random(1), 0
    started = time.process_time()
    while time.process_time() - started < SECONDS:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(source.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(source.choice(state.legal_actions()))
                decisions += 1
    return decisions / (time.process_time() - started)


def party_odds(party: list[tuple[int, ...]]) -> float:
    def uncached() -> object:
        hands.hero_ways.cache_clear()
        hands._successes.cache_clear()
        return hands.party_progress(party, read_deck("dastardly"))

    return least_seconds(uncached)


def slowest_bot(key: str) -> float:
    game, chance, slowest = find_game(key), Chance(1), 0.0
    plan = experiment(key, 8, 1, {}, {})
    state, _ = unfold(game, game.start(plan.options), [Seated(game.bots(8))], chance)
    for _ in range(10_000):
        seat = game.waiting_on(state)[0].seat
        started = time.process_time()
        move = game.bot(game.view(state, seat), chance)
        slowest = max(slowest, time.process_time() - started)
        state, _ = play(game, state, seat, move, chance)
    return slowest


def main() -> None:
    assert [len(die) for die in icepool_pools()] == [len(weights) for weights in our_pools()]
    ours, theirs = least_seconds(our_pools), least_seconds(icepool_pools)
    print(
        f"Joint distributions, pools 1 to 12: {ours * 1000:.1f} ms; Icepool {theirs * 1000:.1f} ms; {theirs / ours:.1f} times as fast"
    )
    ours, theirs = (max(job() for _ in range(3)) for job in (deeds_decisions, dominoes_decisions))
    print(
        f"Random play: {ours:,.0f} decisions a second; block dominoes {theirs:,.0f}; {ours / theirs:.1f} times as many"
    )
    starting = [
        (6, *[2] * 7),
        (5, 3, *[2] * 6),
        (4, 4, *[2] * 6),
        (4, 3, 3, *[2] * 5),
        (3, 3, 3, 3, 2, 2, 2, 2),
    ]
    varied = [
        (9, 8, 7, 6, 5, 4, 4, 4),
        (8, 7, 6, 5, 4, 3, 3, 3),
        (7, 6, 5, 4, 3, 2, 2, 2),
        (9, 8, 7, 5, 4, 4, 4, 4),
    ]
    varied += [
        (9, 7, 6, 5, 4, 4, 4, 4),
        (8, 6, 5, 4, 3, 3, 3, 3),
        (7, 5, 4, 3, 2, 2, 2, 2),
        (9, 8, 6, 5, 4, 4, 4, 4),
    ]
    print(
        f"Odds, uncached: all five starting builds {party_odds(starting) * 1000:.0f} ms; eight unlike veterans {party_odds(varied) * 1000:.0f} ms"
    )
    for game in all_games():
        print(
            f"Slowest of 10,000 bot decisions at a table of 8, {game.key}: {slowest_bot(game.key) * 1000:.1f} ms"
        )


if __name__ == "__main__":
    main()
