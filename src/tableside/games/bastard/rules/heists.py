"""A heist is briefed and planned. Then comes the go, and it is won or lost."""

from typing import Literal

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import own, require_peace, require_skipper
from tableside.games.bastard.rules.haven import homecoming, send_off
from tableside.games.bastard.rules.setbacks import looks_lost
from tableside.games.bastard.rules.subjects import new_subjects
from tableside.games.bastard.rules.working import worn_off
from tableside.games.bastard.state import Board, Job, State, View
from tableside.games.bastard.story.contacts import RISKS, Pitch
from tableside.games.bastard.story.heists import Heist
from tableside.games.bastard.story.jobs import adventure_for, bundled, terms_of
from tableside.games.bastard.story.outcomes import given_up, of_heist
from tableside.games.bastard.story.random_heists import random_heist
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, replace, require
from tableside.kit.story import (
    GENERATED,
    SceneClosed,
    Step,
    close_scene,
    happen,
    plot_after,
    plotting,
)
from tableside.kit.text import series


class Ready(Move, tag="ready"):
    """Ask a bot Skipper for one of the Brain's jobs. A new crew starts on the bundled heist."""

    generated: bool = False

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not view.board.job, "A heist is already under way.")
        require(not own(view.board, view.seat).ready, "You are already ready.")

    @classmethod
    def candidates(cls, view: View) -> list["Ready"]:
        board = view.board
        is_awaited = not board.in_session and bot_gm(board.players)
        kinds = [cls(True)] if board.heists else [cls(), cls(True)]
        return kinds if is_awaited else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Readied(seat, self.generated)]


class Brief(Move, tag="brief"):
    """Start planning a heist, and open a session if none is open.

    A `generated` one is the crew's pick of the Brain's jobs or, with none, a heist of bare numbers.
    """

    source: Literal["bundled", "generated", "written"]

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(not view.board.job, "End this heist first.")
        require_peace(view.board)

    def check(self, view: View) -> None:
        require(self.source != "written" or view.draft, "Write or load a heist first.")

    @classmethod
    def candidates(cls, view: View) -> list["Brief"]:
        both = [cls("bundled"), cls("generated")]
        return both[::-1] if view.board.heists else both

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, heist = state.board, state.draft
        if self.source == "generated" and board.next_job and not state.plot.under_way:
            return job_begun(state, board.next_job)
        if self.source != "written" or not heist:
            heist = bundled() if self.source == "bundled" else random_heist(chance, state.packs)
        pays = RISKS["steady"].pays if self.source == "generated" else 0
        return [
            *([] if board.in_session else [e.SessionOpened()]),
            *briefing(board, heist, self.source != "written", pays),
        ]


def job_begun(state: State, pitch: Pitch) -> list[Event]:
    adventure = adventure_for(state, pitch)
    began = plotting.begin(GENERATED, adventure, state.plot.campaign)
    return [e.JobBegun(replace(pitch, title=adventure.name)), began]


def briefing(
    board: Board, heist: Heist, is_stock: bool, pays: int = 0, heat: int = 0
) -> list[Event]:
    return [
        e.HeistWritten(heist, is_stock),
        e.Briefed(Job(heist.name, heist.briefing, heist.rumours, pays=pays, heat=heat)),
        *new_subjects(board, heist.rumours),
    ]


class Go(Move, tag="go"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        board = view.board
        require(view.seat == GM or board.member(view.seat), "Make a grinder first.")
        require(board.job and not board.job.going, "No heist is being planned.")
        require(board.members, "There is no crew yet.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Went(), *send_off(state.board)]


def warning(board: Board) -> str:
    """For a Skipper who is about to start with someone unconscious."""
    down = [board.handle(m.seat) for m in board.alive() if m.condition != "awake"]
    verb = "is" if len(down) == 1 else "are"
    return f"{series(down)} {verb} still unconscious, and cannot take part." if down else ""


def still_planning(board: Board) -> list[str]:
    return [board.handle(member.seat) for member in board.alive() if not member.ready]


class EndHeist(Move, tag="end_heist"):
    won: bool

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(view.board.job, "No heist is under way.")
        require(view.board.in_session, "Open a session first.")
        require_peace(view.board)
        # The ending tells what became of everyone, so no life can still be at stake.
        dying = [view.board.handle(member.seat) for member in view.board.dying()]
        require(not dying, f"Help {series(dying)} first. A heist cannot end with someone dying.")

    @classmethod
    def candidates(cls, view: View) -> list["EndHeist"]:
        return [cls(not looks_lost(view.board) and not view.unmet())]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        xp = state.heist.xp if self.won and state.heist else 0
        failure = given_up(state)
        closed = close_scene(plot_after(state.plot, failure), self.won)
        paid = _pay(state.board) if self.won else []
        paid += _fee_for_adventure(state, closed)
        ended = [e.HeistEnded(self.won, xp), *of_heist(state, self.won)]
        return [*failure, *ended, *paid, *closed]


def _fee_for_adventure(state: State, closed: list[Event]) -> list[Event]:
    last, terms = closed[-1] if closed else None, terms_of(state)
    is_won = isinstance(last, SceneClosed) and last.ending and last.ending.won
    return [e.BrainPaid(terms.pays)] if terms and is_won else []


def _pay(board: Board) -> list[Event]:
    fee = [e.BrainPaid(board.job.pays)] if board.job and board.job.pays else []
    return [*fee, *homecoming(board)]


@applies(e.Readied)
def _readied(state: State, event: e.Readied) -> State:
    state = state.with_board(wants_new_heist=state.board.wants_new_heist or event.generated)
    return state.with_member(event.seat, ready=True)


@applies(e.Briefed)
def _briefed(state: State, event: e.Briefed) -> State:
    state = state if state.plot.scene is not None else _with_its_own_facts(state)
    has_run_bundled = state.has_run_bundled or event.job.name == bundled().name
    state = replace(state, met=(), skipped=(), has_run_bundled=has_run_bundled)
    state = state.with_members(lambda m: replace(m, ready=False, shifted=False, errands=()))
    return state.with_board(
        job=event.job,
        next_job=None,
        heists=state.board.heists + 1,
        wants_new_heist=False,
        setback=None,
    )


def _with_its_own_facts(state: State) -> State:
    """A heist that is no part of the adventure neither reads nor changes its facts."""
    aside = replace(state.plot, adventure=None) if state.plot.title else None
    plot = replace(state.plot, facts=())
    sets = Step(sets=state.heist.sets if state.heist else ())
    return replace(state, plot=plot_after(plot, happen(plot, [sets], {})), aside=aside)


def _back_in_the_adventure(state: State) -> State:
    was, plot = state.aside, state.plot
    if was and (was.title, was.leads) == (plot.title, plot.leads):
        plot = replace(plot, facts=was.facts, things=was.things)
    return replace(state, plot=plot, aside=None)


@applies(e.Went)
def _went(state: State, event: e.Went) -> State:
    return state.with_job(going=True)


@applies(e.HeistEnded)
def _heist_ended(state: State, event: e.HeistEnded) -> State:
    award, heists = state.board.award + event.xp, state.board.heists_this_session + 1
    state = _back_in_the_adventure(state).with_members(worn_off)
    state = state.with_board(job=None, setback=None, options_open=(), choice=None)
    return state.with_board(award=award, heists_this_session=heists, won_last=event.won)
