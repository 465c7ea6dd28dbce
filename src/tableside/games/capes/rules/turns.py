"""Who is waited on, and the order in which their moves are offered."""

from typing import Any

from tableside.games.capes.rules.actions import BuyAction, Pass, turn_takers
from tableside.games.capes.rules.casting import Bring, Create, next_to_pick
from tableside.games.capes.rules.claiming import Claim, could_claim
from tableside.games.capes.rules.comics_code import Gloat
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.inspirations import Inspire, RaiseInspiration
from tableside.games.capes.rules.introducing import Introduce, LetStand, Veto
from tableside.games.capes.rules.leads import Follow
from tableside.games.capes.rules.overdrawn import RollOverdrawn
from tableside.games.capes.rules.payouts import HandOut
from tableside.games.capes.rules.reacting import Decline, React, reactors
from tableside.games.capes.rules.resolving import Resolve, winning
from tableside.games.capes.rules.rolling import Accept, Reject, Roll
from tableside.games.capes.rules.scenes import FEWEST_PLAYERS, Begin, Frame, Ready
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.rules.voting import Vote
from tableside.games.capes.state import Scene, State, View
from tableside.kit import Move, Wait, offered

_ANSWERS = (Accept, Reject, LetStand, Veto, Decline, React, RollOverdrawn, HandOut, Resolve, Gloat)
_EXTRAS = (BuyAction, Inspire, RaiseInspiration, Staking)


def waiting_on(state: State) -> list[Wait]:
    """A seat's turn is all that it does on one page. Framing goes with the first page."""
    if scene := state.scene:
        page = f"scene {state.scenes}, page {scene.page}"
        is_answer = bool(scene.veto or scene.reactions)
        acting = scene.turn.seat if scene.turn else None
        return [
            Wait(seat, to, turn=page, aside=is_answer and seat != acting)
            for seat, to in _asked(state, scene)
        ]
    if len(state.players) < FEWEST_PLAYERS:
        return []
    coming = f"scene {state.scenes + 1}"
    if state.plot.leads:
        return [Wait(seat, "choose a lead", turn=coming) for seat in state.voters()]
    if state.framer:
        return [Wait(state.clockwise(state.framer)[0], "frame a scene", turn=f"{coming}, page 1")]
    return [Wait(seat, "start the game") for seat in state.voters()]


def _asked(state: State, scene: Scene) -> list[tuple[int, str]]:
    if scene.payouts:
        return [(scene.payouts[0].giver, "hand out Story Tokens")]
    if scene.throw:
        return [(scene.throw.seat, "accept or reject the roll")]
    if scene.veto:
        return [(seat, "allow or veto the Event") for seat in scene.veto.asked]
    if scene.reactions:
        return [(seat, "react or pass") for seat in reactors(state, state.clockwise(scene.starter))]
    if turn := scene.turn:
        if scene.phase == "claims":
            if could_claim(state, turn.seat):
                return [(turn.seat, "claim a side, or pass")]
            has_token = state.purse(turn.seat).tokens
            return [(turn.seat, "spend a token, or pass" if has_token else "go on to actions")]
        if turn.offer:
            return [(turn.seat, "buy an action, or pass")]
        return [(turn.seat, "finish their turn" if turn.acted else "take an action")]
    if scene.overdrawn:
        return [(scene.role(scene.overdrawn[0][0]).seat, "roll for too much Debt")]
    if scene.phase == "casting":
        return [(next_to_pick(state, scene) or scene.starter, "bring in a character")]
    _, side = winning(state)
    assert side.claimant
    return [(side.claimant, "gloat" if side.under_code else "resolve a conflict")]


def is_due(view: View) -> bool:
    state, scene = view.board, view.board.scene
    # The two commonest moments, without working out what each seat would be asked.
    if view.seat and scene and not (scene.throw or scene.veto):
        if scene.reactions:
            return any(reactors(state, [view.seat]))
        if scene.turn:
            return scene.turn.seat == view.seat
    return any(wait.seat == view.seat for wait in waiting_on(state))


def offers(view: View) -> list[Move]:
    scene, due = view.board.scene, is_due(view)
    if not scene:
        kinds = (Follow,) if view.plot.leads else (Begin, Frame, Ready)
        return offered(view, *kinds) if due else []
    found = _when_due(view, scene) if due else []
    if not (scene.throw or scene.reactions or scene.veto):
        found += AddExemplarConflict.offers(view)
        found += offered(view, Bring, Create) if Bring.is_open(view) else []
    ending = offered(view, Vote) if due and scene.stalled else []
    # A first page often only puts conflicts out, and that scene is not stuck.
    return ending + found if scene.page > 2 else found + ending


def _when_due(view: View, scene: Scene) -> list[Move]:
    if not scene.turn or scene.throw or scene.veto or scene.reactions:
        return offered(view, *_ANSWERS)
    is_bare = scene.phase == "actions" and not scene.conflicts
    plain = (Introduce, Pass) if is_bare else (Pass, Introduce)
    moves: list[Any] = offered(view, Claim, Roll, *plain, *_EXTRAS)
    if len(takers := turn_takers(view.board)) == 1:
        return moves
    return [move for character in takers for move in moves if move.character == character]
