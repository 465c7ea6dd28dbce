"""When a bot stakes Debt, splits a die or breaks away."""

from tableside.games.capes.analysis.outlook import Outlook
from tableside.games.capes.conflicts import Conflict, Side
from tableside.games.capes.rules.staking import BreakAway, Split, StakeDebt


def reason_to_wager(outlook: Outlook, move: StakeDebt | Split | BreakAway) -> str:
    """Nothing, if the move is not worth making."""
    scene = outlook.scene
    card, colour = (
        (scene.card(move.conflict), move.side)
        if isinstance(move, StakeDebt)
        else (scene.card(move.spot.conflict), move.spot.side)
    )
    side, can_roll = card.side(colour), not outlook.state.this_turn.acted
    if card.is_tied_on_sixes and can_roll and card.side_of(move.character or 0) == colour:
        is_needed = move.pieces == 2 if isinstance(move, Split) else side.staked <= len(side.dice)
        if is_needed and not isinstance(move, BreakAway):
            return "No trait reaches a 6, so only a split can part them."
    if side.claimant != outlook.seat:
        return _schism(outlook, card, side, move) if can_roll else ""
    lead = card.lead(colour)
    if isinstance(move, BreakAway):
        return ""
    if isinstance(move, Split):
        tight = can_roll and lead < 3 and (move.face or 0) >= 4 and move.pieces == 2
        return "Two small dice can be rolled higher than one big one." if tight else ""
    if lead >= 2 and not can_roll:
        return "Debt staked on a winning side is gone for good."
    wants_split = (
        can_roll and -3 < lead < 3 and max(side.dice) >= 4 and side.staked <= len(side.dice)
    )
    return "A stake lets you split a die." if wants_split else ""


def _schism(
    outlook: Outlook, card: Conflict, side: Side, move: StakeDebt | Split | BreakAway
) -> str:
    """Leave a side that another player is about to win with, if that costs them control."""
    who, biggest = move.character, max(side.dice)
    if not (who and side.claimant and card.side_of(who) == side.colour) or len(card.sides) > 2:
        return ""
    is_adventure = outlook.state.plot.scene is not None
    has_claim = any(
        each.claimant == outlook.seat for c in outlook.scene.conflicts for each in c.sides
    )
    if is_adventure or has_claim or not 0 < card.lead(side.colour) <= biggest // 2:
        return ""
    if isinstance(move, BreakAway) and (move.face, move.debt) == (biggest, 1):
        return "Another player would take this win. A side of your own can be claimed next page."
    if isinstance(move, StakeDebt) and not side.stake_of(who):
        return "A stake lets you break away."
    return ""
