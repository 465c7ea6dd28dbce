"""The lab's speed in each game, against the baseline's: random play, and bots' simulations.

Each rate is in CPU time, and is the best of nine seeded tries, with the checkouts taking turns.
"""

import random
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.harness import GAMES, comparing

PROBE = Path(__file__).with_name("lab_probe.py")
JOBS = {"random_play": "random play, decisions", "simulation": "simulation, bots' moves"}
TRIES = 9


def probe(python: str, job: str, game: str) -> float:
    return float(subprocess.check_output([python, PROBE, job, game]))


def best_rates(job: str, game: str, pythons: list[str]) -> list[float]:
    tries = [[probe(python, job, game) for python in pythons] for _ in range(TRIES)]
    return [max(rates) for rates in zip(*tries, strict=True)]


def dominoes_decisions() -> float:
    import pyspiel
    from open_spiel.python.games import block_dominoes  # noqa: F401  Importing it registers it.

    game, source, decisions = pyspiel.load_game("python_block_dominoes"), random.Random(1), 0
    started = time.process_time()
    while time.process_time() - started < 1:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(source.choice(state.chance_outcomes())[0])
            else:
                state.apply_action(source.choice(state.legal_actions()))
                decisions += 1
    return decisions / (time.process_time() - started)


def main() -> None:
    parser = comparing(__doc__)
    parser.add_argument(
        "--dominoes", action="store_true", help="also race OpenSpiel: `pip install open_spiel`"
    )
    flags = parser.parse_args()
    for game in flags.game or GAMES:
        print(f"The lab in {game}")
        for job, name in JOBS.items():
            ours, theirs = best_rates(job, game, [sys.executable, flags.against])
            print(f"  {name} a second: {ours:,.0f}; baseline {theirs:,.0f}; {ours / theirs:.2f} ×")
        slowest = probe(sys.executable, "slowest_bot", game)
        print(f"  slowest of 10,000 bot decisions at a table of 8: {slowest:.1f} ms", flush=True)
    if flags.dominoes:
        [ours] = best_rates("random_play", "deeds", [sys.executable])
        theirs = max(dominoes_decisions() for _ in range(TRIES))
        print(f"Random Deeds: {ours:,.0f}; block dominoes {theirs:,.0f}; {ours / theirs:.1f} ×")


if __name__ == "__main__":
    main()
