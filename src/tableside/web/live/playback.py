"""Bots answer in one burst. These are the moments within it, for a browser to play one by one."""

from itertools import pairwise
from weakref import WeakKeyDictionary

from tableside.table.core.room import Burst, Room
from tableside.table.core.state import AnyTable
from tableside.web.live.drawn import Drawn

MOST_STEPS = 24

Step = tuple[AnyTable, Drawn]
_STEPS: WeakKeyDictionary[Room, tuple[Burst, list[Step]]] = WeakKeyDictionary()


def steps_since(room: Room, version: int) -> list[Step]:
    """What came between that version and the table as it is, if that was one burst."""
    burst = room.burst
    if not burst or burst.tables[0].version != version:
        return []
    if room not in _STEPS or _STEPS[room][0] is not burst:
        told = [now for was, now in pairwise(burst.tables) if now.story[-1:] != was.story[-1:]]
        _STEPS[room] = (burst, [(table, Drawn(table.game)) for table in told[:-1][:MOST_STEPS]])
    return _STEPS[room][1]
