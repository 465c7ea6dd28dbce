"""Between adventures the Brain has three jobs going. The riskier the job, the more it pays."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_time_off
from tableside.games.bastard.rules.heists import job_begun
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.contacts import Risk
from tableside.games.bastard.story.heists import Title
from tableside.games.bastard.story.jobs import pitches
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, require


class TakeJob(Move, tag="take_job"):
    """The Skipper's choice starts the job. A player's is the crew's pick, until changed."""

    risk: Risk
    name: Title = ""
    """The job that its sender saw."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_time_off(view)
        require(not view.plot.under_way, "The Brain has no other work until this adventure ends.")
        require(pitches(view), "The Brain has no work.")

    def check(self, view: View) -> None:
        is_seen = not self.name or self.name == pitches(view)[self.risk].name
        require(is_seen, "The Brain has other jobs going now.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        taken = e.JobTaken(pitches(state)[self.risk])
        if seat == GM:
            return [taken, *job_begun(state, taken.pitch)]
        return [taken, e.Readied(seat, True)] if bot_gm(state.board.players) else [taken]


@applies(e.JobTaken)
def _job_taken(state: State, event: e.JobTaken) -> State:
    return state.with_board(next_job=event.pitch, wants_new_heist=True)


@applies(e.JobBegun)
def _job_begun(state: State, event: e.JobBegun) -> State:
    return state.with_board(contract=event.pitch, next_job=None, wants_new_heist=False)


@applies(e.BrainPaid)
def _brain_paid(state: State, event: e.BrainPaid) -> State:
    return state.with_board(parts=state.board.parts + event.parts)
