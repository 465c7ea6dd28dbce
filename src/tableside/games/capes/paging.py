"""The course of a page: what happens next when nobody has to choose, and who is waited on."""

from tableside.games.capes import claiming, resolution, rolling, staking
from tableside.games.capes import events as e
from tableside.games.capes.casting import next_to_pick
from tableside.games.capes.state import Ballot, Scene, State, Turn
from tableside.kit.seating import Wait

FEWEST_PLAYERS = 2


def advance(state: State) -> list[e.Event]:
    if not (scene := state.scene):
        return []
    if scene.payouts:
        return resolution.hand_out(scene, None) if len(scene.payouts[0].losers) == 1 else []
    for ballot, _ in scene.votes:
        if 2 * len(backers(state, scene, ballot)) > len(state.voters()):
            return _carry(state, scene, ballot)
    if scene.throw or scene.veto:
        return []
    if scene.reactions:
        return [] if rolling.reactors(state, scene) else [e.ReactionsClosed()]
    if scene.turn:
        return _finish_turn(state, scene, scene.turn)
    match scene.phase:
        case "casting":
            return [] if next_to_pick(state, scene) else [_overdrawn(state, scene)]
        case "overdrawn" if scene.overdrawn:
            return [] if rolling.overdrawn_die(scene) else [e.OverdrawnMet()]
        case "overdrawn":
            return [e.PhaseBegan("claims")]
        case "claims":
            able = (
                s
                for s in _round(state, scene)
                if state.purse(s).tokens or claiming.claims(state, scene, s)
            )
            return [
                e.TurnSet(Turn(seat)) if (seat := next(able, None)) else e.PhaseBegan("actions")
            ]
        case "actions":
            return [_next_action(state, scene)]
        case "resolution":
            return _close_page(state, scene)


def waiting_on(state: State) -> list[Wait]:
    if not (scene := state.scene):
        if len(state.players) < FEWEST_PLAYERS:
            return []
        if state.framer:
            return [Wait(state.clockwise(state.framer)[0], "frame a scene")]
        return [Wait(seat, "start the game") for seat in state.voters()]
    if scene.payouts:
        return [Wait(scene.payouts[0].giver, "hand out Story Tokens")]
    if scene.throw:
        return [Wait(scene.throw.seat, "accept or reject the roll")]
    if scene.veto:
        return [Wait(seat, "allow or veto the Event") for seat in scene.veto.asked]
    if scene.reactions:
        return [Wait(seat, "react or pass") for seat in rolling.reactors(state, scene)]
    if turn := scene.turn:
        if scene.phase == "claims":
            what = "claim a side" if claiming.claims(state, scene, turn.seat) else "spend a token"
            return [Wait(turn.seat, f"{what}, or pass")]
        if turn.offer:
            return [Wait(turn.seat, "buy an action, or pass")]
        return [Wait(turn.seat, "finish their turn" if turn.acted else "take an action")]
    if scene.overdrawn:
        return [Wait(scene.role(scene.overdrawn[0][0]).seat, "roll for too much Debt")]
    if scene.phase == "casting":
        return [Wait(next_to_pick(state, scene) or scene.starter, "bring in a character")]
    conflict = resolution.next_to_end(state, scene)
    assert conflict and conflict.control and conflict.control.claimant
    return [
        Wait(
            conflict.control.claimant,
            "gloat" if conflict.control.under_code else "resolve a conflict",
        )
    ]


def backers(state: State, scene: Scene, ballot: Ballot) -> list[int]:
    return [seat for cast, seat in scene.votes if cast == ballot and seat in state.voters()]


def _carry(state: State, scene: Scene, ballot: Ballot) -> list[e.Event]:
    events: list[e.Event] = [e.Carried(ballot)]
    if ballot.conflict is None:
        dropped = [event for conflict in scene.conflicts for event in resolution.drop(conflict)]
        return [*events, *dropped, _end_scene(state)]
    conflict = scene.card(ballot.conflict)
    if ballot.motion == "drop":
        return events + resolution.drop(conflict)
    sides = [side for side in conflict.sides if ballot.side in (None, side.colour)]
    marked = not all(side.under_code for side in sides)
    return [*events, *(e.CodeMarked(conflict.id, side.colour, marked) for side in sides)]


def _overdrawn(state: State, scene: Scene) -> e.Event:
    return e.PhaseBegan("overdrawn", tuple(
        (role.character, pile.drive)
        for seat in state.clockwise(scene.starter)
        for role in scene.roles_of(seat)
        for pile in state.cast[role.character].piles()
        if pile.debt > pile.strength
    ))  # fmt: skip


def _round(state: State, scene: Scene) -> list[int]:
    """The seats still to be asked in a round that goes on until all pass."""
    order = state.clockwise(scene.last_turn + 1 if scene.last_turn else scene.starter)
    return [seat for seat in order if seat not in scene.passed and scene.roles_of(seat)]


def _finish_turn(state: State, scene: Scene, turn: Turn) -> list[e.Event]:
    """A turn ends by itself once there is nothing more that it could do."""
    if not turn.acted:
        return []
    if turn.character is not None and (
        rolling.inspirations(state, scene, scene.role(turn.character))
        or any(staking.choices(state, conflict, turn.character) for conflict in scene.conflicts)
    ):
        return []
    return [e.TurnEnded(turn.character)]


def _next_action(state: State, scene: Scene) -> e.Event:
    for seat in state.clockwise(scene.starter):
        if any(not role.has_acted for role in scene.roles_of(seat)):
            return e.TurnSet(Turn(seat))
    buyer = next((seat for seat in _round(state, scene) if state.purse(seat).tokens), None)
    return e.TurnSet(Turn(buyer, offer=True)) if buyer else e.PhaseBegan("resolution")


def _close_page(state: State, scene: Scene) -> list[e.Event]:
    if conflict := resolution.next_to_end(state, scene):
        return [] if conflict.control else resolution.deadlock(scene, conflict)
    if not scene.conflicts:
        return [_end_scene(state)]
    moves_on = state.options.starter_moves == "published"
    return [e.PageTurned(state.clockwise(scene.starter + moves_on)[0])]


def _end_scene(state: State) -> e.Event:
    return e.SceneEnded(state.clockwise((state.framer or 0) + 1)[0])
