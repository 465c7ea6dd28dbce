"""The one thing that a seat is being asked."""

from tableside.games.capes.characters.character import Character
from tableside.games.capes.conflicts import Colour, Conflict, Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.casting import Bring, Create, parts_open
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce, LetStand, Veto
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Decline, Mute, React
from tableside.games.capes.rules.resolving import Resolve, losing_faces, winning
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.scenes import Begin, Frame
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.rules.turns import is_due
from tableside.games.capes.state import Scene, Throw, Turn, View
from tableside.games.capes.story import spoils
from tableside.games.capes.ui.choosing import TraitChoice, own_side, trait_choices
from tableside.kit import Panel, name_of, offered


class Starting(Panel):
    template = "move/starting.html"

    begin: Begin


class Framing(Panel):
    template = "move/framing.html"

    idea: str
    is_aside: bool
    """The adventure comes first, and a scene of one's own is there for the asking."""


class Picking(Panel):
    template = "move/picking.html"

    is_further: bool
    surprise: Create | None
    can_bring: bool
    parts: list[tuple[Bring, Character]]


class Thrown(Panel):
    template = "move/thrown.html"

    throw: Throw
    was: int
    if_accepted: Conflict
    own: Colour | None
    hurts: bool
    accept: Accept | None
    reject: Reject | None


class Reacting(Panel):
    template = "move/reacting.html"

    spot: Spot
    card: Conflict
    own: Colour | None
    decline: Decline
    mute: Mute | None
    choices: list[TraitChoice]


class Vetoing(Panel):
    template = "move/vetoing.html"

    text: str
    let_stand: LetStand
    veto: Veto


class Overdrawn(Panel):
    template = "move/overdrawn.html"

    name: str
    roll: RollOverdrawn


class HandingOut(Panel):
    template = "move/handing_out.html"

    shares: tuple[int, ...]
    losers: list[tuple[int, str]]
    introducer: str


class Gloating(Panel):
    template = "move/gloating.html"

    text: str
    gloats: list[Gloat]


class Resolving(Panel):
    template = "move/resolving.html"

    card: Conflict
    resolve: Resolve
    losing: list[int]
    gains: str


class Acting(Panel):
    template = "move/acting.html"

    turn: Turn
    in_claims: bool
    is_claim_free: bool
    has_conflicts: bool
    can_claim: bool
    can_introduce: bool
    can_roll: bool
    can_inspire: bool
    can_stake: bool
    has_extras: bool
    buys: list[BuyAction]
    passes: list[Pass]
    names: dict[int, str]


def prompt(view: View) -> Panel | None:
    state, scene = view.board, view.board.scene
    if scene and scene.phase == "casting":
        surprise, can_bring = Create(bring=True).if_legal(view), Bring.is_offered(view)
        is_further = bool(scene.roles_of(view.seat))
        parts = [(Bring(n), state.cast[n]) for n in parts_open(view)] if can_bring else []
        return Picking(is_further, surprise, can_bring, parts) if surprise or can_bring else None
    if not is_due(view):
        return None
    if scene and scene.throw:
        return _thrown(view, scene, scene.throw)
    if scene and scene.reactions:
        return _reacting(view, scene, scene.reactions.spot)
    if scene and scene.veto:
        text = scene.card(scene.veto.conflict).text
        return Vetoing(text, LetStand.offers(view)[0], Veto.offers(view)[0])
    if scene and scene.turn:
        return _acting(view, scene, scene.turn)
    match moves := offered(view, Begin, Frame, RollOverdrawn, HandOut, Resolve, Gloat):
        case [Begin() as begin]:
            return Starting(begin)
        case [*_, Frame(setting)]:
            return Framing(setting, bool(state.plot.title))
        case [RollOverdrawn() as roll]:
            return Overdrawn(state.cast[state.this_scene.overdrawn[0][0]].name, roll)
        case [HandOut(shares)]:
            payout = state.this_scene.payouts[0]
            losers = {seat: name_of(state.players, seat) for seat in payout.losers}
            introducer = losers[payout.introducer] if payout.introducer else ""
            return HandingOut(shares or (), list(losers.items()), introducer)
        case [Resolve() as resolve]:
            card, side = winning(state)
            gains = spoils.gains(state.players, resolve.pairs(state))
            return Resolving(card, resolve, losing_faces(card, side), gains)
    return Gloating(winning(state)[0].text, Gloat.offers(view)) if moves else None


def can_cast(view: View) -> bool:
    return Bring.is_offered(view) or bool(Create.offers(view))


def _thrown(view: View, scene: Scene, throw: Throw) -> Thrown:
    card = scene.card(throw.spot.conflict)
    after, own = card.with_die(throw.spot, throw.face), own_side(view, card)
    hurts = bool(own and after.lead(own) < card.lead(own))
    answers = Accept().if_legal(view), Reject().if_legal(view)
    return Thrown(throw, scene.face(throw.spot), after, own, hurts, *answers)


def _reacting(view: View, scene: Scene, spot: Spot) -> Reacting:
    card, choices = scene.card(spot.conflict), trait_choices(view.board, React.offers(view))
    mute = Mute(card.id).if_legal(view)
    return Reacting(spot, card, own_side(view, card), Decline.offers(view)[0], mute, choices)


def _acting(view: View, scene: Scene, turn: Turn) -> Acting:
    return Acting(
        turn=turn,
        in_claims=scene.phase == "claims",
        is_claim_free=is_claim_free(scene, view.seat),
        has_conflicts=bool(scene.conflicts),
        can_claim=Claim.is_offered(view),
        can_introduce=Introduce.is_open(view),
        can_roll=Roll.is_offered(view),
        can_inspire=Inspire.is_offered(view),
        can_stake=Staking.is_offered(view),
        has_extras=RaiseInspiration.is_offered(view) or can_cast(view),
        buys=BuyAction.offers(view),
        passes=Pass.offers(view),
        names={r.character: view.board.cast[r.character].name for r in scene.roles_of(view.seat)},
    )
