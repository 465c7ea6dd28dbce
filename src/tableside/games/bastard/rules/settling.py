"""A roll settles when nobody can add to it, or when the Skipper says. A won task has its reward."""

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import LONGEST_LIST
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.checks import (
    AboutRoll,
    require_skipper,
    the_roll,
)
from tableside.games.bastard.rules.difficulty import difficulty, parts_won
from tableside.games.bastard.rules.harm import death_saves
from tableside.games.bastard.rules.owing import Spend
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.rules.saves import settle_save
from tableside.games.bastard.rules.setbacks import set_back, setback_retried
from tableside.games.bastard.rules.statics import shifted
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.outcomes import of_task
from tableside.kit import Chance, Event, applies, replace


class Settle(AboutRoll, tag="settle"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        the_roll(view.board)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return _settle(state, state.board.this_roll)


def advance_roll(state: State, roll: Task | Save) -> list[Event]:
    board = state.board
    if isinstance(roll, Task):
        if not difficulty(board, roll) and not unanswered(board):
            return _settle(state, roll)
        if roll.asked:
            return []
    for effort in roll.efforts:
        if effort.dice is not None and not effort.done and not any(Spend.open_to(board, effort)):
            return [e.Finished(effort.seat)]
    return _settle(state, roll) if all(effort.done for effort in roll.efforts) else []


def _settle(state: State, roll: Task | Save) -> list[Event]:
    board = state.board
    if isinstance(roll, Save):
        return settle_save(state, roll)
    needed = difficulty(board, roll)
    success = roll.successes >= needed
    helped = roll.target if success and roll.purpose == "help" else None
    return [
        e.RollSettled(success, needed=needed),
        *of_task(state, roll, success),
        *(reward(board, roll) if success else set_back(board, roll)),
        # Out of a fight, each task takes a round from the dying.
        *([] if board.fight else death_saves(board, helped)),
    ]


def reward(board: Board, task: Task) -> list[Event]:
    lead = task.lead or 0
    cleared: list[Event] = [e.SetbackSet(None)] if setback_retried(board, task) else []
    if task.working:
        return [*cleared, e.Invoked(task.working)]
    if task.machine:
        return [*cleared, e.Built(lead, task.machine)]
    match task.purpose:
        case "salvage":
            return [*cleared, e.PartsMoved(parts_won(board, task))]
        case "attack":
            return [e.Gained(lead, "hit", task.target)]
        case "counter":
            return [e.Gained(lead, "counter", task.target)]
        case "repel" if board.fight and task.target:
            return [e.FoeHurt(lead, task.target, board.fight.enemy(task.target).health)]
        case "activate":
            return [e.ShrineLit()]
        case "help" if board.at(task.target).condition == "dying":
            return [e.ConditionSet(task.target, "out")]
        case "make":
            grinder = board.at(lead).grinder
            gear = (*grinder.gear, *task.words)[-LONGEST_LIST:]
            return [e.SheetChanged(lead, replace(grinder, gear=gear), "machine")]
        case "shift":
            return [e.StaticsSet(lead, shifted(board.at(lead), *task.words))]
        case "task" if board.fight and task.subject == "stealth" and lead:
            return [e.Gained(lead, "cover")]
    return cleared


@applies(e.RollSettled)
def _roll_settled(state: State, event: e.RollSettled) -> State:
    return state.with_result(state.board.this_roll.title, event.success).with_board(roll=None)
