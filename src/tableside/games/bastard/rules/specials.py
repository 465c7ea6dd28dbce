"""What each request comes to: a spell, a dodge's special, help, a moved static or a plain task."""

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.dodges import DodgeName
from tableside.games.bastard.members import Member
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rolls import Request, Task
from tableside.games.bastard.rules.checks import foe_up, named
from tableside.games.bastard.rules.fights import sharers
from tableside.games.bastard.rules.harm import dying_at
from tableside.games.bastard.rules.statics import shift_asked
from tableside.games.bastard.rules.subjects import subject_named
from tableside.games.bastard.rules.working import aimed
from tableside.games.bastard.state import Board
from tableside.games.bastard.underworld.wares import Machine, Wonder
from tableside.kit import Event, present, replace, require
from tableside.kit.text import quoted

COST_A_LEVEL = 4
SPECIALS: dict[str, DodgeName] = {
    "make": "Tinker",
    "repel": "Crowscare",
    "activate": "Crowscare",
    "pray": "Crowscare",
}


def spell_cost(member: Member, level: int) -> int:
    return level * (COST_A_LEVEL - (member.grinder.dodge == "Whisperer"))


def task_for(
    board: Board, member: Member, request: Request, difficulty: int = 1
) -> tuple[Task, list[Event]]:
    """The task, and the price that is paid either way. Raises `Refusal` if it cannot be tried."""
    assert request.purpose != "rest"
    seat, fight, what, target = member.seat, board.fight, request.what, request.target
    others = sharers(board, seat) if fight else [other for other in board.able() if other != seat]
    task = Task(what, request.purpose, "brain", "faith", difficulty, (seat, *others))
    task = replace(task, lead=seat, combat=bool(fight))
    match request.purpose:
        case "spell":
            return _cast(board, task, member, request)
        case "make":
            return _make(task, member, what, target, board.parts)
        case "task":
            require(what, "Say what you want to do.")
            subject = request.subject and subject_named(board, request.subject)
            task = replace(task, pool=request.pool, subject=subject)
        case "repel" if fight:
            foe = foe_up(fight, target).foe
            require(foe.unholy, f"{foe.name} is no demon, and not undead.")
            task = replace(task, title=f"Repel {fight.name(target)}", target=target)
        case "repel":
            task = replace(task, title=f"Repel {what or 'the unholy'}")
        case "activate":
            task = replace(task, title="Activate a shrine")
        case "pray":
            reach = (member.grinder.level + 1) * 100
            require(0 <= target <= reach, f"{member.name} can Pray within {reach} m of the shrine.")
            task = replace(task, title=f"Pray for {what or 'a wonder'}")
            if wonder := wonder_asked(member, request):
                return _pray(board, task, member, wonder, request)
        case "help":
            title = f"Help {board.handle(dying_at(board, target).seat)}"
            task = replace(task, title=title, subject="", base=1, target=target)
        case "shift":
            words = shift_asked(board, member, request)
            task = replace(
                task, title=f"Move a static to {words[1]}", subject="", base=1, words=words
            )
    return task, []


def wonder_asked(member: Member, request: Request) -> Wonder | None:
    return named(member.grinder.wonders, request.what) if request.purpose == "pray" else None


def _pray(
    board: Board, task: Task, member: Member, wonder: Wonder, request: Request
) -> tuple[Task, list[Event]]:
    require(wonder.name not in member.prayed, f"{wonder.name} can be asked for once a heist.")
    working = aimed(board, member.seat, wonder.name, wonder.effects, request.foe, request.friend)
    task = replace(task, title=f"Pray for {wonder.name}")
    task = replace(task, working=working if wonder.effects else None)
    return task, [e.Prayed(member.seat, wonder.name)]


def _cast(board: Board, task: Task, member: Member, request: Request) -> tuple[Task, list[Event]]:
    spell = named(member.grinder.spells, request.what)
    spell = present(spell, f"{quoted(request.what)} is not on {member.name}'s sheet.")
    cost, has = spell_cost(member, spell.level), member.usable_affinity
    require(cost <= has, f"{spell.name} costs {cost} Affinity, and {member.name} has {has}.")
    task = replace(task, title=f"Cast {spell.name}", subject="magic", base=spell.level)
    if spell.effects:
        working = aimed(board, member.seat, spell.name, spell.effects, request.foe, request.friend)
        task = replace(task, working=working)
    return replace(task, tags=("magic",)), [e.Changed(member.seat, affinity=-cost)]


def best_machine(member: Member) -> int:
    return member.grinder.level + 1


def design_asked(request: Request, packs: tuple[Pack, ...]) -> Machine | None:
    """A machine that is not in the catalogue does what the Skipper says."""
    return named(Pack.combined(packs).machines, request.what) if request.purpose == "make" else None


def _make(
    task: Task, member: Member, what: str, level: int, parts: int
) -> tuple[Task, list[Event]]:
    cost, best = level * COST_A_LEVEL, best_machine(member)
    require(what, "Say what the machine is.")
    require(1 <= level <= best, f"{member.name} can Make machines of level 1 to {best}.")
    require(cost <= parts, f"That takes {cost} parts, and the stash has {parts}.")
    task = replace(task, title=f"Make {what}", subject="machines", base=level)
    return replace(task, words=(f"{what} (level {level} machine)",)), [e.PartsMoved(-cost)]
