"""Between heists the Brain has three jobs going. The riskier the job, the more it pays."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import require_time_off
from tableside.games.bastard.rules.heists import Brief
from tableside.games.bastard.state import State, View
from tableside.games.bastard.story.contacts import Risk
from tableside.games.bastard.story.jobs import pitches
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, require


class TakeJob(Move, tag="take_job"):
    """The Skipper's choice starts the job. A player's is the next random heist, until changed."""

    risk: Risk

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_time_off(view)
        require(not view.plot.under_way, "The Brain has no other work until this adventure ends.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board = state.board
        pitch = pitches(board.heists)[self.risk]
        taken = e.JobTaken(pitch)
        if seat == GM:
            return [taken, *Brief("generated").decide(_job_taken(state, taken), seat, chance)]
        return [taken, e.Readied(seat, True)] if bot_gm(board.players) else [taken]


@applies(e.JobTaken)
def _job_taken(state: State, event: e.JobTaken) -> State:
    return state.with_board(next_job=event.pitch, wants_new_heist=True)


@applies(e.BrainPaid)
def _brain_paid(state: State, event: e.BrainPaid) -> State:
    return state.with_board(parts=state.board.parts + event.parts)
