"""Every move that is open to a seat just now, behind “Something else…”."""

from collections.abc import Sequence

from tableside.games.capes.conflicts import Conflict, Spot
from tableside.games.capes.rules.actions import BuyAction, Pass
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.claiming import Claim, is_claim_free
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Decline, Mute, React
from tableside.games.capes.rules.resolving import Resolve, losing_faces, winning
from tableside.games.capes.rules.rolling import Roll
from tableside.games.capes.rules.scenes import Frame
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.rules.turns import is_due
from tableside.games.capes.state import Scene, Turn, View
from tableside.games.capes.story import questions, spoils
from tableside.games.capes.story.speaking import in_costume
from tableside.games.capes.ui.choosing import TraitChoice, trait_choices
from tableside.kit import Choice, Panel, name_of, offered
from tableside.kit.text import count


class Buttons(Panel):
    """A question's answers again, to send with words of one's own."""

    template = "move/buttons.html"

    choices: Sequence[Choice]


class Framing(Panel):
    template = "move/framing.html"

    is_aside: bool
    """The adventure comes first, and a scene of one's own is there for the asking."""


class Picking(Panel):
    template = "move/picking.html"

    is_further: bool
    surprise: Create | None
    can_bring: bool


class Reacting(Panel):
    template = "move/reacting.html"

    spot: Spot
    decline: Decline
    mute: Mute | None
    choices: list[TraitChoice]


class HandingOut(Panel):
    template = "move/handing_out.html"

    shares: tuple[int, ...]
    losers: list[tuple[int, str]]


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
    cards: tuple[Conflict, ...]
    can_claim: bool
    can_introduce: bool
    can_roll: bool
    can_inspire: bool
    can_stake: bool
    can_raise: bool
    can_cast: bool
    buys: list[BuyAction]
    passes: list[Pass]
    names: dict[int, str]


def controls(view: View) -> Panel | None:
    state, scene = view.board, view.board.scene
    if not scene:
        return Framing(bool(state.plot.title)) if Frame.is_open(view) else _buttons(view)
    if scene.phase == "casting":
        surprise, can_bring = Create(bring=True).if_legal(view), Bring.is_offered(view)
        is_further = bool(scene.roles_of(view.seat))
        return Picking(is_further, surprise, can_bring) if surprise or can_bring else None
    if not is_due(view):
        return None
    if scene.throw or scene.veto:
        return _buttons(view)
    if scene.reactions:
        return _reacting(view, scene.reactions.spot)
    if scene.turn:
        return _acting(view, scene, scene.turn)
    match offered(view, HandOut, Resolve):
        case [HandOut(shares)]:
            losers = [(seat, name_of(in_costume(state), seat)) for seat in scene.payouts[0].losers]
            return HandingOut(shares or (), losers)
        case [Resolve() as resolve]:
            card, side = winning(state)
            gains = spoils.gains(state.players, resolve.pairs(state))
            return Resolving(card, resolve, losing_faces(card, side), gains)
    gloats = [Choice(f"Turn {count(m.dice, 'die', 'dice')} to 1", m) for m in Gloat.offers(view)]
    return Buttons(gloats) if gloats else _buttons(view)


def _buttons(view: View) -> Buttons | None:
    return Buttons(choices) if (choices := questions.step(view).choices) else None


def _reacting(view: View, spot: Spot) -> Reacting:
    choices = trait_choices(view.board, React.offers(view))
    mute = Mute(spot.conflict).if_legal(view)
    return Reacting(spot, Decline.offers(view)[0], mute, choices)


def _acting(view: View, scene: Scene, turn: Turn) -> Acting:
    return Acting(
        turn=turn,
        in_claims=scene.phase == "claims",
        is_claim_free=is_claim_free(scene, view.seat),
        cards=scene.conflicts,
        can_claim=Claim.is_offered(view),
        can_introduce=Introduce.is_open(view),
        can_roll=Roll.is_offered(view),
        can_inspire=Inspire.is_offered(view),
        can_stake=Staking.is_offered(view),
        can_raise=RaiseInspiration.is_offered(view),
        can_cast=Bring.is_offered(view) or bool(Create.offers(view)),
        buys=BuyAction.offers(view),
        passes=Pass.offers(view),
        names={r.character: view.board.cast[r.character].name for r in scene.roles_of(view.seat)},
    )
