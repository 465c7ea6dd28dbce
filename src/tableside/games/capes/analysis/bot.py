"""A bot that wants to win conflicts, and looks one roll ahead."""

from collections.abc import Sequence

from tableside.games.capes.analysis.acting import in_story
from tableside.games.capes.analysis.outlook import Outlook
from tableside.games.capes.analysis.wagers import reason_to_wager
from tableside.games.capes.conflicts import FACES, Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.claiming import Claim
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.leads import Follow
from tableside.games.capes.rules.owning import maker_of
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.scenes import Ready
from tableside.games.capes.rules.staking import BreakAway, Split, StakeDebt
from tableside.games.capes.rules.turns import offers
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import State, View
from tableside.games.capes.story.in_character import in_character
from tableside.kit import Chance, Move, replace

# The least gain that is worth a trait, out of turn; and what Debt costs a character with plenty.
WORTH_REACTING, COST_OF_DEBT = 0.12, 0.05
# A roll that gains less gives way to a new conflict, or to raising an Inspiration.
WORTH_INTRODUCING, WORTH_ROLLING = 0.25, 0.12
# The pips that a claim may give up to stand against a foe.
SPITE = 2.5
# An Inspiration keeps, so it waits for a conflict that matters.
COST_OF_A_PIP = 0.08


def advise(view: View, chance: Chance) -> tuple[Move, str]:
    """A move for a seat that is waited on, and the reason for it."""
    move, reason = _advise(view, chance)
    return in_story(view, move, chance), reason


def _advise(view: View, chance: Chance) -> tuple[Move, str]:
    state, seat, scene = view.board, view.seat, view.board.scene
    moves = in_character(view, offers(view))
    if any(player.stand_in for player in state.players if player.seat == seat):
        moves = [move for move in moves if not move.is_lasting(view)]
        moves = [replace(x, spare=True) if isinstance(x, Create) else x for x in moves]
    if isinstance(moves[0], Follow):
        return chance.pick(moves), "Any lead will do. The story follows from who wins."
    if not state.framer and Ready() in moves:
        return Ready(), "Bots play best with a story to follow."
    if not (scene and seat):
        return moves[0], "Everything starts with a scene."
    if isinstance(moves[0], Vote):
        if seat in state.voters():
            return moves[0], "No die changed on the last page."
        moves = moves[1:]
    outlook = Outlook(state, seat)
    if throw := scene.throw:
        if outlook.gain(throw.spot, throw.face) > 0:
            return Accept(), "It helps your side."
        return Reject(), "It does not help your side."
    if scene.reactions:
        best, gain = _best_change(outlook, moves)
        # A foe's dice are worth a long shot, and so is a power that would lapse with the page.
        is_keen = state.options.powers == "published" or outlook.foes_sides(
            scene.card(scene.reactions.spot.conflict)
        )
        if best and gain > WORTH_REACTING / (3 if is_keen else 1):
            return best, outlook.odds(scene.reactions.spot)
        return moves[0], "A re-roll is unlikely to help enough, so save your traits."
    if scene.phase == "casting":
        return _newcomer(state, seat, moves, chance), "You need a character in the scene."
    if not scene.turn or scene.veto or scene.payouts:
        return moves[0], "It is the usual choice."
    if scene.phase == "claims":
        return _claim(outlook, moves, chance)
    if scene.turn.offer:
        behind = any(
            s.claimant == seat and not s.under_code and -4 < c.lead(s.colour) <= 0
            for c in scene.conflicts
            for s in c.sides
        )
        if behind and (buys := [move for move in moves if isinstance(move, BuyAction)]):
            return chance.pick(buys), "A side that you claimed is not in control yet."
        return moves[0], "Keep your tokens."
    return _act(outlook, moves)


