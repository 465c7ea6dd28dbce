"""Standing orders. None spends or owes, and none gives up on a roll that a heist or a life hangs on."""

from tableside.games.bastard.analysis.forecasts import (
    SAFE_ENOUGH,
    adds_nothing,
    matters,
    task_chance,
)
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, can_hit, must_owe_to_hit
from tableside.games.bastard.rules.difficulty import dice_short
from tableside.games.bastard.rules.owing import Done
from tableside.games.bastard.rules.tasks import StayOut
from tableside.games.bastard.rules.using import invocations
from tableside.games.bastard.state import View
from tableside.kit import Move, Order


def _add_nothing(view: View) -> Move | None:
    if not StayOut.is_open(view):
        return None
    board, task = view.board, view.board.this_task
    return StayOut(task.number) if adds_nothing(board, task, board.at(view.seat)) else None


def _covered(view: View) -> Move | None:
    if not (StayOut.is_open(view) and (task := view.board.this_task).efforts):
        return None
    is_safe = task_chance(view.board, task) >= SAFE_ENOUGH[matters(task)]
    return StayOut(task.number) if is_safe else None


def _short(view: View) -> int | None:
    """The dice that this seat's roll lacks. None unless it has thrown, and is asked to spend."""
    if not Done.is_open(view):
        return None
    return dice_short(view.board, view.board.this_roll, view.board.effort_at(view.seat))


def _stop(view: View) -> Move | None:
    """Unless Luck could buy back a die."""
    board = view.board
    can_keep = board.effort_at(view.seat).lost and board.at(view.seat).luck
    return None if can_keep else Done(board.this_roll.number)


def _keep(view: View) -> Move | None:
    return _stop(view) if _short(view) == 0 else None


def _let_go(view: View) -> Move | None:
    if not (short := _short(view)) or matters(view.board.this_roll):
        return None
    return _stop(view) if short > view.board.at(view.seat).luck + 1 else None


def _miss(view: View) -> Move | None:
    board = view.board
    if not (short := _short(view)) or not isinstance(task := board.roll, Task):
        return None
    if task.purpose != "attack" or must_owe_to_hit(board, board.this_fight):
        return None
    return _stop(view) if short > board.at(view.seat).luck else None


def _hold_back(view: View) -> Move | None:
    if not Act.is_open(view):
        return None
    board, member = view.board, view.board.at(view.seat)
    if can_hit(member) or member.luck or must_owe_to_hit(board, board.this_fight):
        return None
    specials = any(ask.request.purpose != "activate" for ask in Ask.offers(view))
    return None if (member.brain and specials) or invocations(view) else Act("wait")


def passing(view: View) -> Move | None:
    """For a missed deadline: bet nothing, spend nothing and owe nothing, unless a life hangs on it."""
    if _short(view) and view.board.this_roll.purpose in ("death", "help"):
        return None
    return next(iter([*StayOut.offers(view), *Done.offers(view)]), None)


ORDERS = (
    Order("nothing", "Stay out of a task when I add nothing", _add_nothing),
    Order("covered", "Stay out when the others very likely have it", _covered),
    Order("keep", "Keep a roll that succeeds, unless my Luck can buy back a die", _keep),
    Order("beyond", "Let a minor roll fail if I would have to owe two dice", _let_go),
    Order("miss", "Let an attack miss if I would have to owe", _miss),
    Order("wait", "Wait in a fight when I have no dice, Luck or special to use", _hold_back),
)
