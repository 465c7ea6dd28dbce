"""From a table as it is now to the alerts that are owed. Nothing here sends, or reads a clock."""

from collections.abc import Container, Mapping, Sequence

from msgspec.structs import replace

from tableside.kit import Record
from tableside.store.alerts import THE_TABLE
from tableside.table.core.state import AnyTable
from tableside.table.core.views import story_since, waiting_line
from tableside.table.features.alerts.waits import Waiting, carried_on

GRACE_SECONDS = 5
"""Out of view for less than this is a reload, or a glance elsewhere."""
REMINDER_SECONDS = 24 * 60 * 60
TURNS, RESULTS = "turns", "results"


class Owed(Record):
    person: int
    about: str
    text: str
    due: int = 0
    calls: tuple[int, ...] = ()
    """Whom the table's webhook should mention."""


class Review(Record):
    waits: Sequence[Waiting]
    owed: Sequence[Owed]
    withdrawn: Sequence[str]
    """What letters that are not yet delivered may no longer be about."""
    due: float | None


def review(
    table: AnyTable,
    seen: int,
    before: Sequence[Waiting],
    reachable: Container[int],
    in_view_until: Mapping[int, float],
    now: float,
) -> Review:
    """Every person's waits are followed, as the table's webhook speaks of them all."""
    waits, times = [], []
    turn_came: list[Waiting] = []
    owed = [Owed(THE_TABLE, RESULTS, text) for text in _results(table, seen)]
    current = carried_on(table, seen, before)
    standing = {wait.about for wait in current if wait.alerted}
    withdrawn = [wait.about for wait in before if wait.alerted and wait.about not in standing]
    for wait in current:
        is_news = not wait.alerted
        if wait.person in reachable and not wait.reached:
            wait = replace(wait, alerted=0, reminded=False)
        left_at = in_view_until.get(wait.person, 0)
        due = max(left_at + GRACE_SECONDS, wait.alerted and wait.alerted + REMINDER_SECONDS)
        if wait.reminded or (wait.alerted and wait.resting):
            pass
        elif now < due:
            # A page that is in view may hide at any moment, long before its word runs out.
            soon = not wait.alerted and left_at > now
            times.append(min(due, now + GRACE_SECONDS) if soon else due)
        elif wait.alerted:
            withdrawn.append(wait.about)
            owed.append(Owed(wait.person, wait.about, f"A reminder. {wait.words}", wait.due))
            wait = replace(wait, reminded=True)
        else:
            owed.append(Owed(wait.person, wait.about, wait.words, wait.due))
            wait = replace(wait, alerted=now, reached=wait.person in reachable)
            turn_came += [wait] if is_news and wait.asks else []
            times.append(now + REMINDER_SECONDS)
        waits.append(wait)
    if turn_came or not any(wait.asks and wait.alerted for wait in waits):
        withdrawn.append(TURNS)
    if turn_came:
        line, _ = waiting_line(table.roster, table.game.waiting_on(table.state), None)
        first = min((wait.due for wait in turn_came if wait.due), default=0)
        owed.append(Owed(THE_TABLE, TURNS, line, first, tuple(wait.person for wait in turn_came)))
    return Review(waits, owed, withdrawn, min(times, default=None))


def _results(table: AnyTable, seen: int) -> list[str]:
    """From the story, which everyone at the table may read."""
    passages = story_since(table, seen)
    undone = {seq for passage in passages for seq in passage.undoes}
    texts = (
        "\n".join(
            f"The ending: {line.text}" if line.tone == "ending" else line.text
            for line in passage.lines
            if line.result or line.tone == "ending"
        )
        for passage in passages
        if passage.seq not in undone
    )
    return [text for text in texts if text]
