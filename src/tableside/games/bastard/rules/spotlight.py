"""Bots leave the spotlight to people: whoever is fit to lead a task gets the first offer."""

from tableside.games.bastard.rolls import Fight, Task
from tableside.games.bastard.rules.difficulty import difficulty, handful, most_bet
from tableside.games.bastard.rules.fights import to_act
from tableside.games.bastard.rules.posing import chooser
from tableside.games.bastard.state import Board


def is_fit(board: Board, task: Task, seat: int) -> bool:
    """They have a die to throw, and their size would not make it harder."""
    member = board.at(seat)
    hand = handful(member, task, most_bet(member, task))
    return bool(hand.bet + hand.extra) and difficulty(board, task, seat) <= difficulty(board, task)


def to_answer(board: Board, task: Task) -> tuple[int, ...]:
    """Those asked whom play waits for now."""
    bots = {player.seat for player in board.players if player.bot}
    people = tuple(seat for seat in task.asked if seat not in bots)
    if task.lead or len(people) == len(task.asked):
        return task.asked
    return people if any(is_fit(board, task, seat) for seat in people) else task.asked


def to_open(board: Board, fight: Fight) -> list[int]:
    """Those whom a fight waits for now. In a written one, it never ends before a person acts."""
    if seat := chooser(board):
        return [seat]
    due = to_act(board, fight)
    people = [seat for seat in due if board.is_person(seat)]
    return people if people and fight.posed and not fight.acted else due
