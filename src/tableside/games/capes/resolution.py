"""How conflicts end: won, gloated over, deadlocked or dropped."""

from collections import Counter
from itertools import cycle, islice

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes import pairing, staking
from tableside.games.capes.checks import live
from tableside.games.capes.conflicts import Conflict, Side
from tableside.games.capes.state import Payout, Scene, State
from tableside.kit.records import without
from tableside.kit.refusal import present, require
from tableside.kit.text import count


def decide(state: State, seat: int, move: m.EndMove) -> list[e.Event]:
    scene = live(state)
    if isinstance(move, m.HandOut):
        require(scene.payouts and scene.payouts[0].giver == seat, "You have no tokens to hand out.")
        return hand_out(scene, move.to)
    due = scene.phase == "resolution" and not scene.payouts
    conflict = present(next_to_end(state, scene) if due else None, "Nothing resolves just now.")
    side = conflict.control
    require(
        side and side.claimant == seat and conflict.id == move.conflict,
        "That is not yours to resolve now.",
    )
    assert side
    if isinstance(move, m.Resolve):
        require(not side.under_code, "Winning would break the Comics Code, so gloat instead.")
        return _win(scene, conflict, side, move.against)
    require(side.under_code, "You gloat only when winning would break the Comics Code.")
    high_first = sorted(
        (at for at, face in enumerate(side.dice) if face > 1), key=lambda at: -side.dice[at]
    )
    require(
        move.dice <= len(high_first), f"You have {count(len(high_first), 'die', 'dice')} above 1."
    )
    dice = tuple(1 if at in high_first[: move.dice] else face for at, face in enumerate(side.dice))
    return [e.Gloated(conflict.id, side.colour, dice), e.TokensMoved(seat, move.dice, "gloat")]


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


def losing_dice(conflict: Conflict, winner: Side) -> list[tuple[Side, int]]:
    return [(side, face) for side in conflict.sides if side is not winner for face in side.dice]


def suggested_pairing(conflict: Conflict) -> tuple[int, ...]:
    assert conflict.control
    losing = [face for _, face in losing_dice(conflict, conflict.control)]
    return pairing.suggested(conflict.control.dice, losing)


def even_shares(payout: Payout) -> tuple[int, ...]:
    return tuple(islice(cycle(payout.losers), payout.tokens))


def hand_out(scene: Scene, to: tuple[int, ...] | None) -> list[e.Event]:
    payout = scene.payouts[0]
    to = even_shares(payout) if to is None else to
    require(len(to) == payout.tokens, f"Hand out exactly {count(payout.tokens, 'token')}.")
    require(set(to) <= set(payout.losers), "Tokens go only to players on a losing side.")
    gifts = [e.TokensMoved(seat, tokens, "given") for seat, tokens in Counter(to).items()]
    return [*gifts, e.PayoutsSet(scene.payouts[1:])]


def deadlock(scene: Scene, conflict: Conflict) -> list[e.Event]:
    events: list[e.Event] = [e.ConflictEnded(conflict.id, "deadlock")]
    for side in conflict.sides:
        events += _stakes_back(side, doubled=True)
        if seat := _speaker(scene, conflict, side):
            events += [e.InspirationMoved(seat, 0, face) for face in side.dice]
    return events


def drop(conflict: Conflict) -> list[e.Event]:
    returned = [event for side in conflict.sides for event in _stakes_back(side, doubled=False)]
    return [e.ConflictEnded(conflict.id, "dropped"), *returned]


def _is_deadlocked(state: State, conflict: Conflict) -> bool:
    leaders = [side for side in conflict.sides if conflict.lead(side.colour) == 0]
    colours = [side.colour for side in leaders]
    return all(face == 6 for side in leaders for face in side.dice) and not any(
        staking.choices(state, conflict, ally)
        for ally, colour in conflict.allies
        if colour in colours
    )


def _stakes_back(side: Side, *, doubled: bool) -> list[e.Event]:
    return [
        e.DebtMoved(
            stake.character,
            stake.drive,
            stake.debt * (1 + doubled),
            "doubled" if doubled else "returned",
        )
        for stake in side.stakes
    ]


def _allied_seats(scene: Scene, conflict: Conflict, side: Side) -> list[int]:
    return [scene.role(ally).seat for ally, colour in conflict.allies if colour == side.colour]


def _speaker(scene: Scene, conflict: Conflict, side: Side) -> int | None:
    """Who gets a side's Inspirations."""
    return side.claimant or next(reversed(_allied_seats(scene, conflict, side)), None)


def _win(
    scene: Scene, conflict: Conflict, winner: Side, against: tuple[int, ...] | None
) -> list[e.Event]:
    assert winner.claimant
    losing = losing_dice(conflict, winner)
    faces = [face for _, face in losing]
    against = suggested_pairing(conflict) if against is None else against
    require(
        pairing.is_complete(winner.dice, faces, against),
        "Pair each die at most once, until one lot of dice runs out.",
    )
    events: list[e.Event] = [e.ConflictEnded(conflict.id, "won", winner.claimant)]
    for side in without(conflict.sides, winner):
        events += _stakes_back(side, doubled=True)
    won, lost = pairing.inspirations(winner.dice, faces, against)
    events += [e.InspirationMoved(winner.claimant, 0, rank) for rank in won]
    for (side, _), rank in zip(losing, lost, strict=True):
        if rank and (seat := _speaker(scene, conflict, side)):
            events.append(e.InspirationMoved(seat, 0, rank))
    return events + _payouts(scene, conflict, winner)


def _payouts(scene: Scene, conflict: Conflict, winner: Side) -> list[e.Event]:
    losers: set[int] = set()
    for side in without(conflict.sides, winner):
        losers.update(
            _allied_seats(scene, conflict, side), [side.claimant] if side.claimant else []
        )
    owed: Counter[int] = Counter()
    for stake in winner.stakes:
        owed[scene.role(stake.character).seat] += stake.debt
    first: list[e.Event] = []
    payouts = []
    for giver, tokens in owed.items():
        # The introducer goes last in an even share, having had the first token.
        others = sorted(losers - {giver}, key=lambda seat: (seat == conflict.introducer, seat))
        payout = Payout(giver, tokens, tuple(others))
        if conflict.introducer in others and not first:
            first, payout = (
                [e.TokensMoved(conflict.introducer, 1, "given")],
                replace(payout, tokens=tokens - 1),
            )
        if payout.tokens and others:
            payouts.append(payout)
    return [*first, e.PayoutsSet(tuple(payouts))] if payouts else first
