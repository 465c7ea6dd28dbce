"""Questions that many rules ask: whose turn, which character, which die, who pays."""

from tableside.games.capes import events as e
from tableside.games.capes.conflicts import COLOURS, Colour, Conflict, Side, Spot
from tableside.games.capes.state import Role, Scene, State, Turn
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.seating import name_of


def live(state: State) -> Scene:
    return present(state.scene, "No scene is in play.")


def interruption(state: State, scene: Scene) -> str:
    """Why the turn cannot go on just now, if it cannot."""
    if scene.throw:
        return f"{name_of(state.players, scene.throw.seat)} has rolled, and must accept or reject."
    if scene.reactions:
        return "Reactions are still open."
    return "The new Event may still be vetoed." if scene.veto else ""


def own_turn(state: State, seat: int) -> tuple[Scene, Turn]:
    scene = live(state)
    if reason := interruption(state, scene):
        raise Refusal(reason)
    turn = present(scene.turn, "It is not your turn.")
    if turn.seat != seat:
        raise Refusal(f"It is {name_of(state.players, turn.seat)}'s turn.")
    return scene, turn


def actors(scene: Scene, turn: Turn) -> list[Role]:
    """The characters that this turn could be for."""
    if turn.character is not None:
        return [scene.role(turn.character)]
    return [role for role in scene.roles_of(turn.seat) if not role.has_acted]


def acting(state: State, seat: int, character: int | None) -> tuple[Scene, Turn, Role]:
    scene, turn = own_turn(state, seat)
    require(scene.phase == "actions", "That is an action, and claims come first.")
    require(not turn.offer, "Your characters have acted. Buy another action, or pass.")
    return scene, turn, one_of(state, actors(scene, turn), character, "has this action")


def one_of(state: State, roles: list[Role], character: int | None, what: str) -> Role:
    found = [role for role in roles if character in (None, role.character)]
    require(found, f"That is not a character of yours who {what}.")
    if len(found) > 1:
        names = " or ".join(state.cast[role.character].name for role in found)
        raise Refusal(f"Say which character: {names}.")
    return found[0]


def card(scene: Scene, number: int | None) -> Conflict:
    return present(scene.conflict(number), "That conflict is not on the table.")


def side_on(conflict: Conflict, colour: Colour) -> Side:
    require(COLOURS.index(colour) < len(conflict.sides), f"That conflict has no {colour} side.")
    return conflict.side(colour)


def face_at(scene: Scene, spot: Spot, seen: int | None) -> int:
    dice = side_on(card(scene, spot.conflict), spot.side).dice
    require(spot.die < len(dice), "There is no such die.")
    face = dice[spot.die]
    require(seen in (None, face), f"That die has changed: it shows {face} now.")
    return face


def pay(state: State, seat: int, what: str) -> e.TokensMoved:
    require(state.purse(seat).tokens, f"{what} costs a Story Token, and you have none.")
    return e.TokensMoved(seat, -1, "spent")
