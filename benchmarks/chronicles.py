"""Play a solo adventure of each game by its hints, and keep the chronicle in `docs/chronicles`.

    python -m benchmarks.chronicles [GAME…] [--adventure KEY] [--seed N] [--print]

The lone player takes every hint and every offered line, so the same seed gives the same text.
"""

import argparse
from pathlib import Path

from tableside.checks.sitting import Sitting
from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.paper.chronicle import chronicle
from tableside.table.compose import FEATURES
from tableside.table.core.entries import encode
from tableside.table.core.state import plot_of
from tableside.table.features.advice.hints import hint
from tableside.table.features.past.logs import Log

FOLDER = Path(__file__).parent.parent / "docs/chronicles"
GAMES = ("deeds", "capes", "bastard")
MOST_MOVES = 2000


def played(key: str, adventure: str, seed: int) -> Log:
    """A table as Play solo makes it, at its adventure's ending."""
    game = find_game(key)
    sitting = Sitting(
        key,
        "Ann",
        seed,
        bots=game.usual_players - 1,
        adventure=adventure or next(iter(adventures_of(game))),
        difficulty="fair",
        standing_orders=True,
    )
    for _ in range(MOST_MOVES):
        if plot_of(sitting.table.state).ending:
            return Log(
                sitting.table.id, key, FEATURES, [encode(entry) for entry in sitting.entries]
            )
        sitting.move("Ann", hint(sitting.table, sitting.person("Ann")).move, offered_line=True)
    raise SystemExit(f"{game.title} reached no ending in {MOST_MOVES} moves.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--adventure", default="", help="by default, the game's first")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--print", action="store_true", help="print it, and write no file")
    wanted = parser.parse_args()
    for key in wanted.games:
        text = chronicle(played(key, wanted.adventure, wanted.seed), "markdown", mechanics=False)
        if wanted.print:
            print(text)
            continue
        FOLDER.mkdir(exist_ok=True)
        (FOLDER / f"{key}.md").write_text(text, "utf-8")
        print(f"docs/chronicles/{key}.md: {len(text.split())} words")


if __name__ == "__main__":
    main()
