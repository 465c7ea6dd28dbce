"""A session starts with the opening roll, and ends with the tally of Luck against Owed."""

from tableside.games.bastard import events as e
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import own, require_peace, require_skipper
from tableside.games.bastard.rules.gauges import refilled
from tableside.games.bastard.rules.levelling import STATUSES, xp_for
from tableside.games.bastard.state import State, Tally, View
from tableside.games.bastard.underworld.wares import HIGHEST_LEVEL, Amount
from tableside.kit import Chance, Event, Move, applies, replace, require
from tableside.kit.text import Name

PERCENT_A_DIE, MOST_PERCENT = 5, 50


class OpenSession(Move, tag="open_session"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(not view.board.in_session, "A session is open.")
        require_peace(view.board)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.SessionOpened()]


class OpeningRoll(Move, tag="opening_roll"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        member = own(view.board, view.seat)
        require(view.board.in_session, "No session is open.")
        require(not member.rolled_in, "You have made your opening roll.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        member = state.board.at(seat)
        hand = dice.Handful(member.brawn + member.brain, 0, 6, "Lucky" in member.grinder.traits)
        why = f"{state.board.handle(seat)}'s opening roll"
        thrown = tuple(
            replace(die, marks=("pool", "owed")) if die.shows == 1 and "pool" in die.marks else die
            for die in dice.throw(chance, hand, why)
        )
        luck = sum(die.shows == 6 for die in thrown)
        owed = sum("owed" in die.marks for die in thrown)
        return [e.RolledIn(seat, thrown), e.Changed(seat, luck=luck, owed=owed, threat=owed)]


class CloseSession(Move, tag="close_session"):
    award: Amount | None = None
    status: Name = ""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require(view.board.in_session, "No session is open.")
        require_peace(view.board)

    @classmethod
    def candidates(cls, view: View) -> list["CloseSession"]:
        return [cls()] if view.board.heists_this_session else []

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board = state.board
        award = board.award if self.award is None else self.award
        percent = max(-MOST_PERCENT, min(MOST_PERCENT, PERCENT_A_DIE * board.balance))
        xp, level, status = award * (100 + percent) // 100, board.level, board.status
        while level < HIGHEST_LEVEL and board.xp + xp >= xp_for(level + 1):
            level += 1
            status = self.status or STATUSES[min(level, len(STATUSES) - 1)]
        return [e.SessionClosed(award, percent, xp, level, status)]


@applies(e.SessionOpened)
def _session_opened(state: State, event: e.SessionOpened) -> State:
    state = state.with_board(in_session=True, sessions=state.board.sessions + 1)
    return state.with_members(refilled)


@applies(e.RolledIn)
def _rolled_in(state: State, event: e.RolledIn) -> State:
    return state.with_member(event.seat, rolled_in=True)


@applies(e.SessionClosed)
def _session_closed(state: State, event: e.SessionClosed) -> State:
    board = state.board
    held = tuple((member.seat, member.luck, member.owed) for member in board.members)
    tally = Tally(
        held, board.balance, event.award, event.percent, event.xp, event.level > board.level
    )
    state = state.with_board(tally=tally, contract=board.contract if state.plot.under_way else None)
    state = state.with_board(xp=board.xp + event.xp, level=event.level, status=event.status)
    state = state.with_board(in_session=False, heists_this_session=0, award=0, threat=0, bygones=0)
    return state.with_board(requests=(), setback=None).with_members(
        lambda m: replace(m, luck=0, owed=0, rolled_in=False, ready=m.ready and bool(board.job))
    )
