"""The break after a session or an adventure, which lasts until a person plays on."""

from typing import Any

from tableside.kit.story.events import SceneClosed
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
        resting = _rests_after(table, resting, step, before, state)
    return resting


def is_on_a_break_after_move(before: AnyTable, table: AnyTable) -> bool:
    """The same for one new move, with no step applied again."""
    resting = Clocks.of(before).between
    return _rests_after(table, resting, table.steps[-1], before.state, table.state)


def _rests_after(
    table: AnyTable, was: bool, step: Step[Any, Any], old: object, new: object
) -> bool:
    # Advancing and shopping leave every wait for play as it was.
    return _ends(step) or (was and (not step.by or _asked(table, old) <= _asked(table, new)))


def _ends(step: Step[Any, Any]) -> bool:
    return any(e.ends_session or (type(e) is SceneClosed and e.ending) for e in step.events)


def _asked(table: AnyTable, state: object) -> set[tuple[int, str]]:
    return {(wait.seat, wait.to) for wait in table.game.waiting_on(state) if not wait.lasting}
