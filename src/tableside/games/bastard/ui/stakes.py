"""The card on the picture's edge: how you stand, and what you are up against. And the tally."""

from tableside.games.bastard.characters.portraits import look_of
from tableside.games.bastard.members import Condition
from tableside.games.bastard.rolls import Save, Task
from tableside.games.bastard.rules.difficulty import difficulty
from tableside.games.bastard.rules.levelling import xp_for
from tableside.games.bastard.rules.posing import unanswered
from tableside.games.bastard.rules.sessions import PERCENT_A_DIE
from tableside.games.bastard.state import Board, Tally
from tableside.kit import Panel


class OwnStakes(Panel):
    """Each pair is the present value and the most."""

    template = "own_stakes.html"

    name: str
    look: str
    about: str
    """In place of Luck and Owed, which only a session has."""
    condition: Condition
    brawn: tuple[int, int]
    brain: tuple[int, int]
    health: tuple[int, int]
    luck: int
    owed: int
    threat: int


class CrewStakes(Panel):
    template = "crew_stakes.html"

    crew: tuple[tuple[str, str, int, Condition], ...]
    """Each name, look, Health and condition."""
    threat: int


class Against(Panel):
    template = "against.html"

    foes: tuple[tuple[str, int], ...] = ()
    """Each name and Health."""
    title: str = ""
    successes: int = 0
    needed: int = 0
    vital: bool = False
    odds: str = ""
    """What the answers' odds do not show by themselves."""


class Tallied(Panel):
    template = "tally.html"

    session: int
    tally: Tally
    crew: tuple[tuple[str, str, int, int], ...]
    """Each name, look, Luck and Owed."""
    xp: int
    next_level_xp: int
    level: int
    status: str

    @property
    def is_capped(self) -> bool:
        return self.tally.percent != PERCENT_A_DIE * self.tally.balance

    @property
    def others(self) -> int:
        """The Luck less Owed of those who have died or left."""
        return self.tally.balance - sum(luck - owed for _, _, luck, owed in self.crew)


def stakes(board: Board, seat: int | None) -> Panel | None:
    if not (m := board.member(seat)) or m.condition == "dead":
        crew = [(x.name, look_of(x.grinder), x.health, x.condition) for x in board.alive()]
        return CrewStakes(tuple(crew), board.threat) if crew and board.in_session else None
    g = m.grinder
    return OwnStakes(
        board.handle(seat),
        look_of(g),
        "" if m.rolled_in else f"{g.breed} {g.dodge}",
        m.condition,
        (m.brawn, g.brawn),
        (m.brain, g.brain),
        (m.health, g.health),
        m.luck,
        m.owed,
        board.threat,
    )


def against(board: Board) -> Against | None:
    roll, fight = board.roll, board.fight
    if fight:
        return Against(tuple((fight.name(at), fight.enemy(at).health) for at in fight.foes_up()))
    if not roll:
        return None
    odds = _about_odds(roll)
    if isinstance(roll, Task) and not unanswered(board):
        return Against((), roll.title, roll.successes, difficulty(board, roll), roll.vital, odds)
    return Against(title=roll.title, vital=roll.vital, odds=odds) if roll.vital or odds else None


def _about_odds(roll: Task | Save) -> str:
    is_unthrown = any(each.dice is None for each in roll.efforts)
    if isinstance(roll, Task):
        return "Odds count Luck" if roll.vital and (roll.asked or is_unthrown) else ""
    if not (is_unthrown and roll.efforts[1:]):
        return ""
    return "Odds are your own" if roll.vital else "All must pass. Odds are your own"


def tallied(board: Board) -> Tallied | None:
    if board.in_session or not (tally := board.tally):
        return None
    crew = tuple(
        (board.handle(seat), look_of(member.grinder), luck, owed)
        for seat, luck, owed in tally.dice
        if (member := board.member(seat))
    )
    next_level = xp_for(board.level + 1)
    return Tallied(board.sessions, tally, crew, board.xp, next_level, board.level, board.status)
