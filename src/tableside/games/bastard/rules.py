"""Which moves are allowed, what follows by itself, and who is waited on."""

from msgspec.structs import asdict, replace

from tableside.games.bastard import calling, dice, fighting, making, rolling, sessions, wishes
from tableside.games.bastard import events as e
from tableside.games.bastard import moves as m
from tableside.games.bastard.checks import own, subject_named
from tableside.games.bastard.state import Board, Effort, Save, State, Task
from tableside.kit.chance import Chance
from tableside.kit.files import sound
from tableside.kit.lines import Face
from tableside.kit.reading import read
from tableside.kit.refusal import require
from tableside.kit.seating import GM, Wait, bot_gm
from tableside.kit.text import Phrase


def decide(state: State, seat: int, move: m.Move, chance: Chance) -> list[e.Event]:
    require(seat == GM or not isinstance(move, m.SkipperMove), "Only the Skipper does that.")
    if isinstance(move, m.RollMove):
        return rolling.decide(state.board, seat, move, chance)
    if isinstance(move, m.FightMove):
        return fighting.decide(state.board, seat, move, chance)
    if isinstance(move, m.CallMove):
        return calling.decide(state, seat, move, chance)
    if isinstance(move, m.SessionMove):
        return sessions.decide(state, seat, move, chance)
    return [_change_sheet(state.board, seat, move, chance)]


def _change_sheet(board: Board, seat: int, move: m.SheetMove, chance: Chance) -> e.Event:
    if isinstance(move, m.MakeGrinder | m.BringGrinder):
        require(seat != GM, "The Skipper has no grinder.")
        old = board.member(seat)
        busy = old and old.condition != "dead" and (old.rolled_in or board.roll or board.fight)
        require(not busy, "Your grinder is in this session. Change grinders when it has closed.")
        if isinstance(move, m.BringGrinder):
            return e.GrinderArrived(seat, sound(move.grinder))
        taken = {word for member in board.members for word in member.name.split()}
        return e.GrinderArrived(seat, making.make(move, chance, board.options.vitals_die, taken))
    member = own(board, seat)
    grinder = member.grinder
    match move:
        case m.PayOff():
            require(member.luck and member.owed, "Paying off takes 1 Luck, and 1 Owed to pay.")
            return e.Changed(seat, luck=-1, owed=-1)
        case m.LevelUp():
            require(grinder.level < board.level, "The crew levels up together, when it has the XP.")
            thrown = dice.plain(chance, 2, board.options.vitals_die)
            risen = making.levelled(grinder, move, board.status, tuple(die.shows for die in thrown))
            return e.SheetChanged(seat, risen, "level", thrown)
        case m.Fit():
            require(
                not (board.roll or board.fight),
                "Nothing is fitted in the middle of a roll or a fight.",
            )
            fitted, taint, d100 = making.fitted(
                grinder, replace(move, subject=subject_named(board, move.subject)), chance
            )
            sides = making.taint_die(grinder)
            return e.SheetChanged(
                seat, fitted, "fitting", (*(Face(face, sides) for face in taint), Face(d100, 100))
            )
        case m.EditSheet():
            changes = {name: value for name, value in asdict(move).items() if value is not None}
            if move.gear is not None:
                changes["gear"] = read(tuple[Phrase, ...], move.gear.splitlines())
            return e.SheetChanged(seat, sound(replace(grinder, **changes)), "edit")


def advance(board: Board) -> list[e.Event]:
    if board.roll:
        return rolling.advance(board, board.roll)
    if board.due_saves:
        seat, purpose = board.due_saves[0]
        title = "Stay awake" if purpose == "awake" else "Stay alive"
        base = calling.save_difficulty(board.options, hard=False)
        return [
            e.RollOpened(
                Save(title, purpose, "withstand", base, (Effort(seat),), number=board.rolls + 1)
            )
        ]
    for seat, wish in board.wishes:
        if not wishes.is_possible(board, seat, wish):
            return [e.WishSet(seat, None, denied=True)]
    return fighting.advance(board, board.fight) if board.fight else []


def waiting_on(board: Board) -> list[Wait]:
    if roll := board.roll:
        if isinstance(roll, Task) and roll.asked:
            return [Wait(seat, "bet dice, or stay out") for seat in roll.asked]
        to_throw = [Wait(effort.seat, "roll") for effort in roll.efforts if effort.dice is None]
        return to_throw or [Wait(x.seat, "spend, owe, or stop") for x in roll.efforts if not x.done]
    fight = board.fight
    if fight and fight.blow:
        return [Wait(fight.blow[0], "roll damage")]
    if board.wishes:
        return [Wait(GM, "answer a request")]
    chores = [wait for player in board.players if (wait := _chore(board, player.seat))]
    if fight:
        acts = [Wait(seat, "act in the fight") for seat in fighting.to_act(board, fight)]
        return chores + (acts or [Wait(GM, "have a foe strike")] * bool(fighting.to_strike(fight)))
    # A person may go on without a straggler. A bot waits.
    if not board.members or (chores and bot_gm(board.players)):
        return chores
    if board.job and not board.in_session:
        return [*chores, Wait(GM, "open a session")]
    if board.job:
        return [*chores, Wait(GM, "call the next challenge" if board.job.going else "say go")]
    return [
        *chores,
        Wait(GM, "close the session" if board.heists_this_session else "choose a heist"),
    ]


def _chore(board: Board, seat: int) -> Wait | None:
    member = board.member(seat)
    if seat == GM:
        return None
    if not member or member.condition == "dead":
        return Wait(seat, "make a grinder")
    if member.grinder.level < board.level:
        return Wait(seat, "level up")
    if board.in_session and not member.rolled_in:
        return Wait(seat, "make the opening roll")
    if board.job and not member.ready:
        return Wait(seat, "set their statics")
    if not board.in_session and bot_gm(board.players) and not member.ready:
        return Wait(seat, "get ready")
    return None
