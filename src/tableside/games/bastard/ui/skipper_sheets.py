"""The Skipper's sheets."""

from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.characters.traits import TAGS
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.challenges import Call
from tableside.games.bastard.rules.checks import require_skipper
from tableside.games.bastard.rules.fights import EndFight
from tableside.games.bastard.rules.group_sheet import Fence
from tableside.games.bastard.rules.harm import Hurt
from tableside.games.bastard.rules.heists import Brief, EndHeist
from tableside.games.bastard.rules.levelling import xp_for
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import (
    MOST_PERCENT,
    PERCENT_A_DIE,
    CloseSession,
    OpenSession,
)
from tableside.games.bastard.rules.subjects import AddSubject
from tableside.games.bastard.rules.writing import correctable
from tableside.games.bastard.state import View
from tableside.games.bastard.story.heists import Foe
from tableside.kit import Move, Panel


class Calling(Panel):
    template = "calling.html"
    saves, tags = SAVES, TAGS

    kinds: tuple[str, ...]
    subjects: tuple[str, ...]
    foes: tuple[Foe, ...]
    """Those that can be picked by name."""
    crew: list[tuple[int, str]]
    threat: int

    @property
    def foe_choices(self) -> list[tuple[str, str]]:
        return [("", "None")] + [
            (x.name, f"{x.name}: {x.hit_dice} HD, d{x.damage}{', unholy' * x.unholy}")
            for x in self.foes
        ]


def calling(view: View) -> Calling:
    Call.check_moment(view)
    board = view.board
    crew = [(seat, board.handle(seat)) for seat in board.able()]
    foes = Pack.combined(view.packs).foes
    return Calling(Call.kinds(board), board.subjects, foes, crew, board.threat)


class Running(Panel):
    template = "running.html"

    moves: list[tuple[Move | None, str]]
    can_close: bool
    can_be_hurt: list[tuple[int, str]]
    parts_to_trade: int
    can_add_subject: bool
    can_correct: bool


def running(view: View) -> Running:
    require_skipper(view)
    board = view.board
    generated = "Run the crew's pick" if board.next_job else "Run a heist of bare numbers"
    moves = [
        (EndFight(True), "End the fight: won"),
        (EndFight(False), "End the fight: lost"),
        (Rest(), "Grant a rest in a haven"),
        (EndHeist(True), "End the heist: won"),
        (EndHeist(False), "End the heist: lost"),
        (Brief("written"), f"Run {view.draft.name if view.draft else ''}"),
        (Brief("generated"), generated),
        (OpenSession(), "Open a session"),
    ]
    return Running(
        [(move.if_legal(view), label) for move, label in moves],
        CloseSession.is_open(view),
        [(m.seat, board.handle(m.seat)) for m in board.members if Hurt((m.seat,)).if_legal(view)],
        board.parts if Fence.is_open(view) else 0,
        AddSubject.is_open(view),
        bool(correctable(view)),
    )


class Closing(Panel):
    template = "closing.html"
    percent_a_die, most_percent = PERCENT_A_DIE, MOST_PERCENT

    tally: int
    xp: int
    next_level_xp: int
    award: int


def closing(view: View) -> Closing:
    CloseSession.check_moment(view)
    board = view.board
    return Closing(board.balance, board.xp, xp_for(board.level + 1), board.award)
