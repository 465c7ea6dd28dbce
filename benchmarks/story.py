"""Measure evenings: wins, endings, idle prompts, the spotlight and waiting.

    python -m benchmarks.story [--game G] [--evenings N] [--only TABLE]

Evening n has seed n, so the same command prints the same Markdown.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from statistics import median

from benchmarks.evenings import (
    LONE_SEAT,
    Evening,
    bot_ploys,
    last_cards,
    leaders,
    pages,
    scenes_won,
)
from tableside.games import find_game
from tableside.games.adventures import adventures_of
from tableside.table.core.state import plot_of

GAMES = ("deeds", "capes", "bastard")
Rows = Iterator[tuple[object, ...]]


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%} ({part}/{whole})" if whole else "–"


def plays(game: str) -> dict[str, str]:
    """Each adventure's name by its key, and then none, for which a table with bots generates one."""
    named = {key: each.name for key, each in adventures_of(find_game(game)).items()}
    return named | {"": "None chosen"}


@cache
def solo(game: str, key: str, evenings: int, difficulty: str, orders: bool) -> list[Evening]:
    """Played to the end once, for all the tables that count in them."""
    played = [Evening.alone(game, key, seed, difficulty, orders) for seed in range(evenings)]
    for evening in played:
        evening.events()
    return played


def wins(game: str, key: str, evenings: int) -> Rows:
    # Difficulty is the bot GM's to set.
    for difficulty in ("easy", "fair", "hard") if find_game(game).gm_title else ("fair",):
        played = solo(game, key, evenings, difficulty, True)
        scenes = [won for evening in played for won in scenes_won(evening.events())]
        finales = [end.won for each in played if (end := plot_of(each.sitting.table.state).ending)]
        if scenes:
            yield (
                difficulty.title(),
                share(sum(scenes), len(scenes)),
                share(sum(finales), len(finales)),
            )


def endings(game: str, key: str, evenings: int) -> Rows:
    if key:
        plots = [plot_of(e.sitting.table.state) for e in solo(game, key, evenings, "fair", True)]
        reached = Counter(plot.ending.name for plot in plots if plot.ending)
        for ending in adventures_of(find_game(game))[key].endings:
            yield (
                ending.name,
                "won" if ending.won else "lost",
                share(reached[ending.name], evenings),
            )


def moves(game: str, key: str, evenings: int) -> Rows:
    if key:
        made = [evening.prompts for evening in solo(game, key, evenings, "fair", True)]
        yield min(made), f"{median(made):.0f}", max(made)


def idle(game: str, key: str, evenings: int) -> Rows:
    if find_game(game).orders:
        both = [solo(game, key, evenings, "fair", orders) for orders in (False, True)]
        yield tuple(
            share(sum(each.idle_prompts for each in played), sum(each.prompts for each in played))
            for played in both
        )


def spotlight(game: str, key: str, evenings: int) -> Rows:
    if game == "bastard":
        played = solo(game, key, evenings, "fair", True)
        led = [leaders(evening.events()) for evening in played]
        never = sum(not each[LONE_SEAT] for each in led)
        yield share(sum(each[LONE_SEAT] for each in led), sum(each.total() for each in led)), never


def cards(game: str, key: str, evenings: int) -> Rows:
    if game == "deeds":
        played = solo(game, key, evenings, "fair", True)
        lasts = [last for evening in played for last in last_cards(evening.events())]
        own = [decides for seat, decides in lasts if seat == LONE_SEAT]
        yield share(len(own), len(lasts)), share(sum(own), len(lasts))


def ploys(game: str, key: str, evenings: int) -> Rows:
    if game == "capes":
        played = solo(game, key, evenings, "fair", True)
        made = sum((bot_ploys(evening.events()) for evening in played), Counter[str]())
        counts = (made[ploy] for ploy in ("late conflicts", "breaks", "raises"))
        yield share(made["opposed"], made["claims"]), *counts


def waits(game: str, key: str, evenings: int) -> Rows:
    if game == "capes":
        rates, cells = [], []
        for orders in (False, True):
            played = [Evening.of_four(game, key, seed, orders) for seed in range(evenings)]
            turned = sum(pages(evening.events()) for evening in played)
            waited = sum(evening.waits for evening in played)
            rates.append(waited / turned)
            cells.append(f"{rates[-1]:.1f} ({waited}/{turned})")
        yield *cells, f"{rates[1] / rates[0]:.2f}"


TABLES: dict[Callable[[str, str, int], Rows], tuple[str, tuple[str, ...]]] = {
    wins: ("Won by following hints", ("Difficulty", "Scenes or heists", "Adventures")),
    endings: ("Endings, on Fair", ("Ending", "Counts as", "Reached")),
    moves: ("A lone player's moves in an adventure", ("Fewest", "Median", "Most")),
    idle: ("A lone player's prompts best answered by doing nothing", ("Orders off", "Orders on")),
    spotlight: ("Tasks outside fights that a lone player leads", ("Led", "Evenings with none")),
    cards: ("A lone player's cards", ("Scenes that they end", "Scenes that hang on that card")),
    ploys: (
        "Bots around a lone player",
        ("Claims met by a bot's", "Conflicts after page 1", "Break-aways", "Inspirations raised"),
    ),
    waits: ("Waits on each page, for four people", ("Orders off", "Orders on", "Ratio")),
}


def markdown(title: str, heads: tuple[str, ...], rows: list[tuple[object, ...]]) -> str:
    lines = (
        "| " + " | ".join(map(str, row)) + " |" for row in [heads, ["---"] * len(heads), *rows]
    )
    return f"## {title}\n\n" + "\n".join(lines) + "\n"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, every game")
    parser.add_argument("--evenings", type=int, default=20, help="for each row")
    parser.add_argument("--only", choices=[table.__name__ for table in TABLES], action="append")
    wanted = parser.parse_args(arguments)
    if wanted.evenings < 1:
        parser.error("--evenings must be at least 1")
    for table, (title, heads) in TABLES.items():
        if wanted.only and table.__name__ not in wanted.only:
            continue
        rows = [
            (find_game(game).title, name, *row)
            for game in wanted.game or GAMES
            for key, name in plays(game).items()
            for row in table(game, key, wanted.evenings)
        ]
        if rows:
            print(markdown(title, ("Game", "Adventure", *heads), rows), flush=True)


if __name__ == "__main__":
    main()
