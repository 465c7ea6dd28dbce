"""Standing orders. None spends or owes, and none gives up on a roll that a heist or a life hangs on."""

from tableside.games.bastard.analysis.betting import adds_nothing, is_covered, matters
from tableside.games.bastard.analysis.using import reach_for
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, can_hit, must_owe_to_hit
from tableside.games.bastard.rules.difficulty import dice_short
from tableside.games.bastard.rules.owing import Done
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.rules.tasks import StayOut, Throw
from tableside.games.bastard.rules.using import invocations
from tableside.games.bastard.state import View
from tableside.kit import Move, Order


def _can_sit_out(view: View) -> bool:
    """Never of choosing a deed, nor of the last try at a vital task."""
    if not StayOut.is_open(view) or unanswered(view.board):
        return False
    task = view.board.this_task
    return not task.vital or task.has_another_try


def _add_nothing(view: View) -> Move | None:
    if not _can_sit_out(view):
        return None
    board, task = view.board, view.board.this_task
    return StayOut(task.number) if adds_nothing(board, task, board.at(view.seat)) else None


def _covered(view: View) -> Move | None:
    if not _can_sit_out(view):
        return None
    task = view.board.this_task
    return StayOut(task.number) if is_covered(view.board, task) else None


def _short(view: View) -> int | None:
    """The dice that this seat's roll lacks. None unless it has thrown, and is asked to spend."""
    if not Done.is_open(view):
        return None
    return dice_short(view.board, view.board.this_roll, view.board.effort_at(view.seat))


def _stop(view: View) -> Move | None:
    """Unless Luck could buy back a die for a pool that is now empty."""
    board, member, roll = view.board, view.board.at(view.seat), view.board.this_roll
    is_empty = isinstance(roll, Task) and not member.pool(roll.pool)
    can_keep = is_empty and board.effort_at(view.seat).lost and member.luck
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
    if board.this_fight.posed and board.this_fight.round == 1:
        return None  # A person acts in every fight.
    if can_hit(member) or member.luck or must_owe_to_hit(board, board.this_fight):
        return None
    specials = any(ask.request.purpose != "activate" for ask in Ask.offers(view))
    return None if (member.brain and specials) or invocations(view) else Act("wait")


def _throw(view: View) -> Move | None:
    """Unless there is a deed to choose, a friend to wait for, or something in the bag to use first."""
    board, roll = view.board, view.board.roll
    if not (roll and Throw.is_open(view)) or unanswered(board):
        return None
    is_early = isinstance(roll, Task) and roll.asked
    return None if is_early or reach_for(view, Throw()) else Throw(roll.number)


def passing(view: View) -> Move | None:
    """For a missed deadline: bet nothing, spend nothing and owe nothing, unless a life hangs on it."""
    if _short(view) and view.board.this_roll.purpose in ("death", "help"):
        return None
    return next(iter([*StayOut.offers(view), *Done.offers(view)]), None)


ORDERS = (
    Order("nothing", "Stay out of a task when I add nothing", _add_nothing),
    Order("covered", "Stay out when the others very likely have it", _covered),
    Order("keep", "Keep a roll that succeeds, unless my Luck can refill an empty pool", _keep),
    Order("beyond", "Let a minor roll fail if I would have to owe two dice", _let_go),
    Order("miss", "Let an attack miss if I would have to owe", _miss),
    Order("wait", "Wait in a fight when I have no dice, Luck or special to use", _hold_back),
    Order("throw", "Throw my dice when there is nothing left to decide", _throw),
)