def _best_change(
    outlook: Outlook, moves: Sequence[Move]
) -> tuple[Roll | React | Inspire | None, float]:
    state, scene = outlook.state, outlook.scene
    best, most = None, 0.0
    hopes: dict[Spot, float] = {}
    for move in moves:
        if isinstance(move, Inspire):
            gain = outlook.gain(move.spot, move.rank) - COST_OF_A_PIP * move.rank
        elif isinstance(move, Roll | React) and move.spot and move.character:
            if move.spot not in hopes:
                hopes[move.spot] = outlook.gain(move.spot, *FACES)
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


def _newcomer(state: State, seat: int, moves: Sequence[Move], chance: Chance) -> Move:
    """A seat's own character comes first. Another's is left for them, if anyone else will do."""
    if (own := state.own.get(seat)) and Bring(own) in moves:
        return Bring(own)
    known: list[Move] = [
        m for m in moves if isinstance(m, Bring) and maker_of(state, m.character) in (None, seat)
    ]
    fresh: list[Move] = [move for move in moves if isinstance(move, Create)]
    crowded = len(state.cast) >= 2 * len(state.players)
    is_known = known and (crowded or not fresh or chance.below(2))
    return chance.pick(known if is_known else fresh or moves)


def _claim(outlook: Outlook, moves: Sequence[Move], chance: Chance) -> tuple[Move, str]:
    state, scene, seat = outlook.state, outlook.scene, outlook.seat

    def lead(claim: Claim) -> int:
        return scene.card(claim.conflict).lead(claim.side)

    def appeal(claim: Claim) -> float:
        theirs = outlook.foes_sides(scene.card(claim.conflict))
        return lead(claim) + SPITE * bool(theirs and claim.side not in theirs)

    # In an adventure a gloat lowers the dice that stand in the story's way.
    claims = [
        c
        for c in moves
        if isinstance(c, Claim)
        and (c.conflict in scene.written or not scene.card(c.conflict).side(c.side).under_code)
    ]
    if worthwhile := [c for c in claims if seat not in scene.claimed or lead(c) > 0]:
        return max(worthwhile, key=appeal), "Only a claimed side can win, and this one stands best."
    recruits = [move for move in moves if isinstance(move, Bring | Create)]
    if recruits and state.purse(seat).tokens > 2 and len(scene.roles_of(seat)) == 1:
        newcomer = _newcomer(state, seat, recruits, chance)
        return newcomer, "A second character gets an action on every page."
    return Pass(), "No claim is worth making."


def _act(outlook: Outlook, moves: Sequence[Move]) -> tuple[Move, str]:
    for move in moves:
        if isinstance(move, StakeDebt | Split | BreakAway) and (
            reason := reason_to_wager(outlook, move)
        ):
            return move, reason
    best, gain = _best_change(outlook, moves)
    new = next((move for move in moves if isinstance(move, Introduce)), None)
    if new and _wants_conflict(outlook, gain):
        return new, "The scene needs something to fight over."
    if gain < WORTH_ROLLING and (raising := _best_raise(outlook, moves)):
        return raising, "No roll would do much, and a higher Inspiration will."
    if isinstance(best, Inspire):
        return best, "An Inspiration is a sure thing."
    if best and best.spot:
        return best, outlook.odds(best.spot)
    return next(move for move in moves if isinstance(move, Pass)), "Nothing more would help."


def _wants_conflict(outlook: Outlook, gain: float) -> bool:
    """A few to open with, and one twist on the second page, so that the scene still ends."""
    state, scene = outlook.state, outlook.scene
    opening = (len(state.players) + 1) // 2
    if scene.page == 1:
        return len(scene.conflicts) < opening
    return scene.page == 2 and len(scene.conflicts) <= opening and gain < WORTH_INTRODUCING


def _best_raise(outlook: Outlook, moves: Sequence[Move]) -> RaiseInspiration | None:
    """The highest Inspiration, with the lowest trait that will do."""

    def merit(move: RaiseInspiration) -> tuple[int, int]:
        traits = outlook.scene.role(move.character or 0).traits
        return move.rank, -next(trait.rank for trait in traits if trait.name == move.trait)

    raises = [move for move in moves if isinstance(move, RaiseInspiration)]
    return max(raises, key=merit, default=None)
