"""What players ask for: tasks, spells, their dodge's specials, help, a shifted static, a rest."""

from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard import outcomes
from tableside.games.bastard.checks import able, foe_up, living, subject_named
from tableside.games.bastard.fighting import sharers
from tableside.games.bastard.kinds import DodgeName
from tableside.games.bastard.state import Board, Member, Task, Wish
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.text import fold, quoted

MOST_SUBJECTS = 40
COST_A_LEVEL = 4
_SPECIALS: dict[str, DodgeName] = {
    "make": "Tinker",
    "repel": "Crowscare",
    "activate": "Crowscare",
    "pray": "Crowscare",
}


def ask(board: Board, seat: int, wish: Wish) -> list[e.Event]:
    member = able(board, seat)
    if wish.purpose == "rest":
        require(not board.fight, "Nobody rests in a fight.")
        return [e.WishSet(seat, wish)]
    if wish.purpose == "shift" and "Versatile" in member.grinder.traits and not member.shifted:
        require(not board.roll, "Statics stay where they are during a roll.")
        return [
            e.StaticsSet(
                seat, outcomes.shifted(member, *_shift(board, member, wish)), versatile=True
            )
        ]
    task_for(board, seat, wish, 1)
    return [e.WishSet(seat, wish)]


def pending(board: Board, seat: int) -> Wish:
    return present(dict(board.wishes).get(seat), "That player has not asked for anything.")


def is_possible(board: Board, seat: int, wish: Wish) -> bool:
    if wish.purpose == "rest":
        return not board.fight and all(member.condition != "dying" for member in board.members)
    try:
        task_for(board, seat, wish, 1)
    except Refusal:
        return False
    return True


def spell_cost(member: Member, level: int) -> int:
    return level * (COST_A_LEVEL - (member.grinder.dodge == "Whisperer"))


def task_for(board: Board, seat: int, wish: Wish, difficulty: int) -> tuple[Task, list[e.Event]]:
    """The task that a wish comes to, and the price that is paid either way."""
    member, fight = able(board, seat), board.fight
    grinder = member.grinder
    require(not fight or seat not in fight.acted, f"{member.name} has acted in this round.")
    dodge = _SPECIALS.get(wish.purpose, grinder.dodge)
    require(dodge == grinder.dodge, f"Only a {dodge} can {wish.purpose.title()}.")
    others = sharers(board, seat) if fight else [other for other in board.able() if other != seat]
    assert wish.purpose != "rest"
    task = Task(
        wish.what,
        wish.purpose,
        "brain",
        "faith",
        difficulty,
        (seat, *others),
        lead=seat,
        combat=bool(fight),
    )
    match wish.purpose:
        case "task":
            require(wish.what, "Say what you want to do.")
            return replace(
                task, pool=wish.pool, subject=wish.subject and subject_named(board, wish.subject)
            ), []
        case "spell":
            spell = next(
                (spell for spell in grinder.spells if fold(spell.name) == fold(wish.what)), None
            )
            spell = present(spell, f"{quoted(wish.what)} is not on {member.name}'s sheet.")
            cost = spell_cost(member, spell.level)
            require(
                cost <= member.usable_affinity,
                f"{spell.name} costs {cost} Affinity, and {member.name} has {member.usable_affinity}.",
            )
            task = replace(
                task, title=f"Cast {spell.name}", subject="magic", base=spell.level, tags=("magic",)
            )
            return task, [e.Changed(seat, affinity=-cost)]
        case "make":
            level, cost = wish.target, wish.target * COST_A_LEVEL
            require(wish.what, "Say what the machine is.")
            require(
                1 <= level <= grinder.level + 1,
                f"{member.name} can Make machines of level 1 to {grinder.level + 1}.",
            )
            require(
                cost <= board.parts, f"That takes {cost} parts, and the stash has {board.parts}."
            )
            machine = (f"{wish.what} (level {level} machine)",)
            return replace(
                task, title=f"Make {wish.what}", subject="machines", base=level, words=machine
            ), [e.PartsMoved(-cost)]
        case "repel" if fight:
            foe = fight.enemies[foe_up(fight, wish.target) - 1].foe
            require(foe.unholy, f"{foe.name} is no demon, and not undead.")
            return replace(task, title=f"Repel {foe.name}", target=wish.target), []
        case "repel":
            return replace(task, title=f"Repel {wish.what or 'the unholy'}"), []
        case "activate":
            require(board.job, "Shrines are found on a heist.")
            return replace(task, title="Activate a shrine"), []
        case "pray":
            reach = (grinder.level + 1) * 100
            require(
                board.job and board.job.shrine, "Pray needs an active shrine. Activate one first."
            )
            require(
                0 <= wish.target <= reach, f"{member.name} can Pray within {reach} m of the shrine."
            )
            return replace(task, title=f"Pray for {wish.what or 'a wonder'}"), []
        case "help":
            patient = living(board, wish.target)
            require(patient.condition == "dying", f"{patient.name} is not dying.")
            return replace(
                task, title=f"Help {patient.name}", subject="", base=1, target=wish.target
            ), []
        case "shift":
            words = _shift(board, member, wish)
            return replace(
                task, title=f"Move a static to {words[1]}", subject="", base=1, words=words
            ), []


def _shift(board: Board, member: Member, wish: Wish) -> tuple[str, str]:
    """`what` is the subject that the die leaves, and `subject` the one that it goes to."""
    require(board.job and board.job.going, "Before the go, set your statics as you like.")
    old, new = wish.what and subject_named(board, wish.what), subject_named(board, wish.subject)
    unset = not old and len(member.statics) < member.grinder.statics
    require(unset or old in member.statics, "Say which of your statics moves.")
    require(old != new, f"That static is on {new} already.")
    return old, new
