"""A player's controls: what the question's answers leave out."""

from tableside.games.bastard.analysis.hints import in_words
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import Grinder, Pool
from tableside.games.bastard.characters.making import Higher, vitals_die_goes_to
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request, Save, Task
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.attacking import Act, RollDamage
from tableside.games.bastard.rules.difficulty import difficulty, handful, most_bet, target_face
from tableside.games.bastard.rules.heists import Go
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.levelling import LevelUp
from tableside.games.bastard.rules.owing import Done, PayOff, Spend
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.rules.sessions import OpeningRoll
from tableside.games.bastard.rules.statics import SetStatics
from tableside.games.bastard.rules.tasks import Bet, Throw, throws_at_once
from tableside.games.bastard.rules.turns import offers
from tableside.games.bastard.state import Board, View
from tableside.games.bastard.ui.time_off import doors
from tableside.games.bastard.ui.using import has_use_for_sheet
from tableside.kit import Move, Panel, Record, replace


class Doors(Panel):
    template = "doors.html"

    doors: list[tuple[str, str]]


class Extras(Panel):
    template = "extras.html"

    doors: list[tuple[str, str]]
    can_act: bool = False
    can_ask: bool = False
    can_use: bool = False
    pay_off: PayOff | None = None
    helps: tuple[tuple[Ask, str], ...] = ()


class Moves(Panel):
    template = "moves.html"

    moves: list[tuple[Move | None, str, str]]
    """Each with its label, and any question to ask first."""
    note: str = ""
    leads: bool = True
    """Whether the first is the usual thing to do."""


class Dice(Record):
    """What a player can bet from one pool."""

    pool: Pool
    most: int
    target: int


class Betting(Panel):
    template = "betting.html"

    roll: int
    pools: list[Dice]
    shares: bool
    throws: bool
    free_dice: int
    needed_with_you: int | None
    costs_affinity: bool


class Attacking(Panel):
    template = "attacking.html"

    foes: tuple[tuple[int, str, int], ...]
    """Each one's number, name and Health."""
    pools: list[Dice]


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
    go: Go | None = None
    opening: OpeningRoll | None = None


def player_panels(view: View) -> dict[str, Panel | None]:
    board, member = view.board, view.board.member(view.seat)
    if not member or member.condition == "dead":
        own = [("builder/0", "Make my own"), ("bring", "From a file")]
        return {"choice": None, "more": Extras(own), "held": Doors(own)}
    moves = offers(view)
    first = next((move for move in moves if not getattr(move, "deed", None)), None)
    open_doors = _doors(view)
    extras = Extras(
        open_doors if moves else [],
        can_act=any(type(move) is Act for move in moves),
        can_use=has_use_for_sheet(view, member),
        can_ask=Ask.is_open(view),
        pay_off=PayOff().if_legal(view),
        helps=_helps(view),
    )
    is_worth_a_visit = not (board.in_session and moves) or board.parts
    return {
        "choice": _in_roll(view, member, first) if board.roll else _choice(view, member, first),
        "more": extras,
        "held": Doors(open_doors) if open_doors and is_worth_a_visit else None,
    }


def _doors(view: View) -> list[tuple[str, str]]:
    if not view.board.heists:
        return [("builder/0", "Change grinder")] if MakeGrinder.is_open(view) else []
    return [(sheet, f"The {label}") for sheet, label in doors(view)]


def _helps(view: View) -> tuple[tuple[Ask, str], ...]:
    board = view.board
    if board.roll or any(seat == view.seat for seat, _ in board.requests):
        return ()
    asks = [(Ask(Request("help", target=m.seat)), board.handle(m.seat)) for m in board.dying()]
    return tuple([(ask, name) for ask, name in asks if ask.if_legal(view)])


def _pools(board: Board, member: Member, task: Task) -> list[Dice]:
    posed = unanswered(board)
    pools = posed.pools(member.seat) if posed else [task.pool]
    tasks = (replace(task, pool=pool) for pool in pools)
    dice = [Dice(x.pool, most_bet(member, x), target_face(member.grinder, x)) for x in tasks]
    return [each for each in dice if each.most] or dice[:1]


def _in_roll(view: View, member: Member, first: Move | None) -> Panel | None:
    board, roll, seat = view.board, view.board.this_roll, member.seat
    match first, roll:
        case Bet(), Task() as task:
            hand, needed = handful(member, task, 0), difficulty(board, task, seat)
            eased = needed if needed != difficulty(board, task) else None
            shares, throws = bool(task.efforts), throws_at_once(board, task, seat)
            costs = task.purpose == "activate"
            pools = _pools(board, member, task)
            return Betting(task.number, pools, shares, throws, hand.extra, eased, costs)
        case Throw() as throw, _:
            return Moves([(throw, "Roll the save" if isinstance(roll, Save) else "Roll", "")])
        case Done() as done, _:
            spends = [(spend, in_words(view, spend), "") for spend in Spend.offers(view)]
            return Moves([(done, "Spend nothing", ""), *spends])
    return None


def _choice(view: View, member: Member, first: Move | None) -> Panel | None:
    board, grinder = view.board, member.grinder
    match first:
        case RollDamage():
            return Moves([(first, "Roll damage", "")])
        case LevelUp():
            return Levelling(grinder, tuple(LevelUp.offers(view)))
        case OpeningRoll() | SetStatics() if suited := SetStatics.offers(view):
            subjects, alone = suited[0].subjects, OpeningRoll().if_legal(view)
            return PlacingStatics(
                grinder.dodge, grinder.statics, board.subjects, subjects, True, opening=alone
            )
        case OpeningRoll():
            return Moves([(first, "Make the opening roll", "")])
        case Act():
            fight = board.this_fight
            foes = tuple([(at, fight.name(at), fight.enemy(at).health) for at in fight.foes_up()])
            return Attacking(foes, _pools(board, member, first.task(board, member.seat)))
    if board.job and not board.job.going:
        chosen, go = member.statics, Go().if_legal(view)
        return PlacingStatics(grinder.dodge, grinder.statics, board.subjects, chosen, False, go)
    return None
