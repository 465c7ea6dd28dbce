"""When a bot reaches for a spell, a prayer or something in its bag."""

from tableside.games.bastard.analysis.betting import SAFE_ENOUGH, matters, task_chance
from tableside.games.bastard.analysis.forecasts import works
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request, Save, Task, Working
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.difficulty import most_bet
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.using import Use, invocations, working_of
from tableside.games.bastard.rules.working import boon_from, heals, hurts
from tableside.games.bastard.state import Board, View
from tableside.games.bastard.underworld.effects import average, is_on
from tableside.kit import Move, bot_gm

# Worth is in points of damage or Health.
_WAKING, _BOON, _LEAST_CHANCE = 6, 2, 0.25


def reach_for(view: View, due: Move) -> tuple[Move, str] | None:
    """A move to make before, or instead of, the one that is due."""
    board, member = view.board, view.board.member(view.seat)
    if not (member and member.able):
        return None
    is_planning, choices = isinstance(due, SetStatics) and not board.fight, []
    for move in invocations(view):
        working, chance = working_of(board, member, move), works(board, member, move)
        if working and working.name not in member.refused and chance >= _LEAST_CHANCE:
            worth, reason = _worth(board, member, working, isinstance(move, Use), is_planning)
            choices.append((worth * chance, move, reason))
    if choices:
        worth, move, reason = max(choices, key=lambda choice: choice[0])
        if worth > (_attack_worth(board, member) if isinstance(due, Act) else 0):
            return move, reason
    return (_shrine(view, member) or _rest(view, member)) if is_planning else None


def _worth(
    board: Board, member: Member, working: Working, is_instant: bool, is_planning: bool
) -> tuple[float, str]:
    friend = board.at(working.friend)
    if hurts(board, working):
        health = board.this_fight.enemy(working.foe).health
        return min(health, average(working.effects, "damage")), "It should do more than an attack."
    if heals(board, working):
        healing = average(working.effects, "healing")
        if friend.condition != "awake":
            wakes = friend.condition == "dying" or friend.health + healing >= 0
            return healing + _WAKING * wakes, "A friend is down."
        if 2 * friend.health <= friend.grinder.health:
            return min(healing, friend.wounds), "The next wound could be one too many."
    if not (boon := boon_from(board, working)):
        return 0, ""
    subjects = ["fighting" if x.kind == "armour" else x.subject for x in boon.effects]
    if board.roll:
        # A spell would be cast only after the roll.
        fits = any(is_on(x, _subject(board.roll)) for x in boon.effects if x.subject)
        helps = is_instant and friend is member and fits and _is_in_doubt(board, member)
        return _BOON * helps, "It helps with this roll, and lasts for the heist."
    if board.fight:
        return _BOON * ("fighting" in subjects) * friend.brawn / 3, "It lasts for the whole fight."
    expected = board.job.rumours if board.job and is_planning and not is_instant else ()
    is_expected = any(subject in expected for subject in subjects)
    is_held = any(held.name == boon.name for each in board.members for held in each.boons)
    dice = friend.brawn if "fighting" in subjects else friend.brain
    return (_BOON + dice) * (is_expected and not is_held), "The rumours say that it will be wanted."


def _subject(roll: Task | Save) -> str:
    return roll.subject if isinstance(roll, Task) else roll.save


def _is_in_doubt(board: Board, member: Member) -> bool:
    roll = board.this_roll
    if isinstance(roll, Save):
        return bool(roll.harm) or matters(roll)
    joining = member if member.seat in roll.asked else None
    return task_chance(board, roll, joining, most_bet(member, roll)) < SAFE_ENOUGH[matters(roll)]


def _attack_worth(board: Board, member: Member) -> float:
    fight = board.this_fight
    foe = fight.weakest_first()[0]
    hits = task_chance(board, Act("attack", foe).task(board, member.seat), member, member.brawn)
    blow = (member.grinder.weapon.die + 1) / 2 + average(member.effects, "damage")
    return hits * min(blow, fight.enemy(foe).health)


def _shrine(view: View, member: Member) -> tuple[Move, str] | None:
    job = view.board.job
    if not (member.grinder.wonders and job) or job.shrine or "activate" in member.refused:
        return None
    can_pay = min(member.brain, member.usable_affinity) >= 2
    ask = Ask(Request("activate")).if_legal(view) if can_pay else None
    return (ask, "Your god hears prayers only near an active shrine.") if ask else None


def _rest(view: View, member: Member) -> tuple[Move, str] | None:
    """A bot Skipper allows any rest before the go. A human one is not pestered for it."""
    job = view.board.job
    is_free = job and not job.going and bot_gm(view.board.players)
    ask = Ask(Request("rest")).if_legal(view) if is_free else None
    if ask and member.brain < member.grinder.brain:
        return ask, "A rest before the go brings back the dice that you have lost."
    return None
