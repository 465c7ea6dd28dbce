"""After a throw, Luck buys a success or keeps a lost die. So does owing, which gives 1 Threat."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Effort, Save
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import AboutRoll, own, own_effort, require_same_roll
from tableside.games.bastard.rules.difficulty import shortfall, wants_success
from tableside.games.bastard.rules.gauges import pool_change
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, require


class AfterThrow(Move):
    @classmethod
    def check_moment(cls, view: View) -> None:
        effort = own_effort(view)
        require(effort.dice is not None, "Throw your dice first.")
        require(not effort.done, "You have finished with this roll.")


class Spend(AfterThrow, tag="spend"):
    """Spend 1 Luck, or owe a die. In a save, a `success` is a d6 more."""

    on: Literal["success", "keep"] = "success"
    owe: bool = False
    roll: int | None = None
    times: Annotated[int, Meta(ge=1)] = 1

    def check(self, view: View) -> None:
        require_same_roll(view.board, self.roll)
        board, effort = view.board, view.board.effort_at(view.seat)
        if reason := _why_unpaid(board, effort, self.owe) or _why_needless(board, effort, self.on):
            raise Refusal(reason)
        most = self.most(board, effort)
        require(self.times <= most, f"You can buy only {most} at once here.")

    def most(self, board: Board, effort: Effort) -> int:
        """Only a task's missing successes are bought together, since a save's dice are thrown."""
        if self.on == "keep" or isinstance(board.roll, Save):
            return 1
        short, limit = max(1, shortfall(board, board.this_roll, effort)), board.options.owe_limit
        if not self.owe:
            return min(short, board.at(effort.seat).luck)
        return short if limit is None else min(short, limit - effort.owed)

    @classmethod
    def open_to(cls, board: Board, effort: Effort) -> Iterator["Spend"]:
        """What this grinder could still usefully buy, and pay for."""
        for on in ("success", "keep"):
            if not _why_needless(board, effort, on):
                for owe in (False, True):
                    if not _why_unpaid(board, effort, owe):
                        yield cls(on, owe, board.this_roll.number)

    @classmethod
    def offers(cls, view: View) -> list["Spend"]:
        board = view.board
        return list(cls.open_to(board, board.effort_at(view.seat))) if cls.is_open(view) else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, owed = state.board, int(self.owe)
        if self.on == "keep":
            paid = pool_change(seat, board.this_task.pool, 1, owed - 1, owed)
            return [e.Bought(seat, self.owe, kept=1), paid]
        why = f"{board.handle(seat)} adds to the save"
        extra = dice.plain(chance, int(isinstance(board.roll, Save)), 6, why)
        bought = e.Bought(seat, self.owe, dice.total(extra) or 1, dice=extra)
        debt = owed * self.times
        paid = e.Changed(seat, luck=debt - self.times, owed=debt, threat=debt)
        return [*[bought] * self.times, paid]


def _why_unpaid(board: Board, effort: Effort, owe: bool) -> str:
    limit = board.options.owe_limit
    if owe and limit is not None and effort.owed >= limit:
        return f"This table allows owing {limit} a roll."
    if not owe and not board.at(effort.seat).luck:
        return "You have no Luck. You can owe a die instead."
    return ""


def _why_needless(board: Board, effort: Effort, on: str) -> str:
    if on == "keep":
        return "" if effort.lost else "You have lost no die in this roll."
    return "" if wants_success(board, board.this_roll, effort) else "That is enough already."


class Done(AfterThrow, AboutRoll, tag="done"):
    idle = True

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Finished(seat)]


class PayOff(Move, tag="pay_off"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        member = own(view.board, view.seat)
        require(member.luck and member.owed, "Paying off takes 1 Luck, and 1 Owed to pay.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Changed(seat, luck=-1, owed=-1)]


@applies(e.Bought)
def _bought(state: State, event: e.Bought) -> State:
    old = state.board.effort_at(event.seat)
    return state.with_effort(
        event.seat,
        dice=(old.dice or ()) + event.dice,
        score=old.score + event.score,
        lost=old.lost - event.kept,
        owed=old.owed + event.owed,
    )


@applies(e.Finished)
def _finished(state: State, event: e.Finished) -> State:
    return state.with_effort(event.seat, done=True)
