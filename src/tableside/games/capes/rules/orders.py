"""Standing orders. None spends anything, and none gives up an action or a free claim."""

from tableside.games.capes.conflicts import Colour, Conflict
from tableside.games.capes.rules.actions import Pass
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.introducing import LetStand
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.reacting import Decline
from tableside.games.capes.rules.rolling import Accept, Reject
from tableside.games.capes.rules.staking import Split, StakeDebt
from tableside.games.capes.state import Turn, View
from tableside.kit import Move, Order


def _roll_helps(view: View) -> bool | None:
    """None if there is no roll, or only its roller can say."""
    scene = view.board.scene
    if not (scene and (throw := scene.throw)):
        return None
    was = scene.face(throw.spot)
    mine = scene.sides_taken(view.seat, scene.card(throw.spot.conflict))
    if not mine and was == 1:
        mine = {throw.spot.side}  # A 1 is only ever rolled to raise it.
    if len(mine) != 1:
        return None
    return throw.face > was if throw.spot.side in mine else throw.face < was


def _keep(view: View) -> Move | None:
    return Accept() if _roll_helps(view) else None


def _put_back(view: View) -> Move | None:
    return Reject() if _roll_helps(view) is False else None


def _reacting_on(view: View) -> tuple[Conflict, set[Colour]] | None:
    scene = view.board.scene
    if not (scene and scene.reactions) or scene.throw:
        return None
    card = scene.card(scene.reactions.spot.conflict)
    return card, scene.sides_taken(view.seat, card)


def _stay_out(view: View) -> Move | None:
    asked = _reacting_on(view)
    return Decline() if asked and not asked[1] else None


def _let_stand(view: View) -> Move | None:
    return LetStand().if_legal(view)


def _decline(view: View) -> Move | None:
    scene, asked = view.board.scene, _reacting_on(view)
    if not (scene and scene.reactions and asked and asked[1]):
        return None
    (card, mine), spot = asked, scene.reactions.spot
    # Control is mine to take, or a rival's to lose, on one of the two extreme faces if on any.
    outcomes = [card.with_die(spot, face) for face in (1, 6)]
    gains = any(
        card.lead(side) < after.lead(side) >= 0 >= card.lead(side)
        for side in mine
        for after in outcomes
    )
    return None if gains else Decline()


def _own_turn(view: View) -> Turn | None:
    scene = view.board.scene
    return scene.turn if scene and Pass.is_open(view) else None


def _pass_claims(view: View) -> Move | None:
    if not _own_turn(view) or (scene := view.board.this_scene).phase != "claims":
        return None
    is_free = is_claim_free(scene, view.seat)
    gains = any(is_free or scene.card(c.conflict).lead(c.side) > 0 for c in Claim.offers(view))
    return None if gains else Pass()


def _keep_tokens(view: View) -> Move | None:
    if not ((turn := _own_turn(view)) and turn.offer):
        return None
    return None if any(lead <= 0 for lead in _claims(view).values()) else Pass()


def _end_turn(view: View) -> Move | None:
    if not ((turn := _own_turn(view)) and turn.acted):
        return None
    leads = _claims(view)
    scene = view.board.this_scene
    can_stake = any(
        leads.get((m.conflict, m.side), 0) > 0
        and not scene.card(m.conflict).side(m.side).stake_of(m.character or 0)
        for m in StakeDebt.offers(view)
    )
    can_inspire = any(
        leads.get((m.spot.conflict, m.spot.side), 1) <= 0 for m in Inspire.offers(view)
    )
    can_split = any(
        scene.card(m.spot.conflict).side(m.spot.side).stake_of(m.character or 0)
        for m in Split.offers(view)
    )
    return None if can_stake or can_inspire or can_split else Pass(turn.character)


def _overdrawn(view: View) -> Move | None:
    return RollOverdrawn().if_legal(view)


def passing(view: View) -> Move | None:
    """For a missed deadline. A turn's own action is not optional, so a bot takes it."""
    if turn := _own_turn(view):
        is_optional = view.board.this_scene.phase == "claims" or turn.offer or turn.acted
        return next(iter(Pass.offers(view)), None) if is_optional else None
    return Decline().if_legal(view) or _let_stand(view)


def _claims(view: View) -> dict[tuple[int, Colour], int]:
    """The lead of each side that this seat has claimed."""
    return {
        (card.id, side.colour): card.lead(side.colour)
        for card in view.board.this_scene.conflicts
        for side in card.sides
        if side.claimant == view.seat
    }


ORDERS = (
    Order("keep", "Keep a roll that helps my side", _keep),
    Order("restore", "Put back a roll that does not help my side", _put_back),
    Order("outside", "Do not ask me to react on conflicts that I am not in", _stay_out),
    Order("decline", "Do not ask me to react if I lead, or cannot catch up", _decline),
    Order("events", "Let new Events stand", _let_stand),
    Order("claims", "Pass when no claim is free and no leading side is open", _pass_claims),
    Order("tokens", "Buy no action unless a side that I claimed lacks control", _keep_tokens),
    Order(
        "finish", "End my turn after I act, unless I can still back my claim or split", _end_turn
    ),
    Order("overdrawn", "Roll for me when I am overdrawn", _overdrawn),
)
