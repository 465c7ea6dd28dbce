"""A seat's view as lines of text."""

from collections.abc import Iterator

from tableside.games.bastard.rolls import Task
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.state import View
from tableside.kit.text import series


def describe(view: View) -> Iterator[str]:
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
    for lead in () if board.job else view.plot.leads:
        yield f"  Lead {lead.scene}: {lead.text}"
    for number, option in enumerate(board.options_open, 1):
        yield f"  Option {number}: {option}"
    if isinstance(roll, Task):
        yield f"{roll.title}: {roll.pool.title()}, {roll.successes} of {difficulty(board, roll)} successes."
    elif roll:
        yield f"{roll.title}: a save against {roll.base}."
