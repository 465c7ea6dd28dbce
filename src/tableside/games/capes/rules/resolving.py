"""How conflicts end: won, deadlocked or dropped."""

from typing import Self

from tableside.games.capes.conflicts import Conflict, Prize, Side
from tableside.games.capes.events import ConflictEnded, DebtMoved, DicePaired, InspirationMoved
from tableside.games.capes.rules import pairing
from tableside.games.capes.rules.checks import Few, live
from tableside.games.capes.rules.leads import outcome
from tableside.games.capes.rules.payouts import allied_seats, pay_losers
from tableside.games.capes.rules.staking import staking_choices
from tableside.games.capes.state import Scene, State, View
from tableside.games.capes.story.wording import wording_for
from tableside.kit import Chance, Event, Move, applies, present, replace, require, without


class WinnersMove(Move):
    """What the claimant of a winning side does when the page ends."""

    conflict: int

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(winning(view.board)[1].claimant == view.seat, "That is not yours to resolve now.")

    def check(self, view: View) -> None:
        require(winning(view.board)[0].id == self.conflict, "That is not yours to resolve now.")


class Resolve(WinnersMove, tag="resolve"):
    """For each winning die, the losing die it meets, counted from 1, or 0 for none."""

    against: tuple[int, ...] | None = None
    outcome: Few | None = None
    """Which of the side's written outcomes the winner picks."""

    def in_own_words(self) -> Self:
        return replace(self, outcome=None)

    def check(self, view: View) -> None:
        WinnersMove.check(self, view)
        card, side = winning(view.board)
        require(not side.under_code, "Winning would break the Comics Code, so gloat instead.")
        if self.outcome:
            is_open = any(prize.number == self.outcome for prize in prizes(view))
            require(is_open, "That is not one of the ways that this can end.")
        if self.against is not None:
            is_complete = pairing.is_complete(side.dice, losing_faces(card, side), self.against)
            require(is_complete, "Pair each die at most once, until one lot of dice runs out.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        card, side = winning(view.board)
        return [cls(card.id, pairing.suggested(side.dice, losing_faces(card, side)))]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene, (card, winner) = state.this_scene, winning(state)
        events: list[Event] = [ConflictEnded(card.id, "won", seat, winner.colour)]
        events += outcome(state, card, winner.colour, self.outcome)
        events += _inspire(self.pairs(state))
        for side in without(card.sides, winner):
            events += _stakes_back(side, doubled=True)
        return events + pay_losers(scene, card, winner)

    def pairs(self, state: State) -> list[DicePaired]:
        scene, (card, winner) = state.this_scene, winning(state)
        losing = [(side, face) for side in without(card.sides, winner) for face in side.dice]
        against = self.against or pairing.suggested(winner.dice, losing_faces(card, winner))
        lots = [
            [(winner, face), losing[other - 1]] if other else [(winner, face)]
            for face, other in zip(winner.dice, against, strict=True)
        ]
        lots += [[die] for at, die in enumerate(losing, 1) if at not in against]
        return [_paired(scene, card, *lot) for lot in lots]


def _paired(scene: Scene, card: Conflict, *lot: tuple[Side, int]) -> DicePaired:
    """The higher die earns its side the gap, and a die on its own earns its face."""
    dice = sorted(lot, key=lambda die: -die[1])
    (higher, face), *lower = dice
    rank = face - sum(face for _, face in lower)
    seat = _speaker(scene, card, higher) if rank else None
    return DicePaired(tuple((side.colour, face) for side, face in dice), rank, seat)


def _inspire(pairs: list[DicePaired]) -> list[Event]:
    gains = [InspirationMoved(pair.seat, 0, pair.rank, True) for pair in pairs if pair.seat]
    return [*pairs, *gains]


def winning(state: State) -> tuple[Conflict, Side]:
    """The conflict that resolves now, and its winning side."""
    scene, reason = live(state), "Nothing resolves just now."
    require(scene.phase == "resolution" and not scene.payouts, reason)
    card = present(next_to_end(state, scene), reason)
    return card, present(card.control, reason)


def prizes(view: View) -> list[Prize]:
    """The outcomes that the winner can pick from."""
    card, side = winning(view.board)
    return [p for p in wording_for(view, card).prizes if p.side == card.told_as(side.colour)]


def losing_faces(card: Conflict, winner: Side) -> list[int]:
    return [face for side in without(card.sides, winner) for face in side.dice]


def next_to_end(state: State, scene: Scene) -> Conflict | None:
    for conflict in scene.conflicts:
        side = conflict.control
        if conflict.id in scene.gloated:
            continue
        if side and side.claimant and not (side.under_code and max(side.dice) == 1):
            return conflict
        if not side and _is_deadlocked(state, conflict):
            return conflict
    return None


def deadlock(state: State, conflict: Conflict) -> list[Event]:
    scene = state.this_scene
    events = [ConflictEnded(conflict.id, "deadlock"), *outcome(state, conflict, None)]
    for side in conflict.sides:
        events += _stakes_back(side, doubled=True)
    dice = [(side, face) for side in conflict.sides for face in side.dice]
    return events + _inspire([_paired(scene, conflict, die) for die in dice])


def drop(state: State, conflict: Conflict) -> list[Event]:
    returned = [event for side in conflict.sides for event in _stakes_back(side, doubled=False)]
    return [ConflictEnded(conflict.id, "dropped"), *outcome(state, conflict, None), *returned]


def _is_deadlocked(state: State, conflict: Conflict) -> bool:
    return conflict.is_tied_on_sixes and not any(
        any(staking_choices(state, conflict, ally))
        for ally, colour in conflict.allies
        if conflict.lead(colour) == 0 and not state.this_scene.role(ally).has_left
    )


def _stakes_back(side: Side, *, doubled: bool) -> list[Event]:
    return [
        DebtMoved(
            stake.character,
            stake.drive,
            stake.debt * (1 + doubled),
            "doubled" if doubled else "returned",
        )
        for stake in side.stakes
    ]


def _speaker(scene: Scene, conflict: Conflict, side: Side) -> int | None:
    """Who gets a side's Inspirations."""
    return side.claimant or next(reversed(allied_seats(scene, conflict, side)), None)


@applies(ConflictEnded)
def _conflict_ended(state: State, event: ConflictEnded) -> State:
    """Take a card off the table, with whatever was waiting on it."""
    scene, number = state.this_scene, event.conflict
    throw, window, veto = scene.throw, scene.reactions, scene.veto
    ended, settled = scene.card(number), scene.settled
    if (script := ended.script) and script.at is not None:
        settled += ((script.at, ended.told_as(event.side)),)
    return state.with_scene(
        settled=settled,
        has_moved_on=scene.has_moved_on or number in scene.written[:1],
        last_teller=None,
        last_vetoed=ended.text if event.how == "vetoed" else scene.last_vetoed,
        conflicts=tuple(card for card in scene.conflicts if card.id != number),
        votes=tuple(vote for vote in scene.votes if vote[0].conflict != number),
        throw=None if throw and throw.spot.conflict == number else throw,
        reactions=None if window and window.spot.conflict == number else window,
        veto=None if veto and veto.conflict == number else veto,
    )
