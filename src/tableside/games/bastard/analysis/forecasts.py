"""The chance of the roll that a player is about to make."""

from tableside.games.bastard.analysis.betting import save_chance, task_chance
from tableside.games.bastard.analysis.throws import at_least, total, worth
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.difficulty import difficulty, handful, most_bet
from tableside.games.bastard.rules.posing import chosen
from tableside.games.bastard.rules.specials import task_for, wonder_asked
from tableside.games.bastard.rules.tasks import Bet, Throw
from tableside.games.bastard.rules.using import Use
from tableside.games.bastard.state import Board, View
from tableside.kit import Move, replace
from tableside.kit.text import percent


def chance_with_luck(board: Board, task: Task, joining: dict[int, int]) -> float:
    """The chance if these seats join with these bets, and all rollers spend every point of Luck."""
    task = replace(task, efforts=(*task.efforts, *(Effort(*each) for each in joining.items())))
    hands = [handful(board.at(x.seat), task, x.bet) for x in task.efforts if x.dice is None]
    luck = sum(board.at(x.seat).luck for x in task.efforts)
    needed = difficulty(board, task) - task.successes - luck
    return at_least(total(worth(hand, True) for hand in hands))(needed)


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
    if (
        isinstance(move, Bet | Throw)
        and move.if_legal(view)
        and (offer := move.offer(board, member.seat))
    ):
        board = chosen(board, member.seat, offer)
        roll = board.roll
    if isinstance(move, Throw) and isinstance(roll, Save):
        alone, owing = (percent(save_chance(board, roll, member, owed)) for owed in (0, 1))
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
