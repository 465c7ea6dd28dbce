"""A seat's view as lines of text."""

from collections.abc import Callable, Iterator

from tableside.games.bastard.analysis.choices import prompt
from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.state import View
from tableside.kit import Move
from tableside.kit.text import percent, series


def describe(view: View, write: Callable[[View, Move], str]) -> Iterator[str]:
    board, roll = view.board, view.board.roll
    if board.job:
        yield f"{board.job.name}. Threat {board.threat}."
    for member in board.members:
        if view.seat in (member.seat, 0):
            yield (
                f"{board.handle(member.seat)}, {member.grinder.breed} {member.grinder.dodge}: Brawn {member.brawn}, "
                f"Brain {member.brain}, Luck {member.luck}, Owed {member.owed}, Health {member.health}, "
                f"Affinity {member.usable_affinity}. Statics: {series(member.statics) or 'none'}."
            )
    for number, enemy in enumerate(board.fight.enemies if board.fight else (), 1):
        yield f"  Foe {number}: {enemy.foe.name}, {f'Health {enemy.health}' if enemy.health else 'down'}"
    if isinstance(roll, Task):
        yield f"{roll.title}: {roll.pool.title()}, {roll.successes} of {difficulty(board, roll)} successes."
    elif roll:
        yield f"{roll.title}: a save against {roll.base}."
    if (asked := prompt(view)).choices:
        yield asked.question
    for choice in asked.choices:
        odds = "" if choice.chance is None else percent(choice.chance)
        about = "; ".join(filter(None, (choice.takes, odds, choice.risks)))
        yield f"  {write(view, choice.move)}: {choice.text}{f' ({about})' if about else ''}"
