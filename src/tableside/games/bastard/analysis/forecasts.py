"""The chance of the roll that a player is about to make."""

from msgspec.structs import replace

from tableside.games.bastard.analysis.distributions import chance_of, chance_of_sum
from tableside.games.bastard.analysis.throws import at_least, total, worth
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.difficulty import difficulty, handful, most_bet, save_target
from tableside.games.bastard.rules.saves import save_dice
from tableside.games.bastard.rules.specials import task_for, wonder_asked
from tableside.games.bastard.rules.tasks import Bet, Throw
from tableside.games.bastard.rules.using import Use
from tableside.games.bastard.state import Board, View
from tableside.kit import Move
from tableside.kit.text import percent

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


def chance_with_luck(board: Board, task: Task, joining: dict[int, int]) -> float:
    """The chance if these seats join with these bets, and all rollers spend every point of Luck."""
    task = replace(task, efforts=(*task.efforts, *(Effort(*each) for each in joining.items())))
    hands = [handful(board.at(x.seat), task, x.bet) for x in task.efforts if x.dice is None]
    luck = sum(board.at(x.seat).luck for x in task.efforts)
    needed = difficulty(board, task) - task.successes - luck
    return at_least(total(worth(hand, True) for hand in hands))(needed)


def adds_nothing(board: Board, task: Task, member: Member) -> bool:
    """No die, Luck or trait of theirs could help. Alone, a grinder may still bet nothing and owe."""
    hand = handful(member, task, most_bet(member, task))
    eases = difficulty(board, task, member.seat) < difficulty(board, task)
    has_company = bool(task.efforts) or len(task.asked) > 1
    return has_company and not (hand.bet or hand.extra or member.luck or eases)


def works(board: Board, member: Member, move: Use | Ask) -> float:
    """The chance of a legal use, spell or prayer, alone and with every Brain die."""
    if isinstance(move, Use):
        return 1
    wonder = wonder_asked(member, move.request)
    task, _ = task_for(board, member, move.request, wonder.difficulty if wonder else 1)
    return task_chance(board, task, member, member.brain)


def forecast(view: View, move: Move) -> str:
    board, member, roll = view.board, view.board.member(view.seat), view.board.roll
    if not member:
        return ""
    if isinstance(move, Throw) and isinstance(roll, Save):
        number, sides = save_dice(board, roll, member)
        needed = save_target(member, roll) - getattr(member.grinder.saves, roll.save)
        alone, owing = (
            percent(float(chance_of_sum([sides] * number + [6] * more, needed))) for more in (0, 1)
        )
        return f"You pass {alone} of the time, or {owing} with one owed die."
    if isinstance(move, Act) and move.action in ("attack", "counter") and move.if_legal(view):
        return _task_forecast(board, move.task(board, member.seat), member, move.dice)
    if isinstance(move, Bet) and isinstance(roll, Task) and member.seat in roll.asked:
        return _task_forecast(board, roll, member, move.dice)
    if isinstance(move, Throw) and isinstance(roll, Task):
        return _task_forecast(board, roll)
    return ""


def _task_forecast(board: Board, task: Task, joining: Member | None = None, bet: int = 0) -> str:
    """A difficulty that suits a crew and its Luck looks hopeless on one grinder's dice alone."""
    bets = {seat: most_bet(board.at(seat), task) for seat in task.asked} if joining else {}
    bets |= {joining.seat: bet} if joining else {}
    bare = percent(task_chance(board, task, joining, bet))
    at_best = percent(chance_with_luck(board, task, bets))
    means = "friends and Luck" if len(bets) > 1 else "Luck"
    return f"Chance: {bare}, or {at_best} with {means}."
