"""tableside check-game"""

import logging
from typing import Annotated

import typer

from tableside.cli.shared import GameName
from tableside.games import find_game
from tableside.kit.refusal import Refusal
from tableside.kit.text import count, tidy


def check_game(
    game: GameName,
    moves: Annotated[int, typer.Option(min=1, max=10_000, help="Moves at each table.")] = 120,
    seed: Annotated[str, typer.Option(help="Another seed plays other games.")] = "1",
) -> None:
    """Run the suite that every game must pass."""
    from tableside import checks  # Drawing pages needs Litestar, which is slow to import.

    logging.disable()  # Each fault is reported below, in a line.
    found, causes = find_game(game), []
    for check in checks.CHECKS:
        cause = tidy(checks.first_fault(check, checks.setups(found, moves, seed)))
        print(f"{'FAILED' if cause else 'ok':6} {check.__doc__}", flush=True)
        if cause:
            print(f"       {cause}")
            causes.append(cause)
    if causes:
        raise Refusal(f"{found.key} failed {count(len(causes), 'check')}. The first: {causes[0]}")
    print(f"{found.title} passes all {len(checks.CHECKS)} checks.")
