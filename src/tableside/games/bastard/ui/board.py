"""What everyone sees in the middle of the table: the heist, the roll, the foes and the crew."""

from tableside.games.bastard.characters.portraits import foe_look, look_of
from tableside.games.bastard.characters.traits import TAGS
from tableside.games.bastard.members import Condition
from tableside.games.bastard.rolls import Enemy, Save, Task
from tableside.games.bastard.rules.difficulty import difficulty, shortfall
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.state import Board, Job
from tableside.kit import Face, Panel


class Stage(Panel):
    template = "board.html"

    title: str
    foes: tuple[tuple[str, str], ...]
    """Each name and look. They are here, and not on the cards, so that a hit sends neither."""
    crew: tuple[tuple[int, str, str], ...]
    """Each seat, name and look."""


class Threat(Panel):
    template = "threat.html"

    threat: int


class Planning(Panel):
    template = "planning.html"

    job: Job
    statics: tuple[tuple[str, int], ...]


class TaskInPlay(Panel):
    template = "task.html"

    number: int
    title: str
    about: tuple[str, ...]
    base: int
    statics: int
    needed: int
    successes: int
    vital: bool
    seats: tuple[int, ...]


class SaveInPlay(Panel):
    template = "save.html"

    number: int
    title: str
    save: str
    base: int
    seats: tuple[int, ...]


class EffortShown(Panel):
    template = "effort.html"

    name: str
    dice: tuple[Face, ...] | None
    bet: int | None = None
    total: int | None = None
    saved: bool = False


class FoeCard(Panel):
    template = "foe.html"

    enemy: Enemy


class CrewCard(Panel):
    template = "crew_card.html"

    condition: Condition
    brawn: int
    brain: int
    health: int


def board_panels(board: Board, names: dict[int, str]) -> dict[str, Panel | None]:
    job, roll, fight = board.job, board.roll, board.fight
    enemies = fight.enemies if fight else ()
    foes = [(board.this_fight.name(at), foe_look(x.foe, at)) for at, x in enumerate(enemies, 1)]
    crew = [(m.seat, names[m.seat], look_of(m.grinder)) for m in board.members]
    found = {
        "board": Stage(job.name if job else "BASTARD!", tuple(foes), tuple(crew)),
        "threat": Threat(board.threat) if board.in_session else None,
        "roll": None,
        "outlook": _outlook(board),
    }
    if roll and unanswered(board):
        pass  # What it takes depends on the deed.
    elif isinstance(roll, Task):
        found |= _task(board, roll, names)
    elif roll:
        found |= _save(board, roll, names)
    for number, enemy in enumerate(enemies, 1):
        found[f"foe-{number}"] = FoeCard(enemy)
    for m in board.members:
        found[f"crew-{m.seat}"] = CrewCard(m.condition, m.brawn, m.brain, m.health)
    return found


def _outlook(board: Board) -> Panel | None:
    if board.job and not board.job.going:
        subjects = {subject for member in board.members for subject in member.statics}
        statics = [
            (each, number) for each in sorted(subjects) if (number := board.statics_on(each))
        ]
        return Planning(board.job, tuple(statics))
    return None


def _task(board: Board, task: Task, names: dict[int, str]) -> dict[str, Panel]:
    tags = [TAGS[tag].lower() for tag in task.tags if tag != task.subject]
    roll = TaskInPlay(
        task.number,
        task.title,
        about=tuple(filter(None, (task.pool.title(), task.subject, *tags))),
        base=task.base,
        statics=board.statics_on(task.subject),
        needed=difficulty(board, task),
        successes=task.successes,
        vital=task.vital,
        seats=tuple([effort.seat for effort in task.efforts]),
    )
    efforts = {f"effort-{x.seat}": EffortShown(names[x.seat], x.dice, x.bet) for x in task.efforts}
    return {"roll": roll, **efforts}


def _save(board: Board, save: Save, names: dict[int, str]) -> dict[str, Panel]:
    seats = tuple([effort.seat for effort in save.efforts])
    found: dict[str, Panel] = {
        "roll": SaveInPlay(save.number, save.title, save.save, save.base, seats)
    }
    for x in save.efforts:
        saved = not shortfall(board, save, x)
        found[f"effort-{x.seat}"] = EffortShown(names[x.seat], x.dice, total=x.score, saved=saved)
    return found
