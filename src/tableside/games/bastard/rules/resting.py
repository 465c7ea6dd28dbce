"""A rest in a haven refills pools and Affinity, and heals a d6."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import require_peace, require_skipper
from tableside.games.bastard.rules.gauges import refilled
from tableside.games.bastard.rules.working import roll_all
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.underworld.effects import sides
from tableside.kit import Chance, Event, Move, Refusal, applies, require
from tableside.kit.text import count


class Rest(Move, tag="rest"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_peace(view.board)
        require(view.board.members, "There is nobody to rest.")
        require_none_dying(view.board)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        job = state.board.job
        events: list[Event] = [e.Rested(planning=bool(job and not job.going))]
        for member in state.board.alive():
            if member.wounds:
                each = [6, *sides(member.effects, "healing")]
                thrown = roll_all(chance, each, f"{state.board.handle(member.seat)}'s healing")
                healed = e.Changed(member.seat, health=min(member.wounds, dice.total(thrown)))
                events += [e.Rolled(member.seat, "healing", thrown), healed]
        return events


def require_none_dying(board: Board) -> None:
    if dying := board.dying():
        raise Refusal(f"Nobody rests with {count(len(dying), 'grinder')} dying.")


@applies(e.Rested)
def _rested(state: State, event: e.Rested) -> State:
    return state.with_job(rested=not event.planning).with_members(refilled)


@applies(e.ShrineLit)
def _shrine_lit(state: State, event: e.ShrineLit) -> State:
    return state.with_job(shrine=True, rested=False)
