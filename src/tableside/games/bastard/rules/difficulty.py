"""What a roll needs: difficulties and target faces, after statics and traits."""

from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import BRAIN_SAVES, Grinder, Pool
from tableside.games.bastard.characters.traits import Tag, Trait
from tableside.games.bastard.members import Member
from tableside.games.bastard.options import Options
from tableside.games.bastard.rolls import Effort, Save, Task
from tableside.games.bastard.rules.dice import Handful
from tableside.games.bastard.state import Board
from tableside.games.bastard.underworld.effects import bonus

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
    traits = {table[tag] for tag in tags if tag in table}
    return len(traits & {trait for each in grinders for trait in each.traits}) if traits else 0


def difficulty(board: Board, task: Task, joining: int | None = None) -> int:
    """The successes needed. Any roller's trait or wares help; only the leader's size hinders."""
    needed = task.base - board.statics_on(task.subject)
    members = [board.at(effort.seat) for effort in task.efforts]
    if joining:
        members.append(board.at(joining))
    if task.subject and members:
        needed -= max([bonus(each.effects, "difficulty", task.subject) for each in members])
    if task.tags:
        rollers = [each.grinder for each in members]
        leader = [board.at(task.lead).grinder] if task.lead else rollers[:1]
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


def free_dice(member: Member, subject: str) -> int:
    """Thrown besides the bet."""
    from_wares = bonus(member.effects, "dice", subject) if subject else 0
    return member.statics.count(subject) + member.grinder.modification_dice(subject) + from_wares


def handful(member: Member, task: Task, bet: int) -> Handful:
    grinder = member.grinder
    extra = free_dice(member, task.subject)
    lucky, stubborn = "Lucky" in grinder.traits, "Stubborn" in grinder.traits
    return Handful(bet, extra, target_face(grinder, task), lucky, stubborn)


def most_bet(member: Member, task: Task) -> int:
    pool = member.pool(task.pool)
    return min(pool, member.usable_affinity) if task.purpose == "activate" else pool


def save_difficulty(options: Options, hard: bool) -> int:
    return (20 if options.saves == "d20" else 15) + 5 * hard


def save_pool(save: Save) -> Pool:
    return "brain" if save.save in BRAIN_SAVES else "brawn"


def save_dice(board: Board, save: Save, member: Member) -> tuple[int, int]:
    """How many dice, and their sides."""
    return (1, 20) if board.options.saves == "d20" else (member.pool(save_pool(save)), 6)


def save_target(member: Member, save: Save) -> int:
    grinder = member.grinder
    easier = ("Fortunate" in grinder.traits) + (
        save_pool(save) == "brain" and "Resilient" in grinder.traits
    )
    easier += _matches(_HELPS | _SHARPENS, save.tags, [grinder])
    easier += bonus(member.effects, "difficulty", save.save)
    return save.base - easier + _matches(_HINDERS, save.tags, [grinder])


def shortfall(board: Board, roll: Task | Save, effort: Effort) -> int:
    """How far this grinder's save, or the whole task, is from succeeding."""
    if isinstance(roll, Save):
        return max(0, save_target(board.at(effort.seat), roll) - effort.score)
    return max(0, difficulty(board, roll) - roll.successes)


def dice_short(board: Board, roll: Task | Save, effort: Effort) -> int:
    """How many dice would have to be bought. In a save, each is taken to add 3½."""
    short = shortfall(board, roll, effort)
    return short if isinstance(roll, Task) else -(-short * 2 // 7)


def parts_won(board: Board, task: Task) -> int:
    tinkers = [g.level for e in task.efforts if (g := board.at(e.seat).grinder).dodge == "Tinker"]
    return min(task.target, task.successes + max(tinkers, default=0))


def wants_success(board: Board, roll: Task | Save, effort: Effort) -> bool:
    """Whether one more success would change anything."""
    salvage = (
        isinstance(roll, Task)
        and roll.purpose == "salvage"
        and parts_won(board, roll) < roll.target
    )
    return salvage or shortfall(board, roll, effort) > 0
