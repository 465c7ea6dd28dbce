"""The Skipper's controls: what would take play on, and a row of tools."""

from tableside.games.bastard.characters.traits import TAGS
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request
from tableside.games.bastard.rules.asking import SKIPPER_SETS_DIFFICULTY, Allow, Deny
from tableside.games.bastard.rules.binding import armour_class
from tableside.games.bastard.rules.challenges import Call, CallHelp, Meet, Retry
from tableside.games.bastard.rules.foes import Strike
from tableside.games.bastard.rules.harm import Hurt
from tableside.games.bastard.rules.heists import Brief, EndHeist, Go, still_planning, warning
from tableside.games.bastard.rules.resting import Rest
from tableside.games.bastard.rules.sessions import CloseSession, OpenSession
from tableside.games.bastard.rules.settling import Settle
from tableside.games.bastard.rules.specials import task_for
from tableside.games.bastard.state import Board, View
from tableside.games.bastard.story.heists import Challenge
from tableside.games.bastard.story.telling import request_words
from tableside.games.bastard.ui.player import Moves
from tableside.games.bastard.ui.time_off import doors
from tableside.games.bastard.underworld.descriptions import when_used
from tableside.kit import Panel
from tableside.kit.text import count, series


class Tools(Panel):
    template = "tools.html"

    kinds: tuple[str, ...]
    doors: list[tuple[str, str]]


class Answering(Panel):
    template = "answering.html"
    tags = TAGS

    allow: Allow
    deny: Deny
    name: str
    words: str
    about: str
    """The pool and subject that it would roll."""
    sets_difficulty: bool
    takes_tags: bool
    threat: int
    does: str
    """What the rules would apply, if it succeeded."""


class Striking(Panel):
    template = "striking.html"

    number: int
    foe: str
    victims: tuple[tuple[int, str, int, int], ...]
    """Each seat, with its grinder's name, Health and AC."""
    threat: int


class Aftermath(Panel):
    """What a failure leaves to the Skipper."""

    template = "aftermath.html"

    hurts: tuple[Hurt, ...]
    helps: tuple[tuple[CallHelp, str], ...]
    can_retry: bool
    lose: EndHeist | None
    threat: int


class Choosing(Panel):
    template = "choosing.html"
    written, bundled, generated = Brief("written"), Brief("bundled"), Brief("generated")

    can_close: bool
    unplayed: str
    next_job: str
    warning: str


class Meeting(Panel):
    template = "meeting.html"

    met: int
    challenges: list[Challenge]
    off_route: list[Challenge]
    notes: str
    threat: int


class Ending(Panel):
    template = "ending.html"
    win, lose = EndHeist(True), EndHeist(False)

    looks_won: bool
    is_crew_down: bool


def skipper_panels(view: View) -> dict[str, Panel | None]:
    board = view.board
    contacts = [door for door in doors(view) if door[0] != "haven"]  # The others link to it.
    is_quiet = not (board.roll or board.requests or board.fight)
    return {
        "aftermath": _aftermath(view) if is_quiet else None,
        "choice": _next_step(view) if is_quiet else _in_action(view),
        "more": Tools(Call.kinds(board) if Call.is_open(view) else (), contacts),
    }


def _in_action(view: View) -> Panel | None:
    board = view.board
    if board.roll:
        sure = "Settle now? Nobody can add to it after that."
        return Moves([(Settle(board.roll.number), "Settle it as it stands", sure)], leads=False)
    for allow in Allow.offers(view):
        request = dict(board.requests)[allow.seat]
        return Answering(
            allow,
            Deny(allow.seat),
            board.handle(allow.seat),
            request_words(board, request),
            _about(board, board.at(allow.seat), request),
            sets_difficulty=request.purpose in SKIPPER_SETS_DIFFICULTY,
            takes_tags=request.purpose == "task",
            threat=0 if request.purpose == "rest" else board.threat,
            does=_does(board, board.at(allow.seat), request),
        )
    if not (strikes := Strike.offers(view)):
        return None
    fight, number = board.this_fight, strikes[0].foe
    members = [board.at(strike.seat) for strike in strikes if strike.foe == number]
    victims = [(m.seat, board.handle(m.seat), m.health, armour_class(fight, m)) for m in members]
    return Striking(number, fight.name(number), tuple(victims), board.threat)


def _does(board: Board, member: Member, request: Request) -> str:
    working = request.purpose != "rest" and task_for(board, member, request)[0].working
    return when_used(working.effects) if working else ""


def _about(board: Board, member: Member, request: Request) -> str:
    if request.purpose == "rest":
        return ""
    task, _ = task_for(board, member, request)
    pool = f"{task.pool.title()}, with {count(member.pool(task.pool), 'die', 'dice')} left"
    if not task.subject:
        return f"{pool}. No subject."
    return (
        f"{pool}. Subject: {task.subject}, with {count(board.statics_on(task.subject), 'static')}."
    )


def _aftermath(view: View) -> Aftermath | None:
    board, setback = view.board, view.board.setback
    helps = tuple([(move, board.handle(move.seat)) for move in CallHelp.offers(view)])
    if not (setback or helps):
        return None
    is_ruined = setback and setback.vital and view.unmet() and board.able()
    lose = EndHeist(False).if_legal(view) if is_ruined else None
    return Aftermath(tuple(Hurt.offers(view)), helps, Retry.is_open(view), lose, board.threat)


def _next_step(view: View) -> Panel | None:
    board = view.board
    if board.options_open or (view.plot.leads and not board.job):
        return None
    if Brief.is_open(view):
        unplayed = view.heist.name if view.heist and not view.met else ""
        next_job = board.next_job.name if board.next_job else ""
        return Choosing(bool(CloseSession.offers(view)), unplayed, next_job, warning(board))
    if OpenSession.is_open(view):
        return Moves([(OpenSession(), "Open a session, and play on", "")])
    if Go.is_open(view):
        late = still_planning(board)
        down = warning(board)
        doubts = f"{down} Still planning: {series(late)}.".lstrip() if late else down
        sure = doubts and f"{doubts} Go anyway?"
        rest = Rest().if_legal(view) if down else None
        return Moves([(Go(), "Go!", sure), (rest, "Grant a rest", "")], down)
    if Meet.is_open(view) and (unmet := view.unmet()):
        off_route = [each for each in view.left() if each not in unmet]
        notes = view.heist.notes if view.heist and not view.met else ""
        return Meeting(len(view.met), unmet, off_route, notes, board.threat)
    is_down = all(member.condition != "awake" for member in board.members)
    if board.members and (is_down or not view.unmet()):
        for ending in EndHeist.offers(view):
            return Ending(ending.won, is_down)
    return None
