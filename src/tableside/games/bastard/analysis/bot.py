"""Bot grinders, with a temperament about owing, and a bot Skipper."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.games.bastard.analysis.forecasts import task_chance
from tableside.games.bastard.rules.asking import Allow, Ask
from tableside.games.bastard.rules.attacking import Act
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.challenges import Meet
from tableside.games.bastard.rules.difficulty import most_bet, shortfall
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.heists import Brief, Ready
from tableside.games.bastard.rules.owing import Done, Spend
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut
from tableside.games.bastard.rules.turns import offers
from tableside.games.bastard.state import Board, Effort, Fight, Member, Save, Task, View
from tableside.kit import GM, Chance, Move
from tableside.kit.text import count, percent

Advice = tuple[Move, str]
# The chance at which a bot stops adding dice: for a task that the heist hangs on, and for any other.
SAFE_ENOUGH = {True: 0.9, False: 0.7}


def advise(view: View, chance: Chance) -> Advice:
    """A move for a seat that is waited on, and the reason for it."""
    board, moves = view.board, offers(view)
    if view.seat == GM:
        return _skipper(view, moves, chance)
    match first := moves[0]:
        case Bet() if isinstance(board.roll, Task) and view.seat:
            return _bet(board, board.roll, board.at(view.seat))
        case Done() if board.roll and (effort := board.effort(view.seat)):
            return _spend(board, board.roll, effort, moves)
        case Act() if board.fight and view.seat:
            return _fight(board, board.fight, board.at(view.seat), moves)
        case SetStatics():
            return first, "These suit the rumours and your dodge, and others have not covered them."
        case Ready():
            return Ready(), "The crew is waiting."
    return first, "It is the next step."


def _bet(board: Board, task: Task, member: Member) -> Advice:
    enough, most = SAFE_ENOUGH[_matters(task)], most_bet(member, task)
    now = task_chance(board, task)
    if task.efforts and now >= enough:
        reason = f"The others have it {percent(now)} of the time, and every 1 costs you a die."
        return StayOut(task.number), reason
    bet = next((n for n in range(most) if task_chance(board, task, member, n) >= enough), most)
    chance = task_chance(board, task, member, bet)
    if chance == now and not member.luck and (task.efforts or len(task.asked) > 1):
        return StayOut(task.number), "You have nothing to add."
    reason = f"With {count(bet, 'die', 'dice')} from you, the chance is {percent(chance)}."
    return Bet(bet, task.number), reason


def _matters(roll: Task | Save) -> bool:
    return roll.vital or roll.purpose in ("help", "death", "awake")


def _spend(board: Board, roll: Task | Save, effort: Effort, moves: Sequence[Move]) -> Advice:
    member, temperament = board.at(effort.seat), board.options.bots_owe
    short = shortfall(board, roll, effort)
    dice_short = short if isinstance(roll, Task) else -(-short * 2 // 7)
    lucky_crew = (
        sum(board.at(x.seat).luck for x in roll.efforts if not x.done)
        if isinstance(roll, Task)
        else member.luck
    )
    # A sensible grinder owes one die, and only to turn a roll that matters.
    turns_it = _matters(roll) and dice_short <= lucky_crew + 1 - sum(x.owed for x in roll.efforts)
    owes = temperament == "always" or (
        temperament == "matters" and (turns_it or roll.purpose == "death")
    )

    def offered(on: str, owe: bool) -> Move | None:
        return next((x for x in moves if isinstance(x, Spend) and (x.on, x.owe) == (on, owe)), None)

    if short and (owes or dice_short <= lucky_crew) and (move := offered("success", False)):
        return move, "Luck can turn this into a success."
    others_can_pay = temperament != "always" and dice_short <= lucky_crew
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
        if purpose == "help" and member.brain:
            return move, "A friend is dying."
        if purpose == "repel" and member.brain > member.brawn:
            return move, "It can be driven off outright."
        stands = isinstance(move, MakeStand) and move.standing and member.grinder.level
        binds = isinstance(move, Bind) and move.dice
        if (stands or binds) and member.grinder.dodge == "Grunt" and member.health > 2:
            return move, "A Grunt keeps foes off the others, and it takes no action."
    free_dice = "fighting" in member.statics or member.grinder.modification_dice("fighting")
    if not (member.brawn or free_dice or member.luck or board.options.bots_owe == "always"):
        return Act("wait"), "You have no dice to attack with."
    weakest = min(fight.foes_up(), key=lambda number: fight.enemies[number - 1].health)
    return Act("attack", weakest, member.brawn), "A foe that drops stops hitting back."


def _skipper(view: View, moves: Sequence[Move], chance: Chance) -> Advice:
    board, first = view.board, moves[0]
    match first:
        case Strike():
            strikes = [x for x in moves if isinstance(x, Strike) and x.foe == first.foe]
            strike = chance.pick([x for x in strikes if board.at(x.seat).able] or strikes)
            return replace(strike, threat=int(board.threat > 3)), "Spare Threat makes a blow hurt."
        case Meet():
            challenge = view.unmet()[0]
            threat = (
                0
                if challenge.kind == "fight"
                else min(board.threat, 1 if challenge.vital else int(board.threat > 2))
            )
            return replace(first, threat=threat), "Threat is best spent on what the heist hangs on."
        case Allow() if board.requests[0][1].purpose == "rest":
            job = board.job
            in_haven = not (job and job.going) or (job.shrine and not job.rested)
            return (
                (first, "They are in a haven.")
                if in_haven
                else (moves[1], "There is no haven here.")
            )
        case CloseSession() if _needs_rest(board):
            return Rest(), "The crew is hurt, and home."
        case Brief():
            wanted = Brief("generated" if board.wants_new_heist else "bundled")
            return wanted, "The crew needs work."
    return first, "It is the next step."


def _needs_rest(board: Board) -> bool:
    return any(m.health < m.grinder.health for m in board.alive()) and not board.dying()
