"""Each grinder's part in a task or a fight, and what comes of it."""

import re
from pathlib import Path

from tableside.games.bastard.rolls import Task
from tableside.games.bastard.state import Board, State
from tableside.games.bastard.story.heists import Way
from tableside.kit.story import Voice, read_lines

LINES = read_lines(Path(__file__).with_name("lines.toml"))
_PROPER_NAME = re.compile(r"\s[A-Z]")


def ways_in_play(state: State) -> tuple[Way, ...]:
    """Those not yet taken when this roll or this round began."""
    fight, roll, setback = state.board.fight, state.board.roll, state.board.setback
    facing = fight or roll
    challenge = state.planned(facing.title) if facing else None
    if not challenge or (fight and fight.round > 1):
        return ()
    if isinstance(roll, Task) and roll.retries and setback and setback.retry:
        return challenge.ways[len(setback.retry.efforts) :]
    return challenge.ways


def ways_in_sight(state: State) -> tuple[Way, ...]:
    ways = ways_in_play(state)
    return ways and tuple([Way(way.does) for way in ways])


def way_of(board: Board, ways: tuple[Way, ...], seat: int) -> Way | None:
    """Grinders take the ways in the order that they join in."""
    joined = board.fight.acted if board.fight else [x.seat for x in board.this_roll.efforts]
    place = joined.index(seat) if seat in joined else len(joined)
    return ways[place] if place < len(ways) else None


def slots_of(board: Board, seat: int, foe: int = 0) -> dict[str, str]:
    slots = {"who": board.handle(seat), "weapon": board.at(seat).grinder.weapon.name.lower()}
    return slots | ({"foe": called(board.this_fight.enemy(foe).foe.name)} if foe else {})


def called(foe: str) -> str:
    """Within a sentence: “Dead stoker” is “the dead stoker”, but “Mr Quill” stays as he is."""
    if foe.lower().startswith("the "):
        return f"the {foe[4:]}"
    return foe if _PROPER_NAME.search(foe) else f"the {foe[:1].lower()}{foe[1:]}"


def attempt(way: Way | None, voice: Voice, slots: dict[str, str]) -> str:
    return voice.once(f"{{Who}} {way.does}.", **slots) if way else ""


def part(
    board: Board, seat: int, way: Way | None, went_well: bool, voice: Voice, slots: dict[str, str]
) -> str:
    """Nothing, if the table has heard it. A person may have told the attempt, as they bet."""
    tried = attempt(way, voice, slots)
    if not way or not (tried or board.is_person(seat)):
        return ""
    return f"{tried} {voice.once(way.good if went_well else way.bad, **slots)}".strip()
