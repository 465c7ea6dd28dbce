"""`tableside odds`, from start to finish, beside a baseline in the same run."""

import subprocess
import sys
import time
from statistics import median

from benchmarks.harness import GAMES, comparing

REPEATS = 7
QUESTIONS = {
    "deeds": "--players 3 --scene heroic",
    "capes": "--ours 3,2 --theirs 4",
    "bastard": "--dice 3 --difficulty 3",
}


def seconds(python: str, game: str) -> float:
    command = [python, "-m", "tableside", "odds", game, *QUESTIONS[game].split()]
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True, timeout=60)
    return time.perf_counter() - started


def main() -> None:
    flags = comparing(__doc__).parse_args()
    for game in flags.game or GAMES:
        # The two take turns, so that a busy machine slows both.
        runs = [
            (seconds(sys.executable, game), seconds(flags.against, game)) for _ in range(REPEATS)
        ]
        ours, theirs = map(median, zip(*runs, strict=True))
        print(f"{game}: {ours:.2f} s; the baseline {theirs:.2f} s; {ours / theirs:.2f} ×")


if __name__ == "__main__":
    main()
