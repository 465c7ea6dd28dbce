"""Putting conflicts on the table, vetoing Events, and claiming sides."""

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes.casting import named
from tableside.games.capes.checks import acting, card, interruption, live, own_turn, pay, side_on
from tableside.games.capes.conflicts import Conflict, Side
from tableside.games.capes.state import Scene, State, Veto
from tableside.kit.records import without
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.seating import name_of

MOST_CONFLICTS = 20


def decide(state: State, seat: int, move: m.CardMove) -> list[e.Event]:
    scene = live(state)
    match move:
        case m.Claim():
            _, turn = own_turn(state, seat)
            require(scene.phase == "claims", "Claims are made at the start of a page.")
            conflict = card(scene, move.conflict)
            if reason := claim_bar(state, scene, seat, conflict, side_on(conflict, move.side)):
                raise Refusal(reason)
            cost = [pay(state, seat, "A further claim")] if seat in scene.claimed else []
            return [
                *cost,
                e.Claimed(conflict.id, move.side, seat),
                e.TurnSet(replace(turn, acted=True)),
            ]
        case m.Introduce():
            return _introduce(state, seat, move)
        case m.AddExemplarConflict(character, drive):
            require(
                between_actions(state, scene), "An Exemplar's conflict comes between two actions."
            )
            require(
                move in exemplar_conflicts(state, scene, seat),
                "That needs both characters in the scene, one of them yours, and works once a scene.",
            )
            _require_room(scene)
            text = next(d.conflict for d in state.cast[character].drives if d.name == drive)
            return [e.Introduced(state.conflicts_made + 1, "goal", text, seat, (character, drive))]
        case m.Veto() | m.LetStand():
            veto = present(scene.veto, "Only a new Event can be vetoed, and only once an action.")
            require(move.conflict in (None, veto.conflict), "That Event has been settled.")
            require(seat in veto.asked, "You have already had your say on this Event.")
            if isinstance(move, m.LetStand):
                asked = without(veto.asked, seat)
                return [e.VetoSet(replace(veto, asked=asked) if asked else None)]
            assert scene.turn
            refund = [e.TokensMoved(scene.turn.seat, veto.cost, "returned")] if veto.cost else []
            again = e.TurnSet(replace(scene.turn, acted=False, vetoed=True))
            return [e.ConflictEnded(veto.conflict, "vetoed", seat), *refund, again]
        case m.Mute():
            return [e.Muted(card(scene, move.conflict).id, seat, move.muted)]


def claim_bar(state: State, scene: Scene, seat: int, conflict: Conflict, side: Side) -> str:
    """Why this seat cannot claim this side, if it cannot."""
    if side.claimant:
        return f"{name_of(state.players, side.claimant)} has claimed that side."
    if any(other.claimant == seat for other in conflict.sides):
        return "Nobody claims two sides of one conflict."
    allied = {conflict.side_of(role.character) for role in scene.roles_of(seat)} - {None}
    if allied and side.colour not in allied:
        return "You can claim only a side that one of your characters is allied with."
    return ""


def claims(state: State, scene: Scene, seat: int) -> list[m.Claim]:
    if seat in scene.claimed and not state.purse(seat).tokens:
        return []
    return [
        m.Claim(conflict.id, side.colour)
        for conflict in scene.conflicts
        for side in conflict.sides
        if not claim_bar(state, scene, seat, conflict, side)
    ]


def between_actions(state: State, scene: Scene) -> bool:
    return (
        scene.phase == "actions"
        and not interruption(state, scene)
        and not (scene.turn and scene.turn.acted)
    )


def exemplar_conflicts(state: State, scene: Scene, seat: int) -> list[m.AddExemplarConflict]:
    players = {role.character: role.seat for role in scene.roles}
    return [
        m.AddExemplarConflict(number, drive.name)
        for number in players
        for drive in state.cast[number].drives
        if drive.conflict
        and (number, drive.name) not in scene.exemplars_used
        and (other := named(state, drive.exemplar)) in players
        and other not in (None, number)
        and seat in (players[number], players[other or number])
    ]


def _require_room(scene: Scene) -> None:
    require(
        len(scene.conflicts) < MOST_CONFLICTS, f"A scene holds {MOST_CONFLICTS} conflicts at once."
    )


def _introduce(state: State, seat: int, move: m.Introduce) -> list[e.Event]:
    scene, turn = own_turn(state, seat)
    events: list[e.Event] = []
    if scene.phase == "claims":
        events.append(pay(state, seat, "Adding a conflict during claims"))
    else:
        turn = replace(turn, character=acting(state, seat, move.character)[2].character)
    require(not turn.acted, "You have had your action.")
    require(move.text, "Say what the conflict is about.")
    _require_room(scene)
    number, cost = state.conflicts_made + 1, len(events)
    events += [
        e.Introduced(number, move.kind, move.text, seat),
        e.TurnSet(replace(turn, acted=True)),
    ]
    others = tuple(person for person in state.people() if person != seat)
    if move.kind == "event" and others and not turn.vetoed:
        events.append(e.VetoSet(Veto(number, cost, others)))
    return events
