"""What follows from a settled roll, and from harm."""

from msgspec.structs import replace

from tableside.games.bastard import dice, targets
from tableside.games.bastard import events as e
from tableside.games.bastard.kinds import SCAR_PLACES
from tableside.games.bastard.state import Board, Member, Save, Setback, Task
from tableside.kit.chance import Chance
from tableside.kit.lines import Face

DEATHS_DOOR = -10
LONGEST_LIST = 100


def settle(board: Board, roll: Task | Save) -> list[e.Event]:
    if isinstance(roll, Save):
        return _settle_save(board, roll)
    success = targets.successes(roll) >= targets.difficulty(board, roll)
    events: list[e.Event] = [e.RollSettled(success)]
    if success:
        events += reward(board, roll)
    elif roll.purpose in ("task", "salvage") and not roll.combat and not _unpaid(board, roll):
        seats = tuple(effort.seat for effort in roll.efforts) or tuple(board.able())
        again = bool(board.setback and board.setback.title == roll.title)
        tries = board.setback.tries + 1 if board.setback and again else 1
        events.append(e.SetbackSet(Setback(roll.title, seats, roll.harm, roll.vital, roll, tries)))
    helped = roll.target if success and roll.purpose == "help" else None
    # Out of a fight, each task takes a round from the dying.
    return events + ([] if board.fight else death_saves(board, helped))


def _unpaid(board: Board, task: Task) -> bool:
    """Whether an earlier failure has yet to be paid for. Failing a side task cannot erase it."""
    old = board.setback
    return bool(old and old.title != task.title and (old.vital or old.harm))


def death_saves(board: Board, spared: int | None = None) -> list[e.Event]:
    return [
        e.SaveDue(m.seat, "death")
        for m in board.members
        if m.condition == "dying" and m.seat != spared
    ]


def reward(board: Board, task: Task) -> list[e.Event]:
    lead = task.lead or 0
    cleared: list[e.Event] = (
        [e.SetbackSet(None)] if board.setback and board.setback.title == task.title else []
    )
    match task.purpose:
        case "salvage":
            return [*cleared, e.PartsMoved(targets.parts_won(board, task))]
        case "attack":
            return [e.Gained(lead, "hit", task.target)]
        case "counter":
            return [e.Gained(lead, "counter", task.target)]
        case "repel" if board.fight and task.target:
            return [e.FoeHurt(lead, task.target, board.fight.enemies[task.target - 1].health)]
        case "activate":
            return [e.ShrineLit()]
        case "help" if board.at(task.target).condition == "dying":
            return [e.ConditionSet(task.target, "out")]
        case "make":
            grinder = board.at(lead).grinder
            return [
                e.SheetChanged(
                    lead,
                    replace(grinder, gear=(*grinder.gear, *task.words)[-LONGEST_LIST:]),
                    "machine",
                )
            ]
        case "shift":
            return [e.StaticsSet(lead, shifted(board.at(lead), *task.words))]
        case "task" if board.fight and task.subject == "stealth" and lead:
            return [e.Gained(lead, "cover")]
    return cleared


def shifted(member: Member, old: str, new: str) -> tuple[str, ...]:
    """With no `old` subject, the die is one that was never set."""
    statics = list(member.statics)
    if old in statics:
        statics.remove(old)
    return tuple(sorted([*statics, new]))


def _settle_save(board: Board, save: Save) -> list[e.Event]:
    # Whoever has not thrown when the Skipper settles is let off.
    failed = tuple(
        effort.seat
        for effort in save.efforts
        if effort.dice is not None and targets.shortfall(board, save, effort)
    )
    events: list[e.Event] = [e.RollSettled(not failed, failed)]
    seat = save.efforts[0].seat
    if save.purpose == "challenge":
        ruined = save.vital and len(failed) == len(save.efforts)
        if failed and (save.harm or ruined):
            events.append(e.SetbackSet(Setback(save.title, failed, save.harm, ruined)))
    elif board.at(seat).health >= 1:
        pass  # Healed while the save was in play.
    elif failed:
        events.append(e.ConditionSet(seat, "out" if save.purpose == "awake" else "dead"))
    elif save.purpose == "death" and not board.job and not board.fight and not board.able():
        # Nobody is left to help, but they are found in time.
        events.append(e.ConditionSet(seat, "out"))
    return events


def harm(member: Member, thrown: tuple[Face, ...], chance: Chance) -> list[e.Event]:
    seat, left = member.seat, member.health - dice.total(thrown)
    events: list[e.Event] = [
        e.Rolled(seat, "harm", thrown),
        e.Changed(seat, health=max(left, DEATHS_DOOR) - member.health),
    ]
    if left < 0:
        d8 = dice.plain(chance, 1, len(SCAR_PLACES))
        scars = (*member.grinder.scars, SCAR_PLACES[d8[0].shows - 1])[-LONGEST_LIST:]
        events.append(e.SheetChanged(seat, replace(member.grinder, scars=scars), "scar", d8))
    if left < DEATHS_DOOR:
        events += [e.ConditionSet(seat, "dying")] * (member.condition != "dying")
    elif left < 0 and member.condition == "awake":
        events.append(e.SaveDue(seat, "awake"))
    return events
