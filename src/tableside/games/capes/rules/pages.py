"""The course of a page: what happens next when nobody has to choose."""

from msgspec.structs import replace

from tableside.games.capes.conflicts import Conflict
from tableside.games.capes.events import (
    OverdrawnMet,
    PageTurned,
    PhaseBegan,
    ReactionsClosed,
    TurnEnded,
    TurnSet,
)
from tableside.games.capes.rules.casting import next_to_pick
from tableside.games.capes.rules.claiming import could_claim
from tableside.games.capes.rules.inspirations import Inspire
from tableside.games.capes.rules.leads import next_conflicts, open_scene, to_come
from tableside.games.capes.rules.overdrawn import overdrawn_die, overdrawn_drives
from tableside.games.capes.rules.payouts import hand_out
from tableside.games.capes.rules.reacting import reactors
from tableside.games.capes.rules.resolving import deadlock, next_to_end
from tableside.games.capes.rules.scenes import end_scene
from tableside.games.capes.rules.staking import Staking
from tableside.games.capes.rules.teams import regroup
from tableside.games.capes.rules.voting import count_votes
from tableside.games.capes.state import Role, Scene, State, Turn, View
from tableside.kit import Chance, Event, applies


def advance(state: State, chance: Chance) -> list[Event]:
    if not (scene := state.scene):
        return open_scene(state)
    if scene.payouts:
        return hand_out(scene) if len(scene.payouts[0].losers) == 1 else []
    if outcome := count_votes(state, scene):
        return outcome
    if scene.throw or scene.veto:
        return []
    if scene.reactions:
        return [] if any(reactors(state, state.clockwise(scene.starter))) else [ReactionsClosed()]
    if scene.parts and (changes := regroup(state, scene)):
        return changes
    if scene.turn:
        return _finish_turn(state, scene.turn)
    match scene.phase:
        case "casting" if next_to_pick(state, scene):
            return []
        case "casting" if written := next_conflicts(state, scene):
            return written
        case "casting":
            return [PhaseBegan("overdrawn", overdrawn_drives(state, scene))]
        case "overdrawn" if scene.overdrawn:
            return [] if overdrawn_die(scene) else [OverdrawnMet()]
        case "overdrawn":
            return [PhaseBegan("claims")]
        case "claims":
            return [_next_claim(state, scene)]
        case "actions":
            return [_next_action(state, scene)]
        case "resolution":
            return _close_page(state, scene)


def _finish_turn(state: State, turn: Turn) -> list[Event]:
    """A turn ends by itself once there is nothing more that it could do."""
    if not turn.acted:
        return []
    view = View(turn.seat, state)
    return (
        [] if Staking.is_offered(view) or Inspire.is_offered(view) else [TurnEnded(turn.character)]
    )


def _next_claim(state: State, scene: Scene) -> Event:
    for seat in _round(state, scene):
        if state.purse(seat).tokens or could_claim(state, seat):
            return TurnSet(Turn(seat))
    return PhaseBegan("actions")


def _next_action(state: State, scene: Scene) -> Event:
    for seat in state.clockwise(scene.starter):
        if any(not role.has_acted for role in scene.roles_of(seat)):
            return TurnSet(Turn(seat))
    buyer = next((seat for seat in _round(state, scene) if state.purse(seat).tokens), None)
    return TurnSet(Turn(buyer, offer=True)) if buyer else PhaseBegan("resolution")


def _round(state: State, scene: Scene) -> list[int]:
    """The seats still to be asked in a round that goes on until all pass."""
    order = state.clockwise(scene.last_turn + 1 if scene.last_turn else scene.starter)
    return [seat for seat in order if seat not in scene.passed and scene.roles_of(seat)]


def _close_page(state: State, scene: Scene) -> list[Event]:
    if conflict := next_to_end(state, scene):
        return [] if conflict.control else deadlock(state, conflict)
    if not (scene.conflicts or to_come(state, scene)):
        return end_scene(state)
    moves_on = state.options.starter_moves == "published"
    return [PageTurned(state.clockwise(scene.starter + moves_on)[0])]


@applies(PhaseBegan)
def _phase_began(state: State, event: PhaseBegan) -> State:
    return state.with_scene(phase=event.phase, overdrawn=event.overdrawn, last_turn=None, passed=())


@applies(PageTurned)
def _page_turned(state: State, event: PageTurned) -> State:
    old = state.this_scene
    new = Scene(
        old.setting,
        event.starter,
        old.page + 1,
        roles=tuple(map(_rested, old.roles)),
        conflicts=tuple(map(_unclaimed, old.conflicts)),
        exemplars_used=old.exemplars_used,
        stalled=not (old.dice_moved or old.has_moved_on),
        introduced=old.introduced,
        parts=old.parts,
        settled=old.settled,
        results=old.results,
        last_teller=old.last_teller if old.written else None,
    )
    return replace(state, scene=new)


def _rested(role: Role) -> Role:
    used = tuple(t.name for t in role.traits if t.name in role.used and not t.super)
    return replace(role, has_acted=False, used=used)


def _unclaimed(card: Conflict) -> Conflict:
    return replace(card, sides=tuple(replace(side, claimant=None) for side in card.sides))
