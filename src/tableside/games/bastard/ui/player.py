"""A player's controls: the one choice that is due, and a row of what else they could do."""

from tableside.games.bastard.analysis.choices import deeds, plans
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.characters.making import Higher, vitals_die_goes_to
from tableside.games.bastard.members import Condition, Member, Result
from tableside.games.bastard.rolls import Request, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.difficulty import difficulty, handful, shortfall, target_face
from tableside.games.bastard.rules.heists import Go, Ready
from tableside.games.bastard.rules.joining import MakeGrinder, replacing_question
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw, throws_at_once
from tableside.games.bastard.rules.turns import offers
from tableside.games.bastard.state import View
from tableside.games.bastard.ui.leads import Answers, crossroads
from tableside.games.bastard.ui.stakes import stakes
from tableside.games.bastard.ui.time_off import doors
from tableside.games.bastard.ui.using import has_use_for_sheet
from tableside.games.bastard.underworld.effects import sides
from tableside.kit import Move, Panel


class Dock(Panel):
    template = "player.html"

    condition: Condition


class Results(Panel):
    template = "results.html"

    results: tuple[Result, ...]


class Joining(Panel):
    template = "joining.html"
    roll_one = MakeGrinder()

    dead: str


class Extras(Panel):
    template = "extras.html"

    stay_out: StayOut | None
    can_act: bool
    can_ask: bool
    can_use: bool
    pay_off: PayOff | None
    helps: tuple[tuple[Ask, str], ...]
    doors: list[tuple[str, str]]


class OneMove(Panel):
    template = "one_move.html"

    move: Move
    label: str
    sure: str = ""


class Opening(Panel):
    template = "opening.html"

    move: OpeningRoll
    with_plan: SetStatics | None
    plan: str


class Betting(Panel):
    template = "betting.html"

    most: Bet
    pool: str
    shares: bool
    throws: bool
    free_dice: int
    target: int
    needed_with_you: int | None


class Throwing(Panel):
    template = "throwing.html"

    move: Throw
    is_early: bool
    save_bonus: int | None


class Spending(Panel):
    template = "spending.html"

    done: Done
    spends: tuple[Spend, ...]
    is_task: bool
    short: int
    lost: int
    others_to_roll: bool
    stakes: str


class Attacking(Panel):
    template = "attacking.html"

    foes: tuple[tuple[int, str, int], ...]
    """Each one's number, name and Health."""
    dice: int
    target: int


class Levelling(Panel):
    template = "levelling.html"

    grinder: Grinder
    moves: tuple[LevelUp, ...]

    @property
    def usual_higher(self) -> Higher:
        """None if the grinder has no choice."""
        picks = {vitals_die_goes_to(self.grinder, each) for each in ("health", "affinity")}
        return vitals_die_goes_to(self.grinder, None) if len(picks) > 1 else None


class PlacingStatics(Panel):
    template = "statics.html"
    dodges = DODGES

    dodge: str
    number: int
    subjects: tuple[str, ...]
    chosen: tuple[str, ...]
    is_due: bool
    go: Go | None


class Resting(Panel):
    """Between sessions."""

    template = "resting.html"

    grinder: Grinder
    readies: tuple[Ready, ...]
    roll_another: MakeGrinder | None
    replacing: str


def player_panels(view: View) -> dict[str, Panel | None]:
    board, member = view.board, view.board.member(view.seat)
    if not member or member.condition == "dead":
        return {"move": Joining(member.name if member else "")}
    moves, effort = offers(view), board.effort(view.seat)
    first = next((move for move in moves if not getattr(move, "deed", None)), None)
    last = member.result if board.in_session and not (effort and effort.dice is not None) else None
    extras = Extras(
        next((move for move in moves if type(move) is StayOut), None),
        can_act=any(type(move) is Act for move in moves),
        can_use=has_use_for_sheet(view, member),
        can_ask=Ask.is_open(view),
        pay_off=next((move for move in moves if type(move) is PayOff), None),
        helps=_helps(view),
        doors=doors(view) if board.heists else [],
    )
    usual = _in_roll(view, member, first) if board.roll else _choice(view, member, first)
    answers = (
        Answers.of(deeds(view), "Something else") if isinstance(first, Bet | Throw | Act) else None
    )
    return {
        "move": Dock(member.condition),
        "results": Results((last,)) if last and not last.old else None,
        "choice": answers or usual,
        "otherwise": usual if answers else None,
        "more": extras,
    }


def _helps(view: View) -> tuple[tuple[Ask, str], ...]:
    board = view.board
    if board.roll or any(seat == view.seat for seat, _ in board.requests):
        return ()
    asks = [(Ask(Request("help", target=m.seat)), board.handle(m.seat)) for m in board.dying()]
    return tuple([(ask, name) for ask, name in asks if ask.if_legal(view)])


def _in_roll(view: View, member: Member, first: Move | None) -> Panel | None:
    board, roll, seat = view.board, view.board.this_roll, member.seat
    match first, roll:
        case Bet() as most, Task() as task:
            hand, needed = handful(member, task, 0), difficulty(board, task, seat)
            eased = needed if needed != difficulty(board, task) else None
            shares, throws = bool(task.efforts), throws_at_once(board, task, seat)
            return Betting(most, task.pool, shares, throws, hand.extra, hand.target, eased)
        case Throw() as throw, Task() as task:
            return Throwing(throw, bool(task.asked), None)
        case Throw() as throw, Save() as save:
            return Throwing(throw, False, getattr(member.grinder.saves, save.save))
        case Done() as done, _:
            effort, is_task = board.effort_at(seat), isinstance(roll, Task)
            waiting = is_task and any(each.dice is None for each in roll.efforts)
            short = shortfall(board, roll, effort)
            spends, price = tuple(Spend.offers(view)), stakes(roll) if short else ""
            return Spending(done, spends, is_task, short, effort.lost, waiting, price)
    return None


def _choice(view: View, member: Member, first: Move | None) -> Panel | None:
    board, grinder = view.board, member.grinder
    match first:
        case RollDamage():
            dice = [f"d{die}" for die in (grinder.weapon.die, *sides(member.effects, "damage"))]
            return OneMove(first, f"Roll damage: {' + '.join(dice)}")
        case LevelUp():
            return Levelling(grinder, tuple(LevelUp.offers(view)))
        case OpeningRoll():
            plan = next(iter(plans(view).choices), None)
            return Opening(first, plan.move if plan else None, plan.text if plan else "")
        case SetStatics(suited):
            return PlacingStatics(
                grinder.dodge, grinder.statics, board.subjects, suited, True, None
            )
        case Act():
            fight = board.this_fight
            foes = tuple([(at, fight.name(at), fight.enemy(at).health) for at in fight.foes_up()])
            return Attacking(foes, first.dice, target_face(grinder, first.task(board, member.seat)))
    if choice := crossroads(view):
        return choice
    if board.job and not board.job.going:
        chosen, go = member.statics, Go().if_legal(view)
        return PlacingStatics(grinder.dodge, grinder.statics, board.subjects, chosen, False, go)
    if not board.in_session and MakeGrinder.is_open(view):
        another = None if board.sessions else MakeGrinder()
        return Resting(grinder, tuple(Ready.offers(view)), another, replacing_question(view))
    return None
