"""How often careful bots pull off each of the Brain's jobs in BASTARD!, on Fair.

    python -m benchmarks.jobs [--runs N] [--pack FILE]

Each run is a fresh crew of two to four, on one generated adventure.
"""

import argparse
from pathlib import Path

from tableside.games.bastard.game import GAME
from tableside.games.bastard.options import Options
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.brain import TakeJob
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.story.contacts import RISKS, Risk
from tableside.kit import GM, Chance, Event, Seated
from tableside.kit.files import read_document
from tableside.kit.packs import PackLoaded
from tableside.kit.runner import play, unfold
from tableside.kit.story.events import DifficultySet


def is_won(seed: int, risk: Risk, packs: list[Pack]) -> bool:
    chance, size = Chance(seed), 2 + seed % 3
    stage: list[Event] = [Seated(GAME.bots(size)), DifficultySet("fair"), *map(PackLoaded, packs)]
    state, _ = unfold(GAME, GAME.start(Options()), stage, chance)
    for seat in range(1, size + 1):
        state, _ = play(GAME, state, seat, MakeGrinder(), chance)
    state, _ = play(GAME, state, GM, TakeJob(risk), chance)
    while not state.plot.ending:
        seat = GAME.waiting_on(state)[0].seat
        state, _ = play(GAME, state, seat, GAME.bot(GAME.view(state, seat), chance), chance)
    return state.plot.ending.won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=150)
    parser.add_argument("--pack", type=Path, action="append", default=[])
    wanted = parser.parse_args()
    packs = [read_document("bastard", Pack, path.read_bytes()) for path in wanted.pack]
    for risk in RISKS:
        won = sum(is_won(seed, risk, packs) for seed in range(wanted.runs))
        print(f"{risk}: {won / wanted.runs:.0%} of {wanted.runs}", flush=True)


if __name__ == "__main__":
    main()
