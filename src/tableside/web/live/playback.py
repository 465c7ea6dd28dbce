"""Bots answer in one burst. These are the moments within it, for a browser to play one by one."""

from weakref import WeakKeyDictionary

from tableside.table.log.telling import follow
from tableside.table.runtime.room import Burst, Room
from tableside.table.state import AnyTable
from tableside.web.live.drawn import Drawn

MOST_STEPS = 24

Step = tuple[AnyTable, Drawn]
_STEPS: WeakKeyDictionary[Room, tuple[Burst, list[Step]]] = WeakKeyDictionary()


def steps_since(room: Room, version: int) -> list[Step]:
    """What came between that version and the table as it is, if that was one burst."""
    burst = room.burst
    if not burst or burst.before.version != version:
        return []
    if room not in _STEPS or _STEPS[room][0] is not burst:
        _STEPS[room] = (burst, [(table, Drawn(table.game)) for table in _told(burst)])
    return _STEPS[room][1]


def _told(burst: Burst) -> list[AnyTable]:
    """The table after each entry that adds to the story, but for the last."""
    table, tables = burst.before, []
    for entry in burst.entries:
        story, table = table.story, follow(table, [entry])
        tables += [table] if table.story[-1:] != story[-1:] else []
    return tables[:-1][:MOST_STEPS]
