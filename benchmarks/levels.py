"""How often careful bots win under a bot GM, by difficulty and size of party.

    python -m benchmarks.levels GAME [free|adventures] [--parties 1 4] [--levels fair] [--runs N]

Each cell pools the lab's simulations: of the game's adventures, of the four moods of Deeds,
or of random heists. `--runs` is for each of those, and each run has a fresh random party.
"""

import argparse
from typing import Any

from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.lab import Refusal, simulate

FREE_PLAY = {
    "deeds": ("scene", ["calm", "suspenseful", "dastardly", "heroic"]),
    "bastard": ("heist", ["generated"]),
}


def rates(game: str, play: str, party: int, level: str, runs: int, seed: str) -> str:
    adventures = list(adventures_of(find_game(game)))
    name, values = FREE_PLAY[game] if play == "free" else ("adventure", adventures)
    tallies = {"scenes": [0, 0]}
    for value in values:
        setting: dict[str, Any] = {name: value, "difficulty": level}
        own_seed = f"{seed}/{party}/{level}/{value}"
        found = simulate(game, players=party, runs=runs, seed=own_seed, **setting).figures
        whole = {"won": round(found["win_rate"] * found["finished"]), "played": found["finished"]}
        tallies[value] = [whole["won"], whole["played"]]
        for scene in found.get("scenes", [whole]):
            tallies["scenes"][0] += scene["won"]
            tallies["scenes"][1] += scene["played"]
    return ", ".join(f"{name} {won / n:.0%} of {n}" for name, (won, n) in tallies.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    levels = ("easy", "fair", "hard")
    parser.add_argument("game", choices=FREE_PLAY)
    parser.add_argument("play", nargs="?", choices=("free", "adventures"), default="free")
    parser.add_argument("--parties", type=int, nargs="+", default=(1, 2, 4, 6))
    parser.add_argument("--levels", nargs="+", choices=levels, default=levels)
    parser.add_argument("--runs", type=int, default=50)
    parser.add_argument("--seed", default="1")
    wanted = parser.parse_args()
    for party in wanted.parties:
        for level in wanted.levels:
            try:
                found = rates(wanted.game, wanted.play, party, level, wanted.runs, wanted.seed)
            except Refusal as refusal:
                parser.error(str(refusal))
            print(f"party of {party}, {level}: {found}", flush=True)


if __name__ == "__main__":
    main()
