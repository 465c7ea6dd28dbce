"""Standing orders for an adventure, which leave a person the taps that make the story."""

from tableside.games.capes.conflicts import FACES
from tableside.games.capes.rules.actions import Pass
from tableside.games.capes.rules.casting import Bring, parts_open
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.reacting import Decline, React
from tableside.games.capes.rules.staking import StakeDebt
from tableside.games.capes.rules.traits import fresh_traits
from tableside.games.capes.state import Scene, Turn, View
from tableside.games.capes.story.choices import prompt
from tableside.kit import Move, Order

WORTH_A_DEED, WORTH_A_TRAIT = 1 / 3, 1 / 2
"""The least chance at which a reaction is asked for, with a written deed and without."""
WORTH_STAKING = 4
"""In Debt."""


def _scene(view: View) -> Scene | None:
    scene = view.board.scene
    return scene if scene and scene.parts else None


def _turn(view: View, phase: str) -> Turn | None:
    scene = _scene(view)
    return scene.turn if scene and scene.phase == phase and Pass.is_open(view) else None


def _same_part(view: View) -> Move | None:
    scene = view.board.scene
    if not (scene and scene.phase == "casting") or scene.roles_of(view.seat):
        return None
    mine = [n for n in parts_open(view) if view.board.played_by.get(n) == view.seat]
    return Bring(mine[0]).if_legal(view) if len(mine) == 1 else None


def _claim(view: View) -> Move | None:
    if not _turn(view, "claims"):
        return None
    scene = view.board.this_scene
    claims = [claim for claim in Claim.offers(view) if claim.conflict not in scene.waiting]
    if claims and is_claim_free(scene, view.seat):
        return claims[0] if len(claims) == 1 else None
    return None if any(scene.card(c.conflict).lead(c.side) > 0 for c in claims) else Pass()


def _long_shot(view: View) -> Move | None:
    if not ((scene := _scene(view)) and scene.reactions) or scene.throw:
        return None
    is_worth_it = any(
        (choice.chance or 0) >= (WORTH_A_DEED if choice.move.deed else WORTH_A_TRAIT)
        for choice in prompt(view).choices
        if isinstance(choice.move, React)
    )
    return None if is_worth_it else Decline()


def _could_turn_it(view: View) -> bool:
    """Whether one more action has a fair chance to save a claim that is about to be lost."""
    state, scene = view.board, view.board.this_scene
    ranks = state.purse(view.seat).inspirations
    for spot, face in scene.dice():
        card = scene.card(spot.conflict)
        ours = next((side.colour for side in card.sides if side.claimant == view.seat), None)
        if not ours or card.lead(ours) >= 0:
            continue
        saving = {each for each in FACES if card.with_die(spot, each).lead(ours) > 0}
        can_roll = any(fresh_traits(state, role, face) for role in scene.roles_of(view.seat))
        if saving.intersection(ranks) or (can_roll and len(saving) / len(FACES) >= WORTH_A_DEED):
            return True
    return False


def _move_on(view: View) -> Move | None:
    if not (turn := _turn(view, "actions")):
        return None
    state, scene = view.board, view.board.this_scene
    if turn.offer:
        return None if _could_turn_it(view) else Pass()
    moves = [choice.move for choice in prompt(view).choices]
    if not turn.acted:
        return moves[0] if len(moves) == 1 and isinstance(moves[0], Pass) else None
    if any(isinstance(move, Inspire) for move in moves):
        return None
    if turn.has_just_staked:  # Its split may be next.
        return None
    stakes = [move for move in moves if isinstance(move, StakeDebt) and move.character]
    can_shed = any(
        state.cast[move.character or 0].total_debt >= WORTH_STAKING
        and scene.card(move.conflict).lead(move.side) > 0
        and not scene.card(move.conflict).side(move.side).stake_of(move.character or 0)
        for move in stakes
    )
    return None if can_shed else Pass(turn.character)


ORDERS = (
    Order("part", "In an adventure, keep my part from scene to scene", _same_part),
    Order("side", "In an adventure, claim my side of the conflict in hand", _claim),
    Order("long_shots", "In an adventure, do not ask me to react against long odds", _long_shot),
    Order("move_on", "In an adventure, move on when I have nothing much to do", _move_on),
)
