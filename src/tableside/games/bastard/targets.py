"""What a roll needs: difficulties and target faces, after statics and traits."""

from tableside.games.bastard.chances import Handful
from tableside.games.bastard.grinders import Grinder
from tableside.games.bastard.kinds import BRAIN_SAVES, DODGES, Pool, Tag, Trait
from tableside.games.bastard.making import modification_dice
from tableside.games.bastard.state import Board, Effort, Member, Save, Task

_HELPS: dict[Tag, Trait] = {
    "stone": "Form Stone",
    "flying": "Flying",
    "small": "Small",
    "giant": "Giant",
}
_HINDERS: dict[Tag, Trait] = {"too_small": "Small", "too_big": "Giant"}
_SHARPENS: dict[Tag, Trait] = {"force": "Force", "magic": "Resist Magic"}
_ALWAYS_ROLLED = ("attack", "spell", "make", "salvage")


def _matches(table: dict[Tag, Trait], tags: tuple[Tag, ...], grinders: list[Grinder]) -> int:
    return sum(
        tag in tags and any(trait in g.traits for g in grinders) for tag, trait in table.items()
    )


def difficulty(board: Board, task: Task, joining: int | None = None) -> int:
    """The successes needed. Any roller's trait helps; only the leader's size hinders."""
    seats = [effort.seat for effort in task.efforts] + ([joining] if joining else [])
    rollers = [board.at(seat).grinder for seat in seats]
    leader = [board.at(task.lead).grinder] if task.lead else rollers[:1]
    needed = task.base - board.statics_on(task.subject)
    needed += _matches(_HINDERS, task.tags, leader) - _matches(_HELPS, task.tags, rollers)
    return max(needed, int(task.purpose in _ALWAYS_ROLLED))


def target_face(grinder: Grinder, task: Task) -> int:
    if task.purpose in ("spell", "make"):
        face = 5 - ("Talented" in grinder.traits)
    else:
        face = 5 if task.combat and grinder.dodge != "Grunt" else 4
        grinding = task.purpose == "salvage" and grinder.dodge == "Tinker"
        face -= grinding or task.subject in DODGES[grinder.dodge].specialised
        face -= task.pool == "brain" and "Resilient" in grinder.traits
    return max(2, face - _matches(_SHARPENS, task.tags, [grinder]))


def handful(member: Member, task: Task, bet: int) -> Handful:
    grinder = member.grinder
    extra = member.statics.count(task.subject) + modification_dice(grinder, task.subject)
    return Handful(
        bet,
        extra,
        target_face(grinder, task),
        "Lucky" in grinder.traits,
        "Stubborn" in grinder.traits,
    )


def most_bet(member: Member, task: Task) -> int:
    pool = member.pool(task.pool)
    return min(pool, member.usable_affinity) if task.purpose == "activate" else pool


def save_pool(save: Save) -> Pool:
    return "brain" if save.save in BRAIN_SAVES else "brawn"


def save_target(grinder: Grinder, save: Save) -> int:
    easier = ("Fortunate" in grinder.traits) + (
        save_pool(save) == "brain" and "Resilient" in grinder.traits
    )
    easier += _matches(_HELPS | _SHARPENS, save.tags, [grinder])
    return save.base - easier + _matches(_HINDERS, save.tags, [grinder])


def shortfall(board: Board, roll: Task | Save, effort: Effort) -> int:
    """How far this grinder's save, or the whole task, is from succeeding."""
    if isinstance(roll, Save):
        return max(0, save_target(board.at(effort.seat).grinder, roll) - effort.score)
    return max(0, difficulty(board, roll) - successes(roll))


def successes(task: Task) -> int:
    return sum(effort.score for effort in task.efforts)


def parts_won(board: Board, task: Task) -> int:
    tinkers = [g.level for e in task.efforts if (g := board.at(e.seat).grinder).dodge == "Tinker"]
    return min(task.target, successes(task) + max(tinkers, default=0))


def wants_success(board: Board, roll: Task | Save, effort: Effort) -> bool:
    """Whether one more success would change anything."""
    salvage = (
        isinstance(roll, Task)
        and roll.purpose == "salvage"
        and parts_won(board, roll) < roll.target
    )
    return salvage or shortfall(board, roll, effort) > 0
