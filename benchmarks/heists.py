"""How often careful bots win at BASTARD!, by difficulty and size of crew.

    python benchmarks/heists.py [free|adventures] [--crews 1 4] [--levels fair] [--runs N]

Each run has a fresh random crew. Free play is one random heist; the adventures take turns.
"""

import argparse
from collections import Counter
from time import process_time

from tableside.games.adventures import adventures_of
from tableside.games.bastard.events import HeistEnded
from tableside.games.bastard.game import GAME
from tableside.games.bastard.options import Options
from tableside.games.bastard.rules.heists import Brief
from tableside.kit import GM, Chance
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Seated
from tableside.kit.story import Difficulty, plotting

ADVENTURES = adventures_of(GAME)


def run(crew: int, level: Difficulty, adventure: str, seed: str) -> tuple[list[bool], bool]:
    """Whether each heist was won, and whether the whole story was."""
    chance, heists = Chance(seed), []
    stage = [Seated(GAME.bots(crew)), plotting.DifficultySet(level)]
    stage += [plotting.begin(adventure, ADVENTURES[adventure])] if adventure else []
    state, _ = unfold(GAME, GAME.start(Options()), stage, chance)
    while not (state.plot.ending if adventure else heists):
        seat = GAME.waiting_on(state)[0].seat
        move = GAME.bot(GAME.view(state, seat), chance)
        if seat == GM and isinstance(move, Brief):
            move = Brief("generated")
        state, events = play(GAME, state, seat, move, chance)
        heists += [event.won for event in events if isinstance(event, HeistEnded)]
    return heists, state.plot.ending.won if state.plot.ending else heists[0]


def rates(crew: int, level: Difficulty, keys: list[str], runs: int, seed: str) -> str:
    won, played = Counter[str](), Counter[str]()
    for number in range(runs):
        key = keys[number % len(keys)]
        heists, is_won = run(crew, level, key, f"{seed}/{crew}/{level}/{number}")
        won["heists"] += sum(heists)
        played["heists"] += len(heists)
        for name in ("adventures", key) if key else ():
            won[name] += is_won
            played[name] += 1
    return ", ".join(f"{name} {won[name] / n:.0%} of {n}" for name, n in played.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("play", nargs="?", choices=("free", "adventures"), default="free")
    parser.add_argument("--crews", type=int, nargs="+", default=(1, 2, 4, 6))
    parser.add_argument("--levels", nargs="+", default=("easy", "fair", "hard"))
    parser.add_argument("--runs", type=int, default=150)
    parser.add_argument("--seed", default="1")
    wanted = parser.parse_args()
    keys = [""] if wanted.play == "free" else list(ADVENTURES)
    for crew in wanted.crews:
        for level in wanted.levels:
            began = process_time()
            found = rates(crew, level, keys, wanted.runs, wanted.seed)
            print(f"crew of {crew}, {level}: {found} ({process_time() - began:.1f} s)", flush=True)


if __name__ == "__main__":
    main()
