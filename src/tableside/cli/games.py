"""tableside games"""

import sys

from rich import box
from rich.table import Table

from tableside.cli.shared import AsJson, console, print_json
from tableside.games import all_games, broken_games
from tableside.kit.text import tidy


def games(as_json: AsJson = False) -> None:
    """List the installed games, and name any that will not load."""
    if as_json:
        print_json([{"key": game.key, "title": game.title} for game in all_games()])
    else:
        grid = Table("Key", "Title", "Players", box=box.SIMPLE_HEAD)
        for game in all_games():
            grid.add_row(game.key, game.title, f"{game.fewest_players} to {game.most_players}")
        console.print(grid)
    for why in broken_games():
        print(f"tableside: warning: {tidy(why)}", file=sys.stderr)
