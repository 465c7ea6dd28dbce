"""What several rules ask: whose turn, which character, which die, who pays."""

from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.capes.characters.character import Character
from tableside.games.capes.conflicts import COLOURS, Colour, Conflict, Side, Spot
from tableside.games.capes.events import TokensMoved, TurnSet
from tableside.games.capes.state import Role, Scene, State, Turn, View
from tableside.kit import Event, Move, Refusal, name_of, present, require

Few = Annotated[int, Meta(ge=1, le=99)]


class Listed(Move):
    """A kind of move that can have hundreds of candidates.

    They are listed by the very functions that `check` asks, so they need no second sifting.
    """

    @classmethod
    def offers(cls, view: View) -> list[Self]:
        return list(cls.candidates(view)) if cls.is_open(view) else []

    @classmethod
    def is_offered(cls, view: View) -> bool:
        return cls.is_open(view) and any(cls.candidates(view))


def refuse(reason: str) -> None:
    if reason:
        raise Refusal(reason)


def live(state: State) -> Scene:
    return present(state.scene, "No scene is in play.")


def interruption(state: State, scene: Scene) -> str:
    """Why the turn cannot go on just now, if it cannot."""
    if scene.throw:
        return f"{name_of(state.players, scene.throw.seat)} has rolled, and must accept or reject."
    if scene.reactions:
        return "Reactions are still open."
    return "The new Event may still be vetoed." if scene.veto else ""


def own_turn(view: View) -> Turn:
    state, scene = view.board, live(view.board)
    refuse(interruption(state, scene))
    turn = present(scene.turn, "It is not your turn.")
    if turn.seat != view.seat:
        raise Refusal(f"It is {name_of(state.players, turn.seat)}'s turn.")
    return turn


def own_action(view: View) -> Turn:
    turn = own_turn(view)
    require(view.board.this_scene.phase == "actions", "That is an action, and claims come first.")
    require(not turn.offer, "Your characters have acted. Buy another action, or pass.")
    return turn


def require_unspent(turn: Turn) -> None:
    require(not turn.acted, "You have had your action.")


def actors(state: State) -> list[Role]:
    """The characters that this turn could be for."""
    scene, turn = state.this_scene, state.this_turn
    if turn.character is not None:
        return [scene.role(turn.character)]
    return [role for role in scene.roles_of(turn.seat) if not role.has_acted]


def actor(state: State, character: int | None) -> Role:
    return _one_of(state, actors(state), character, "has this action")


def own_role(state: State, seat: int | None, character: int | None) -> Role:
    return _one_of(state, state.this_scene.roles_of(seat), character, "is in this scene")


def _one_of(state: State, roles: list[Role], character: int | None, what: str) -> Role:
    found = [role for role in roles if character in (None, role.character)]
    require(found, f"That is not a character of yours who {what}.")
    if len(found) > 1:
        names = " or ".join(state.cast[role.character].name for role in found)
        raise Refusal(f"Say which character: {names}.")
    return found[0]


def cast_member(state: State, number: int) -> Character:
    return present(state.cast.get(number), "That character is not in the cast.")


def require_not_anothers(view: View, number: int) -> None:
    name, scene = cast_member(view.board, number).name, view.board.scene
    others = [role.character for role in scene.roles if role.seat != view.seat] if scene else []
    require(number not in others, f"Someone else is playing {name}.")


def on_table(scene: Scene, number: int | None) -> Conflict:
    return present(scene.conflict(number), "That conflict is not on the table.")


def side_on(conflict: Conflict, colour: Colour) -> Side:
    require(COLOURS.index(colour) < len(conflict.sides), f"That conflict has no {colour} side.")
    return conflict.side(colour)


def face_at(scene: Scene, spot: Spot, seen: int | None) -> int:
    dice = side_on(on_table(scene, spot.conflict), spot.side).dice
    require(0 <= spot.die < len(dice), "There is no such die.")
    face = dice[spot.die]
    require(seen in (None, face), f"That die has changed: it shows {face} now.")
    return face


def require_token(view: View, what: str) -> None:
    require(view.board.purse(view.seat).tokens, f"{what} costs a Story Token, and you have none.")


def token_spent(seat: int) -> Event:
    return TokensMoved(seat, -1, "spent")


def turn_marked(state: State, **changes: Any) -> Event:
    return TurnSet(replace(state.this_turn, **changes))
