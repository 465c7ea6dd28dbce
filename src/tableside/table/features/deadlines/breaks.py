"""The break after a session or an adventure, which lasts until a person plays on."""

from typing import Any

from tableside.kit.story.plotting import SceneClosed
from tableside.table.core.state import AnyTable, Step
from tableside.table.features.deadlines.state import Clocks


def is_on_a_break(table: AnyTable) -> bool:
    """Worked out from the steps, so that it follows a take-back and needs no deadline."""
    game, state, resting = table.game, table.base, Clocks.of(table).between
    if not (resting or any(map(_ends, table.steps))):
        return False
    for step in table.steps:
        before = state
        for event in step.events:
            state = game.evolve(state, event)
        if _ends(step):
            resting = True
        elif resting and step.by:
            # Advancing and shopping leave every wait for play as it was.
            resting = _asked(table, before) <= _asked(table, state)
    return resting


def _ends(step: Step[Any, Any]) -> bool:
    return any(e.ends_session or (type(e) is SceneClosed and e.ending) for e in step.events)


def _asked(table: AnyTable, state: object) -> set[tuple[int, str]]:
    return {(wait.seat, wait.to) for wait in table.game.waiting_on(state) if not wait.lasting}
