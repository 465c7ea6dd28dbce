"""What follows by itself, whom play waits for, and what each seat is offered."""

from collections.abc import Sequence

from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.asking import Allow, Ask, Deny, lapsed
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.binding import Bind, MakeStand
from tableside.games.bastard.rules.challenges import CallHelp, Meet, Retry
from tableside.games.bastard.rules.fights import advance_fight, to_strike
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.harm import Hurt, death_saves
from tableside.games.bastard.rules.heists import Brief, EndHeist, Go, Ready
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.leads import Choose, Follow, choosers
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.posing import chooser
from tableside.games.bastard.rules.saves import open_due_save
from tableside.games.bastard.rules.sessions import CloseSession, OpeningRoll, OpenSession
from tableside.games.bastard.rules.settling import advance_roll
from tableside.games.bastard.rules.spotlight import to_answer, to_open
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, StayOut, Throw
from tableside.games.bastard.rules.using import invocations
from tableside.games.bastard.rules.working import take_effect
from tableside.games.bastard.state import Board, State, View
from tableside.kit import GM, Chance, Event, Move, Wait, bot_gm, offered


def advance(state: State, chance: Chance) -> list[Event]:
    board = state.board
    if board.working:
        return take_effect(board, board.working, chance)
    if board.roll:
        return advance_roll(state, board.roll)
    if board.due_saves:
        return [open_due_save(board)]
    if not board.fight and board.dying() and not board.able():
        return death_saves(board)
    if board.fight and board.fight.blow and (seat := board.fight.blow[0]) in board.fight.quick:
        return RollDamage().decide(state, seat, chance)
    return lapsed(state) or (advance_fight(state, board.fight) if board.fight else [])


def waiting_on(state: State) -> list[Wait]:
    """A seat's turn is its part in one roll, or in one round of a fight."""
    board, fight = state.board, state.board.fight
    turn = f"round {fight.round}" if fight else ""
    if roll := board.roll:
        return [Wait(seat, to, turn=turn or f"roll {roll.number}") for seat, to in _in(board, roll)]
    if fight and fight.blow:
        return [Wait(fight.blow[0], "roll damage", turn=turn)]
    if board.requests:
        return [Wait(GM, "answer a request", turn=turn or "requests")]
    has_leads = bool(state.plot.leads) and not board.job
    chores = [wait for p in board.players if (wait := _chore(board, p.seat, has_leads))]
    if fight:
        acts = [Wait(seat, "act in the fight", turn=turn) for seat in to_open(board, fight)]
        strikes = [Wait(GM, "have a foe strike", turn=turn)]
        return chores + (acts or strikes * bool(to_strike(fight)))
    # A person may go on without a straggler. A bot waits.
    crew = [member.seat for member in board.alive()]
    is_held_up = any(chore.holds_up(board.players, crew) for chore in chores)
    if not board.members or (is_held_up and bot_gm(board.players)):
        return chores
    if has_leads or board.options_open:
        busy, to = [wait.seat for wait in chores], "choose a lead" if has_leads else "choose a way"
        return [*chores, *(Wait(seat, to) for seat in choosers(board) if seat not in busy)]
    if board.job and not board.in_session:
        return [*chores, Wait(GM, "open a session")]
    if board.job and board.job.going:
        # Even with none left, since the crew may not know that.
        return [*chores, Wait(GM, "call the next challenge", turn="challenge")]
    if board.job:
        return [*chores, Wait(GM, "say go")]
    return [
        *chores,
        Wait(GM, "close the session" if board.heists_this_session else "choose a heist"),
    ]


def _in(board: Board, roll: Task | Save) -> list[tuple[int, str]]:
    if seat := chooser(board):
        return [(seat, "choose what to do")]
    if isinstance(roll, Task) and roll.asked:
        return [(seat, "bet dice, or stay out") for seat in to_answer(board, roll)]
    to_throw = [(effort.seat, "roll") for effort in roll.efforts if effort.dice is None]
    return to_throw or [(x.seat, "spend, owe, or stop") for x in roll.efforts if not x.done]


def _levels_up(board: Board, member: Member) -> bool:
    """The choice is kept for a player who is away."""
    return member.grinder.level < board.level and not board.has_stand_in(member.seat)


def _chore(board: Board, seat: int, has_leads: bool) -> Wait | None:
    if seat == GM:
        return None
    member = board.member(seat)
    if not member or member.condition == "dead":
        is_minded = board.has_stand_in(seat) and not board.is_person(seat)
        return None if is_minded else Wait(seat, "make a grinder", lasting=True)
    if _levels_up(board, member):
        return Wait(seat, "level up", lasting=True)
    if board.in_session and not member.rolled_in:
        return Wait(seat, "make the opening roll")
    if board.job and board.in_session and not member.ready:
        return Wait(seat, "set their statics")
    if (
        not board.in_session
        and bot_gm(board.players)
        and not (member.ready or has_leads or board.job)
    ):
        return Wait(seat, "get ready")
    return None


def offers(view: View) -> Sequence[Move]:
    """The moment picks the kinds of move that take play on. Each says which of its own are legal."""
    if view.seat == GM:
        return offered(view, *_skippers_kinds(view))
    member = view.board.member(view.seat)
    if not member or member.condition == "dead":
        return MakeGrinder.offers(view)
    found = offered(view, *_players_kinds(view, member))
    if found and member.grinder.can_invoke:
        found += invocations(view)
    if member.owed and member.luck:
        found += PayOff.offers(view)
    return found


def _players_kinds(view: View, member: Member) -> Sequence[type[Move]]:
    board = view.board
    if board.roll:
        if not (effort := board.effort(member.seat)):
            return (Bet, StayOut) if chooser(board) in (None, member.seat) else ()
        return (Throw,) if effort.dice is None else (Done, Spend)
    if board.fight and board.fight.blow:
        return (RollDamage,)
    chores: tuple[type[Move], ...] = ()
    if _chore(board, member.seat, bool(view.plot.leads)):
        chores = (LevelUp, OpeningRoll, SetStatics, Ready)
    if (
        board.fight
        and member.seat not in board.fight.acted
        and member.seat not in dict(board.requests)
    ):
        is_due = chooser(board) in (None, member.seat)
        return (*chores, Act, Bind, MakeStand, Ask) if is_due else chores
    # A level that was kept for someone away is still theirs to take first.
    kinds = chores or _choices(view)
    return (LevelUp, *kinds) if kinds and not chores else kinds


def _choices(view: View) -> tuple[type[Move], ...]:
    if view.board.options_open:
        return (Choose,)
    return (Follow,) if view.plot.leads and not view.board.job else ()


def _skippers_kinds(view: View) -> Sequence[type[Move]]:
    board = view.board
    if board.roll or (board.fight and board.fight.blow) or not board.members:
        return ()
    if board.requests:
        return Allow, Deny
    if board.fight:
        return (Strike,)
    if choices := _choices(view):
        return choices
    if not board.job:
        return Hurt, CallHelp, CloseSession, Brief
    if not board.in_session:
        return Hurt, CallHelp, OpenSession
    return (Hurt, CallHelp, Retry, Meet, EndHeist) if board.job.going else (Hurt, CallHelp, Go)
