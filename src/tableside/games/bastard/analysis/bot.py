"""Bot grinders, with a temperament about owing."""

from collections.abc import Sequence

from tableside.games.bastard.analysis.betting import (
    adds_nothing,
    best_bet,
    is_covered,
    matters,
    task_chance,
)
from tableside.games.bastard.analysis.bot_skipper import skipper_advice
from tableside.games.bastard.analysis.choices import deeds, plans
from tableside.games.bastard.analysis.shopping import purchase
from tableside.games.bastard.analysis.using import reach_for
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Fight, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, can_hit, must_owe_to_hit
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.difficulty import dice_short
from tableside.games.bastard.rules.heists import Ready
from tableside.games.bastard.rules.leads import Choose, Follow, choosers
from tableside.games.bastard.rules.owing import Done, Spend
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw
from tableside.games.bastard.rules.turns import offers
from tableside.games.bastard.state import Board, View
from tableside.kit import GM, Chance, Move
from tableside.kit.text import count, percent

Advice = tuple[Move, str]
_AS_GOOD = 0.03
"""Deeds whose chances are this close are picked among by lot."""


def advise(view: View, chance: Chance) -> Advice:
    """A move for a seat that is waited on, and the reason for it."""
    board, moves = view.board, offers(view)
    if view.seat and board.has_stand_in(view.seat):
        moves = [move for move in moves if not move.lasting] or moves
    if isinstance(moves[0], Ready | Follow) and (buy := purchase(view, chance)):
        return buy, "Parts in the stash do nothing for the crew."
    if isinstance(moves[0], Follow | Choose):
        ways = [move for move in moves if type(move) is type(moves[0])]
        return chance.pick(ways), "Each leads somewhere, so pick the one that you like."
    if view.seat == GM:
        return skipper_advice(view, moves, chance)
    member = board.member(view.seat)
    if member and member.grinder.can_invoke and (advice := _invocation(view, member, moves[0])):
        return advice
    if isinstance(moves[0], Bet | Throw | Act) and (choices := deeds(view).choices):
        best = max(choice.chance or 0 for choice in choices)
        choice = chance.pick([each for each in choices if (each.chance or 0) >= best - _AS_GOOD])
        counts_luck = isinstance(board.roll, Task) and board.roll.vital
        odds = percent(choice.chance or 0) + " if you spend Luck as needed" * counts_luck
        return choice.move, f"Its chance is {odds}, and none is much better."
    match first := moves[0]:
        case OpeningRoll() if board.is_person(view.seat) and (choices := plans(view).choices):
            return choices[0].move, "This suits the rumours and your dodge."
        case Bet() if isinstance(board.roll, Task) and view.seat:
            return _bet(board, board.roll, board.at(view.seat))
        case Done() if board.roll and (effort := board.effort(view.seat)):
            return _spend(board, board.roll, effort, moves)
        case Act() if board.fight and view.seat:
            return _fight(board, board.fight, board.at(view.seat), moves)
        case SetStatics():
            return first, "These suit the rumours and your dodge, and others have not covered them."
        case Ready():
            # Bots leave the kind of heist to whoever would choose a lead.
            return first if view.seat in choosers(board) else Ready(), "The crew is waiting."
    return first, "It is the next step."


def _invocation(view: View, member: Member, due: Move) -> Advice | None:
    """For someone who is away, nothing is used up, and planning is kept short."""
    advice = reach_for(view, due)
    if advice and view.board.has_stand_in(member.seat):
        return None if advice[0].lasting or isinstance(due, SetStatics) else advice
    return advice


def _bet(board: Board, task: Task, member: Member) -> Advice:
    if is_covered(board, task):
        now = task_chance(board, task)
        reason = f"The others have it {percent(now)} of the time, and every 1 costs you a die."
        return StayOut(task.number), reason
    if adds_nothing(board, task, member):
        return StayOut(task.number), "You have nothing to add."
    bet = best_bet(board, task, member)
    chance = task_chance(board, task, member, bet)
    reason = f"With {count(bet, 'die', 'dice')} from you, the chance is {percent(chance)}"
    reason += ", before others share." if len(task.asked) > 1 else "."
    return Bet(bet, task.number), reason


def _spend(board: Board, roll: Task | Save, effort: Effort, moves: Sequence[Move]) -> Advice:
    member, temperament = board.at(effort.seat), board.options.bots_owe
    short = dice_short(board, roll, effort)
    lucky_crew = (
        sum(board.at(x.seat).luck for x in roll.efforts if not x.done)
        if isinstance(roll, Task)
        else member.luck
    )
    # A sensible grinder owes one die, and only to turn a roll that matters.
    last_resort = roll.purpose == "attack" and must_owe_to_hit(board, board.this_fight)
    within_reach = short <= lucky_crew + 1 - sum(x.owed for x in roll.efforts)
    turns_it = (matters(roll) or last_resort) and within_reach
    owes = temperament == "always" or (
        temperament == "matters" and (turns_it or roll.purpose == "death")
    )

    def offered(on: str, owe: bool) -> Move | None:
        return next((x for x in moves if isinstance(x, Spend) and (x.on, x.owe) == (on, owe)), None)

    if short and (owes or short <= lucky_crew) and (move := offered("success", False)):
        return move, "Luck can turn this into a success."
    others_can_pay = temperament != "always" and short <= lucky_crew
    if short and owes and not others_can_pay and (move := offered("success", True)):
        return move, "This roll is worth 1 Threat for the Skipper."
    if member.luck > 1 and (move := offered("keep", False)):
        return move, "You have Luck to spare, and the die is wanted later."
    if temperament == "always" and (move := offered("keep", False) or offered("keep", True)):
        return move, "A full pool is worth owing for."
    return moves[0], "It is not worth the price." if short or effort.lost else "That will do."


def _fight(board: Board, fight: Fight, member: Member, moves: Sequence[Move]) -> Advice:
    for move in moves:
        purpose = move.request.purpose if isinstance(move, Ask) else ""
        if purpose in member.refused:
            continue
        if purpose == "help" and member.brain:
            return move, "A friend is dying."
        if purpose == "repel" and member.brain > member.brawn:
            return move, "It can be driven off outright."
        stands = isinstance(move, MakeStand) and move.standing and member.grinder.level
        binds = isinstance(move, Bind) and move.dice
        if (stands or binds) and member.grinder.dodge == "Grunt" and member.health > 2:
            return move, "A Grunt keeps foes off the others, and it takes no action."
    temperament = board.options.bots_owe
    owes = temperament == "always" or (temperament == "matters" and must_owe_to_hit(board, fight))
    if not (can_hit(member) or member.luck or owes):
        return Act("wait"), "You have no dice to attack with."
    weakest = fight.weakest_first()[0]
    attack = Act("attack", weakest, member.brawn, quick=bool(fight.posed))
    return attack, "A foe that drops stops hitting back."
