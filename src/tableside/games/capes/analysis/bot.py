"""A bot that wants to win conflicts. It values each card by its side's lead, and looks one roll ahead."""

from collections.abc import Sequence
from math import tanh

from tableside.games.capes.conflicts import Colour, Conflict, Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.staking import Split, StakeDebt
from tableside.games.capes.rules.turns import offers
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import Scene, State, View
from tableside.kit import Chance, Move
from tableside.kit.text import percent

# The least gain that is worth a trait, out of turn; and what Debt costs a character with plenty.
WORTH_REACTING, COST_OF_DEBT = 0.12, 0.05


def advise(view: View, chance: Chance) -> tuple[Move, str]:
    """A move for a seat that is waited on, and the reason for it."""
    state, seat, scene, moves = view.board, view.seat, view.board.scene, offers(view)
    if not (scene and seat):
        return moves[0], "Everything starts with a scene."
    if isinstance(moves[0], Vote):
        if seat in state.voters():
            return moves[0], "No die changed on the last page."
        moves = moves[1:]
    if throw := scene.throw:
        if _gain(scene, seat, throw.spot, throw.face) > 0:
            return Accept(), "It helps your side."
        return Reject(), "It does not help your side."
    if scene.reactions:
        best, gain = _best_change(state, scene, seat, moves)
        if best and gain > WORTH_REACTING:
            return best, _odds(scene, seat, scene.reactions.spot)
        return moves[0], "A re-roll is unlikely to help enough, so save your traits."
    if scene.phase == "casting":
        return _newcomer(state, moves, chance), "You need a character in the scene."
    if not scene.turn or scene.veto or scene.payouts:
        return moves[0], "It is the usual choice."
    if scene.phase == "claims":
        return _claim(state, scene, seat, moves, chance)
    if scene.turn.offer:
        behind = any(
            s.claimant == seat and -4 < c.lead(s.colour) <= 0
            for c in scene.conflicts
            for s in c.sides
        )
        if behind and (buys := [move for move in moves if isinstance(move, BuyAction)]):
            return chance.pick(buys), "A side that you claimed is not in control yet."
        return moves[0], "Keep your tokens."
    return _act(state, scene, seat, moves)


def _own_side(scene: Scene, seat: int, card: Conflict) -> tuple[Colour, float]:
    """The side that this seat wants to win, and how much."""
    for side in card.sides:
        if side.claimant == seat:
            return side.colour, 1
    # A rival's claim on the side that we are allied with would give the win to them.
    open_sides = [side.colour for side in card.sides if not side.claimant]
    allied = [
        c
        for role in scene.roles_of(seat)
        if (c := card.side_of(role.character)) in open_sides and c
    ]
    if choices := allied or open_sides:
        return max(choices, key=card.lead), 0.5 if allied else 0.35
    return min((side.colour for side in card.sides), key=card.lead), 0.05


def _lead_after(card: Conflict, colour: Colour, spot: Spot, face: int) -> int:
    change = face - card.side(spot.side).dice[spot.die]
    totals = {side.colour: side.total + change * (side.colour == spot.side) for side in card.sides}
    return totals.pop(colour) - max(totals.values())


def _gain(scene: Scene, seat: int, spot: Spot, *faces: int) -> float:
    """What this seat can expect from one of these faces, keeping it only if it helps."""
    card = scene.card(spot.conflict)
    colour, interest = _own_side(scene, seat, card)
    before, total = card.lead(colour), 0.0
    for face in faces:
        after = _lead_after(card, colour, spot, face)
        swing = tanh((after - 0.5) / 3) - tanh((before - 0.5) / 3)
        total += max(0, interest * (swing + 0.4 * ((after > 0) - (before > 0))))
    return total / len(faces)


def _odds(scene: Scene, seat: int, spot: Spot) -> str:
    card = scene.card(spot.conflict)
    colour, _ = _own_side(scene, seat, card)
    if card.lead(colour) > 0:
        return f"It can only widen {colour.title()}'s lead: you may put a bad roll back."
    wins = sum(_lead_after(card, colour, spot, face) > 0 for face in range(1, 7))
    return (
        f"It gives {colour.title()} control {percent(wins / 6)} of the time."
        if wins
        else f"It can bring {colour.title()} closer."
    )


