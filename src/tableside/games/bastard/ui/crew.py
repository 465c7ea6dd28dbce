"""The column of character sheets, with the group sheet."""

from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import SAVES, Grinder
from tableside.games.bastard.characters.portraits import look_of
from tableside.games.bastard.characters.traits import TRAITS
from tableside.games.bastard.members import Boon, Member
from tableside.games.bastard.rules.gear import EditSheet
from tableside.games.bastard.rules.group_sheet import SetCrew
from tableside.games.bastard.rules.joining import MakeGrinder
from tableside.games.bastard.rules.levelling import xp_for
from tableside.games.bastard.rules.restyling import Restyle
from tableside.games.bastard.state import Board, Crew, View
from tableside.games.bastard.underworld.descriptions import when_used
from tableside.kit import Panel, name_of


class Column(Panel):
    template = "column.html"

    own_seat: int | None
    grinders: tuple[tuple[int, str, str], ...]
    """Each seat, with its grinder's name and its player's."""
    can_edit: bool
    can_write: bool
    can_change: bool


class Gauges(Panel):
    """Each pair is the present value and the most."""

    template = "gauges.html"

    brawn: tuple[int, int]
    brain: tuple[int, int]
    luck: int
    owed: int
    health: tuple[int, int]
    affinity: tuple[int, int]


class GrinderSheet(Panel):
    template = "grinder.html"
    saves, traits, dodges = SAVES, TRAITS, DODGES
    when_used = staticmethod(when_used)
    look_of = staticmethod(look_of)

    seat: int
    grinder: Grinder
    statics: tuple[str, ...]
    boons: tuple[Boon, ...]
    ac: int
    """With boons."""
    restyle: Restyle | None = None


class Standing(Panel):
    """The part of the group sheet that changes in play."""

    template = "standing.html"

    level: int
    status: str
    xp: int
    tally: int | None

    @property
    def next_level_xp(self) -> int:
        return xp_for(self.level + 1)


class GroupSheet(Panel):
    template = "group_sheet.html"

    job: tuple[str, bool, bool] | None
    """Its name, whether the go has been given, and whether a shrine is active."""
    placed: tuple[tuple[str, tuple[str, ...]], ...]
    """Who has statics that count, and on what."""
    parts: int
    takings: tuple[str, ...]
    crew: Crew

    @property
    def statics(self) -> dict[str, list[str]]:
        holders: dict[str, list[str]] = {}
        for name, subjects in self.placed:
            for subject in subjects:
                holders.setdefault(subject, []).append(name)
        return holders


def roll_call(board: Board) -> tuple[tuple[int, str, str], ...]:
    return tuple([(m.seat, m.name, name_of(board.players, m.seat)) for m in board.members])


def column(view: View, grinders: tuple[tuple[int, str, str], ...]) -> Column:
    is_player = bool(view.board.member(view.seat))
    can_edit = is_player and EditSheet.is_open(view)
    return Column(view.seat, grinders, can_edit, SetCrew.is_open(view), MakeGrinder.is_open(view))


def crew_panels(board: Board, names: dict[int, str]) -> dict[str, Panel | None]:
    job, tally = board.job, board.balance if board.in_session else None
    placed = tuple([(names[m.seat], m.statics) for m in board.members if m.condition == "awake"])
    progress = (job.name, job.going, job.shrine) if job else None
    found: dict[str, Panel | None] = {
        "standing": Standing(board.level, board.status, board.xp, tally),
        "group": GroupSheet(progress, placed, board.parts, board.takings, board.crew),
    }
    for member in board.members:
        found[f"grinder-{member.seat}"] = GrinderSheet(
            member.seat, member.grinder, member.statics, member.boons, member.ac
        )
        found[f"gauges-{member.seat}"] = _gauges(member)
    return found


def _gauges(member: Member) -> Gauges:
    grinder = member.grinder
    return Gauges(
        (member.brawn, grinder.brawn),
        (member.brain, grinder.brain),
        member.luck,
        member.owed,
        (member.health, grinder.health),
        (member.usable_affinity, grinder.affinity),
    )
