"""The Skipper's sheets. The editor draws one challenge at a time, however long the heist is."""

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
from tableside.games.bastard.rules.writing import Into, WriteChallenge, Writing, replacing_question
from tableside.games.bastard.state import View
from tableside.games.bastard.story.heists import (
    MOST_CHALLENGES,
    MOST_FOES,
    MOST_OPTIONS,
    MOST_WAYS,
    Challenge,
    Foe,
    Heist,
    Option,
    Way,
)
from tableside.kit import Move, Panel, require


class ChallengeForm(Panel):
    saves, tags = SAVES, TAGS

    challenge: Challenge
    kinds: tuple[str, ...]
    subjects: tuple[str, ...]
    foes: tuple[Foe, ...]
    """Those that can be picked by name."""

    @property
    def foe_choices(self) -> list[tuple[str, str]]:
        return [("", "None")] + [
            (x.name, f"{x.name}: {x.hit_dice} HD, d{x.damage}{', unholy' * x.unholy}")
            for x in self.foes
        ]

    @property
    def first_pick(self) -> str:
        return ""

    @property
    def foe_rows(self) -> tuple[Foe, ...]:
        return (*self.challenge.foes, Foe(""), Foe(""))[:MOST_FOES]


class Calling(ChallengeForm):
    template = "calling.html"

    crew: list[tuple[int, str]]
    threat: int

    @property
    def first_pick(self) -> str:
        return self.foes[0].name


def calling(view: View) -> Calling:
    Call.check_moment(view)
    board = view.board
    crew = [(seat, board.handle(seat)) for seat in board.able()]
    foes = Pack.combined(view.packs).foes
    return Calling(Challenge(), Call.kinds(board), board.subjects, foes, crew, board.threat)


class Running(Panel):
    template = "running.html"

    moves: list[tuple[Move | None, str]]
    can_close: bool
    can_be_hurt: list[tuple[int, str]]
    parts_to_trade: int
    can_add_subject: bool


def running(view: View) -> Running:
    require_skipper(view)
    board = view.board
    moves = [
        (EndFight(True), "End the fight: won"),
        (EndFight(False), "End the fight: lost"),
        (Rest(), "Grant a rest in a haven"),
        (EndHeist(True), "End the heist: won"),
        (EndHeist(False), "End the heist: lost"),
        (Brief("written"), f"Run {view.heist.name if view.heist else ''}"),
        (
            Brief("generated"),
            "Run the crew's pick" if board.next_job else "Run a heist of bare numbers",
        ),
        (OpenSession(), "Open a session"),
    ]
    return Running(
        [(move.if_legal(view), label) for move, label in moves],
        CloseSession.is_open(view),
        [(m.seat, board.handle(m.seat)) for m in board.members if Hurt((m.seat,)).if_legal(view)],
        board.parts if Fence.is_open(view) else 0,
        AddSubject.is_open(view),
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


class Outline(Panel):
    template = "writing.html"

    heist: Heist
    into: Into
    edition: str
    """Keys the form, so that what was typed over one heist never shows over another."""
    met: tuple[str, ...]
    subjects: tuple[str, ...]
    has_room: bool
    replacing: str
    is_first: bool
    """Whether it is the first of this person's heists, which is the one that they save or try."""


def writing(view: View) -> Outline:
    return _outline(view, "draft")


def correcting(view: View) -> Outline:
    """Apart from the draft's sheet, so that a heist which starts never takes what is being typed."""
    require(view.board.job, "That heist is over.")
    return _outline(view, "play")


def _outline(view: View, into: Into) -> Outline:
    require_skipper(view)
    heist = Writing(into=into).was(view) or Heist("")
    subjects = tuple(dict.fromkeys(view.board.subjects + heist.rumours))
    has_room = len(heist.challenges) < MOST_CHALLENGES
    draft = view.draft.heist if view.draft else None
    return Outline(
        heist,
        into,
        _edition(view, into),
        view.met if into == "play" else (),
        subjects,
        has_room,
        replacing_question(view, into),
        is_first=draft in (None, heist),
    )


def _edition(view: View, into: Into) -> str:
    return (
        f"play-{view.edition}" if into == "play" else str(view.draft.edition if view.draft else 0)
    )


class WritingChallenge(ChallengeForm):
    template = "challenge.html"

    number: int
    into: Into
    edition: str
    drop: WriteChallenge | None
    facts: list[str]
    """What earlier challenges can set, for this one's conditions."""

    @property
    def option_rows(self) -> tuple[Option, ...]:
        return (*self.challenge.options, Option(""), Option(""))[:MOST_OPTIONS]

    @property
    def way_rows(self) -> tuple[Way, ...]:
        return (*self.challenge.ways, Way(""), Way(""))[:MOST_WAYS]


def challenge(view: View, number: int) -> WritingChallenge | None:
    return _challenge(view, number, "draft")


def correcting_challenge(view: View, number: int) -> WritingChallenge | None:
    return _challenge(view, number, "play")


def _challenge(view: View, number: int, into: Into) -> WritingChallenge | None:
    move = WriteChallenge(number, Challenge(), into=into)
    if not (number > 0 and move.if_legal(view) and (heist := move.was(view))):
        return None
    written = (*heist.challenges, Challenge())[number - 1]
    kinds = ("task", "save", "fight", "salvage", "choice")
    drop = WriteChallenge(number, into=into).if_legal(view)
    facts = [fact for each in heist.challenges[: number - 1] for fact in each.facts()]
    subjects, foes = view.board.subjects, Pack.combined(view.packs).foes
    edition = _edition(view, into)
    return WritingChallenge(written, kinds, subjects, foes, number, into, edition, drop, facts)