def _best_change(
    state: State, scene: Scene, seat: int, moves: Sequence[Move]
) -> tuple[Roll | React | Inspire | None, float]:
    best, most = None, 0.0
    hopes: dict[Spot, float] = {}
    for move in moves:
        if isinstance(move, Inspire):
            gain = _gain(scene, seat, move.spot, move.rank) - 0.01 * move.rank
        elif isinstance(move, Roll | React) and move.spot and move.character:
            if move.spot not in hopes:
                hopes[move.spot] = _gain(scene, seat, move.spot, *range(1, 7))
            trait = next(t for t in scene.role(move.character).traits if t.name == move.trait)
            # A little Debt is wanted, to stake. High traits are kept for high dice.
            indebted = state.cast[move.character].total_debt >= 3
            debt = (COST_OF_DEBT if indebted else -0.01) if trait.super else 0
            gain = hopes[move.spot] * (1 - debt * 4 - 0.01 * trait.rank)
        else:
            continue
        if gain > most:
            best, most = move, gain
    return best, most


def _newcomer(state: State, moves: Sequence[Move], chance: Chance) -> Move:
    known: list[Move] = [move for move in moves if isinstance(move, Bring)]
    fresh: list[Move] = [move for move in moves if isinstance(move, Create)]
    crowded = len(state.cast) >= 2 * len(state.players)
    return chance.pick(known if known and (crowded or not fresh or chance.below(2)) else fresh)


def _claim(
    state: State, scene: Scene, seat: int, moves: Sequence[Move], chance: Chance
) -> tuple[Move, str]:
    def lead(claim: Claim) -> int:
        return scene.card(claim.conflict).lead(claim.side)

    claims = [
        c
        for c in moves
        if isinstance(c, Claim) and not scene.card(c.conflict).side(c.side).under_code
    ]
    if claims and (seat not in scene.claimed or lead(max(claims, key=lead)) > 0):
        return max(claims, key=lead), "Only a claimed side can win, and this one stands best."
    recruits = [move for move in moves if isinstance(move, Bring | Create)]
    if recruits and state.purse(seat).tokens > 2 and len(scene.roles_of(seat)) == 1:
        return _newcomer(
            state, recruits, chance
        ), "A second character gets an action on every page."
    return Pass(), "No claim is worth making."


def _act(state: State, scene: Scene, seat: int, moves: Sequence[Move]) -> tuple[Move, str]:
    for move in moves:
        if reason := _worth_staking(scene, seat, move):
            return move, reason
    new = next((move for move in moves if isinstance(move, Introduce)), None)
    wanted = (len(state.players) + 1) // 2 + 1 if scene.page == 1 else 0
    if new and len(scene.conflicts) < wanted:
        return new, "The scene needs something to fight over."
    best, _ = _best_change(state, scene, seat, moves)
    if isinstance(best, Inspire):
        return best, "An Inspiration is a sure thing."
    if best and best.spot:
        return best, _odds(scene, seat, best.spot)
    return next(move for move in moves if isinstance(move, Pass)), "Nothing more would help."


def _worth_staking(scene: Scene, seat: int, move: Move) -> str:
    if not isinstance(move, StakeDebt | Split):
        return ""
    place = move.spot if isinstance(move, Split) else move
    card = scene.card(place.conflict)
    side, lead = card.side(place.side), card.lead(place.side)
    if side.claimant != seat:
        return ""
    can_roll = bool(scene.turn and not scene.turn.acted)
    if isinstance(move, Split):
        tight = can_roll and lead < 3 and (move.face or 0) >= 4 and move.pieces == 2
        return "Two small dice can be rolled higher than one big one." if tight else ""
    if lead >= 2 and not can_roll:
        return "Debt staked on a winning side is gone for good."
    wants_split = (
        can_roll and -3 < lead < 3 and max(side.dice) >= 4 and side.staked <= len(side.dice)
    )
    return "A stake lets you split a die." if wants_split else ""
