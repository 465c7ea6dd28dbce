"""Play the Capes bot against the first release's, which is read from git, under today's rules.

    python -m benchmarks.capes_bot [--games N]

Game n has seed n. Each bot has two of the four seats, and they swap seats from game to game.
"""

import argparse
import subprocess
from collections import Counter
from collections.abc import Callable
from math import sqrt
from statistics import stdev
from typing import Any

from tableside.games.capes.analysis import bot
from tableside.games.capes.events import ConflictEnded
from tableside.games.capes.game import GAME
from tableside.games.capes.options import PRESETS
from tableside.games.capes.state import View
from tableside.kit import Chance, Move
from tableside.kit.options import read_options
from tableside.kit.runner import play, unfold
from tableside.kit.seating import Seated

RELEASED = "6ce07f3:src/tableside/games/capes/bot.py"
MOVED = {
    "tableside.core": "tableside.kit",
    "capes.offers": "capes.rules.turns",
    # Today's bot imports every move that the released one makes.
    "capes import moves as m": "capes.analysis import bot as m",
}
SCENES = 3
Adviser = Callable[[View, Chance], tuple[Move, str]]


def released_bot() -> Adviser:
    shown = subprocess.run(["git", "show", RELEASED], capture_output=True, text=True, check=False)
    if shown.returncode:
        raise SystemExit(f"This needs a checkout with its history: {shown.stderr.strip()}")
    source = shown.stdout
    for was, now in MOVED.items():
        source = source.replace(was, now)
    names: dict[str, Any] = {}
    exec(source, names)
    adviser: Adviser = names["advise"]
    return adviser


def conflicts_won(bots: tuple[Adviser, Adviser], preset: str, seed: int) -> tuple[int, int]:
    chance, start = Chance(seed), GAME.start(read_options(GAME, {"preset": preset}))
    state, _ = unfold(GAME, start, [Seated(GAME.bots(4))], chance)
    won: Counter[int] = Counter()
    while state.scene or state.scenes < SCENES:
        seat = GAME.waiting_on(state)[0].seat
        move, _ = bots[(seat + seed) % 2](GAME.view(state, seat), chance)
        state, events = play(GAME, state, seat, move, chance)
        for event in events:
            match event:
                case ConflictEnded(_, "won", int(winner)):
                    won[(winner + seed) % 2] += 1
    return won[0], won[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200, help="for each preset")
    games = parser.parse_args().games
    if games < 2:
        parser.error("--games must be at least 2")
    bots = (released_bot(), bot.advise)
    for preset in PRESETS:
        results = [conflicts_won(bots, preset, seed) for seed in range(games)]
        ours, total = sum(new for _, new in results), sum(map(sum, results))
        # Conflicts within a game are not independent, so the margin is taken over games.
        margin = 1.96 * stdev(new - old for old, new in results) * sqrt(games) / (2 * total)
        print(f"{preset}: today's bot wins {ours / total:.1%} ± {margin:.1%} of {total} conflicts")


if __name__ == "__main__":
    main()
