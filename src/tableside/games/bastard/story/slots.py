"""The game's own lines, and the words that fill their slots."""

import re
from pathlib import Path

from tableside.games.bastard.state import Board
from tableside.kit.story import read_lines

LINES = read_lines(Path(__file__).with_name("lines.toml"))
_PROPER_NAME = re.compile(r"\s[A-Z]")


def slots_of(board: Board, seat: int, foe: int = 0) -> dict[str, str]:
    slots = {"who": board.handle(seat), "weapon": board.at(seat).grinder.weapon.name.lower()}
    return slots | ({"foe": called(board.this_fight.enemy(foe).foe.name)} if foe else {})


def called(foe: str) -> str:
    """Within a sentence: “Dead stoker” is “the dead stoker”, but “Mr Quill” stays as he is."""
    if foe.lower().startswith("the "):
        return f"the {foe[4:]}"
    return foe if _PROPER_NAME.search(foe) else f"the {foe[:1].lower()}{foe[1:]}"
