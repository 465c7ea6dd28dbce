"""How many dice are worth betting, and what the bots will add to them."""

from tableside.games.bastard.analysis.distributions import chance_of, chance_of_sum
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.difficulty import (
    difficulty,
    handful,
    most_bet,
    save_dice,
    save_target,
)
from tableside.games.bastard.state import Board

# The chance at which more dice are not worth their risk: for a roll that matters, and for any other.
SAFE_ENOUGH = {True: 0.9, False: 0.7}


def matters(roll: Task | Save) -> bool:
    return roll.vital or roll.purpose in ("help", "death", "awake")


def task_chance(board: Board, task: Task, joining: Member | None = None, bet: int = 0) -> float:
    """The chance before Luck or owing, counting dice that have been thrown as they lie."""
    hands = [handful(board.at(x.seat), task, x.bet) for x in task.efforts if x.dice is None]
    hands += [handful(joining, task, bet)] if joining else []
    needed = difficulty(board, task, joining.seat if joining else None) - task.successes
    return float(chance_of(hands, needed))


def adds_nothing(board: Board, task: Task, member: Member) -> bool:
    """No die, Luck or trait of theirs could help. Alone, a grinder may still bet nothing and owe."""
    hand = handful(member, task, most_bet(member, task))
    eases = difficulty(board, task, member.seat) < difficulty(board, task)
    has_company = bool(task.efforts) or len(task.asked) > 1
    return has_company and not (hand.bet or hand.extra or member.luck or eases)


def best_bet(board: Board, task: Task, member: Member) -> int:
    """The fewest dice that make it safe enough, or else all."""
    enough, most = SAFE_ENOUGH[matters(task)], most_bet(member, task)
    return next((n for n in range(most) if task_chance(board, task, member, n) >= enough), most)


def is_covered(board: Board, task: Task) -> bool:
    return bool(task.efforts) and task_chance(board, task) >= SAFE_ENOUGH[matters(task)]


def backing(board: Board, task: Task) -> dict[int, int | None]:
    """What each bot that is still asked will bet, in turn. None stays out."""
    bets: dict[int, int | None] = {}
    for seat in (seat for seat in task.asked if not board.is_person(seat)):
        member = board.at(seat)
        is_idle = is_covered(board, task) or adds_nothing(board, task, member)
        bets[seat] = None if is_idle else best_bet(board, task, member)
        task = task.answered(seat, bets[seat])
    return bets


def backed(board: Board, task: Task, seat: int, bet: int) -> Task:
    """With this bet and the bots'. Other people may add more."""
    task = task.answered(seat, bet)
    for other, number in backing(board, task).items():
        task = task.answered(other, number)
    return task


def save_chance(board: Board, save: Save, member: Member, owed: int = 0) -> float:
    number, sides = save_dice(board, save, member)
    needed = save_target(member, save) - getattr(member.grinder.saves, save.save)
    return float(chance_of_sum([sides] * number + [6] * owed, needed))
