"""A winning stake becomes Story Tokens, which its owner hands to the losers."""

from collections import Counter
from itertools import cycle, islice
from typing import Self

from msgspec.structs import replace

from tableside.games.capes.conflicts import Conflict, Side
from tableside.games.capes.events import PayoutsSet, TokensMoved, Unpaid
from tableside.games.capes.rules.checks import live
from tableside.games.capes.state import Payout, Scene, State, View
from tableside.kit import Chance, Event, Move, applies, require, without
from tableside.kit.text import count


class HandOut(Move, tag="hand_out"):
    """The seat that gets each token. Left out, they are shared evenly."""

    to: tuple[int, ...] | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        payouts = live(view.board).payouts
        require(payouts and payouts[0].giver == view.seat, "You have no tokens to hand out.")

    def check(self, view: View) -> None:
        payout = view.board.this_scene.payouts[0]
        to = _even_shares(payout) if self.to is None else self.to
        require(len(to) == payout.tokens, f"Hand out exactly {count(payout.tokens, 'token')}.")
        require(set(to) <= set(payout.losers), "Tokens go only to players on a losing side.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(_even_shares(view.board.this_scene.payouts[0]))]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return hand_out(state.this_scene, self.to)


def hand_out(scene: Scene, to: tuple[int, ...] | None = None) -> list[Event]:
    payout = scene.payouts[0]
    shares = Counter(to or _even_shares(payout))
    gifts: list[Event] = [
        TokensMoved(seat, tokens, "given", payout.giver) for seat, tokens in shares.items()
    ]
    if left_out := _except(payout.losers, *shares, payout.introducer):
        gifts.append(Unpaid("passed_over", left_out, payout.giver))
    return [*gifts, PayoutsSet(scene.payouts[1:])]


def pay_losers(scene: Scene, conflict: Conflict, winner: Side) -> list[Event]:
    losers: set[int] = set()
    for side in without(conflict.sides, winner):
        losers.update(allied_seats(scene, conflict, side), [side.claimant] if side.claimant else [])
    owed: Counter[int] = Counter()
    for stake in winner.stakes:
        owed[scene.role(stake.character).seat] += stake.debt
    if not owed:
        return [Unpaid("no_stake", tuple(sorted(losers - {winner.claimant})))]
    events: list[Event] = []
    payouts, is_first_due = [], True
    for giver, tokens in owed.items():
        # The introducer goes last in an even share, having had the first token.
        others = sorted(losers - {giver}, key=lambda seat: (seat == conflict.introducer, seat))
        payout = Payout(giver, tokens, tuple(others))
        if conflict.introducer in others and is_first_due:
            events.append(TokensMoved(conflict.introducer, 1, "given", giver, is_first=True))
            payout = replace(payout, tokens=tokens - 1, introducer=conflict.introducer)
            is_first_due = False
        if not others:
            events.append(Unpaid("no_losers", giver=giver))
        elif payout.tokens:
            payouts.append(payout)
        elif left_out := _except(payout.losers, conflict.introducer):
            events.append(Unpaid("ran_out", left_out, giver))
    return [*events, PayoutsSet(tuple(payouts))] if payouts else events


def _except(seats: tuple[int, ...], *paid: int | None) -> tuple[int, ...]:
    return tuple(seat for seat in seats if seat not in paid)


def allied_seats(scene: Scene, conflict: Conflict, side: Side) -> list[int]:
    return [scene.role(ally).seat for ally, colour in conflict.allies if colour == side.colour]


def _even_shares(payout: Payout) -> tuple[int, ...]:
    return tuple(islice(cycle(payout.losers), payout.tokens))


@applies(PayoutsSet)
def _payouts_set(state: State, event: PayoutsSet) -> State:
    return state.with_scene(payouts=event.payouts)
