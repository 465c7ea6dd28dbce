"""A task or a save, from the bets to the last Luck spent."""

from msgspec.structs import replace

from tableside.games.bastard import dice, targets
from tableside.games.bastard import events as e
from tableside.games.bastard import moves as m
from tableside.games.bastard.kinds import Pool
from tableside.games.bastard.outcomes import settle
from tableside.games.bastard.state import Board, Effort, Member, Save, Task
from tableside.kit.chance import Chance
from tableside.kit.lines import Face
from tableside.kit.refusal import present, require
from tableside.kit.text import count


def decide(board: Board, seat: int, move: m.RollMove, chance: Chance) -> list[e.Event]:
    roll = present(board.roll, "No roll is in play.")
    require(move.roll in (None, roll.number), "That roll is over, and another has begun.")
    if isinstance(move, m.Settle):
        return settle(board, roll)
    if isinstance(move, m.Bet | m.StayOut):
        require(
            isinstance(roll, Task) and seat in roll.asked,
            "It is too late to join this roll, or it is not yours.",
        )
        assert isinstance(roll, Task)
        return (
            bet(board, roll, seat, move.dice, chance)
            if isinstance(move, m.Bet)
            else [e.Answered(seat, None)]
        )
    effort = present(effort_of(roll, seat), "You are not part of this roll.")
    member = board.at(seat)
    if isinstance(move, m.Throw):
        require(effort.dice is None, "You have thrown already.")
        if isinstance(roll, Save):
            return [_throw_save(board, roll, member, chance)]
        require(
            not roll.asked or roll.lead == seat,
            "Others may still share. Only the leader can throw early.",
        )
        return [
            *(e.Answered(other, None) for other in roll.asked),
            *_throw(board, roll, member, effort.bet, chance),
        ]
    require(effort.dice is not None, "Throw your dice first.")
    require(not effort.done, "You have finished with this roll.")
    return (
        [e.Finished(seat)]
        if isinstance(move, m.Done)
        else _spend(board, roll, effort, move, chance)
    )


def effort_of(roll: Task | Save, seat: int | None) -> Effort | None:
    return next((effort for effort in roll.efforts if effort.seat == seat), None)


def bet(board: Board, task: Task, seat: int, number: int, chance: Chance) -> list[e.Event]:
    member = board.at(seat)
    most = targets.most_bet(member, task)
    require(number <= most, f"You can bet at most {count(most, 'die', 'dice')}.")
    events: list[e.Event] = [e.Answered(seat, number)]
    if task.purpose == "activate" and number:
        events.append(e.Changed(seat, affinity=-number))
    if task.asked == (seat,) and targets.difficulty(board, task, seat):
        events += _throw(board, task, member, number, chance)
    return events


def advance(board: Board, roll: Task | Save) -> list[e.Event]:
    if isinstance(roll, Task):
        if not targets.difficulty(board, roll):
            return settle(board, roll)
        if roll.asked:
            return []
    for effort in roll.efforts:
        if effort.dice is not None and not effort.done and not spends(board, roll, effort):
            return [e.Finished(effort.seat)]
    return settle(board, roll) if all(effort.done for effort in roll.efforts) else []


def spends(board: Board, roll: Task | Save, effort: Effort) -> list[m.Spend]:
    """What this grinder could still usefully buy, and pay for."""
    ways = [False] * bool(board.at(effort.seat).luck) + [True] * _may_owe(board, effort)
    found = [
        m.Spend("success", owe, roll.number)
        for owe in ways
        if targets.wants_success(board, roll, effort)
    ]
    return found + [m.Spend("keep", owe, roll.number) for owe in ways if effort.lost]


def _may_owe(board: Board, effort: Effort) -> bool:
    return board.options.owe_limit is None or effort.owed < board.options.owe_limit


def costs_a_die(board: Board, die: Face) -> bool:
    return die.shows == 1 and (board.options.ones_cost == "all" or "pool" in die.marks)


def pool_change(seat: int, pool: Pool, change: int, luck: int, owed: int = 0) -> e.Changed:
    brawn, brain = (change, 0) if pool == "brawn" else (0, change)
    return e.Changed(seat, brawn, brain, luck=luck, owed=owed, threat=owed)


def _throw(board: Board, task: Task, member: Member, number: int, chance: Chance) -> list[e.Event]:
    hand = targets.handful(member, task, number)
    thrown = dice.throw(
        chance, hand.bet, hand.extra, hand.target, lucky=hand.lucky, stubborn=hand.stubborn
    )
    lost = 0
    for at, die in enumerate(thrown):
        if costs_a_die(board, die) and lost < member.pool(task.pool):
            thrown[at], lost = replace(die, marks=(*die.marks, "lost")), lost + 1
    luck = sum(die.shows == 6 for die in thrown)
    threw = e.Threw(member.seat, tuple(thrown), sum("hit" in die.marks for die in thrown), lost)
    return [threw, *([pool_change(member.seat, task.pool, -lost, luck)] if lost or luck else [])]


def save_dice(board: Board, save: Save, member: Member) -> tuple[int, int]:
    """How many dice, and their sides."""
    return (1, 20) if board.options.saves == "d20" else (member.pool(targets.save_pool(save)), 6)


def _throw_save(board: Board, save: Save, member: Member, chance: Chance) -> e.Event:
    thrown = dice.plain(chance, *save_dice(board, save, member))
    return e.Threw(
        member.seat, thrown, dice.total(thrown) + getattr(member.grinder.saves, save.save)
    )


def _spend(
    board: Board, roll: Task | Save, effort: Effort, move: m.Spend, chance: Chance
) -> list[e.Event]:
    seat, owed = effort.seat, int(move.owe)
    if move.owe:
        require(
            _may_owe(board, effort), f"This table allows owing {board.options.owe_limit} a roll."
        )
    else:
        require(board.at(seat).luck, "You have no Luck. You can owe a die instead.")
    if move.on == "keep":
        require(effort.lost and isinstance(roll, Task), "You have lost no die in this roll.")
        assert isinstance(roll, Task)
        return [e.Bought(seat, move.owe, kept=1), pool_change(seat, roll.pool, 1, owed - 1, owed)]
    require(targets.wants_success(board, roll, effort), "That is enough already.")
    extra = dice.plain(chance, int(isinstance(roll, Save)))
    paid = e.Changed(seat, luck=owed - 1, owed=owed, threat=owed)
    return [e.Bought(seat, move.owe, dice.total(extra) or 1, dice=extra), paid]
