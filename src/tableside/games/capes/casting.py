"""The shared cast, and bringing its characters into a scene."""

from msgspec.structs import replace

from tableside.games.capes import events as e
from tableside.games.capes import moves as m
from tableside.games.capes.characters import Character
from tableside.games.capes.checks import live, own_turn, pay
from tableside.games.capes.kits import random_character
from tableside.games.capes.state import Scene, State
from tableside.kit.chance import Chance
from tableside.kit.files import sound
from tableside.kit.refusal import Refusal, present, require
from tableside.kit.seating import name_of
from tableside.kit.text import fold, quoted

LARGEST_CAST = 60


def decide(state: State, seat: int, move: m.CastMove, chance: Chance) -> list[e.Event]:
    match move:
        case m.Bring(number):
            name = _member(state, number).name
            require(number in offstage(state), f"{name} is already in this scene.")
            return _bring(state, seat, number)
        case m.Create():
            require(
                len(state.cast) < LARGEST_CAST, f"The cast holds {LARGEST_CAST}. Retire someone."
            )
            number = state.characters_made + 1
            brought = _bring(state, seat, number) if move.bring else []
            return [e.CastSet(number, _newcomer(state, move.character, chance)), *brought]
        case m.Retire(number):
            name = _member(state, number).name
            require(number in offstage(state), f"{name} is in this scene.")
            return [e.CastSet(number, None)]
        case m.NameExemplar(number):
            character = _member(state, number)
            require(
                any(d.name == move.drive for d in character.drives),
                f"{character.name} has no {move.drive} Drive.",
            )
            other = present(
                named(state, move.exemplar), f"{quoted(move.exemplar)} is not in the cast."
            )
            require(other != number, "An Exemplar is somebody else.")
            require(move.conflict, "Say what always stands between them.")
            drives = tuple(
                replace(d, exemplar=state.cast[other].name, conflict=move.conflict)
                if d.name == move.drive
                else d
                for d in character.drives
            )
            return [e.CastSet(number, replace(character, drives=drives))]


def named(state: State, name: str) -> int | None:
    return next(
        (n for n, character in state.cast.items() if fold(character.name) == fold(name)), None
    )


def offstage(state: State) -> list[int]:
    playing = {role.character for role in state.scene.roles} if state.scene else set()
    return [number for number in state.cast if number not in playing]


def next_to_pick(state: State, scene: Scene) -> int | None:
    return next((seat for seat in state.clockwise(scene.starter) if not scene.roles_of(seat)), None)


def price_of_bringing(state: State, seat: int) -> list[e.Event]:
    """Raises `Refusal` if this seat cannot bring anyone in now."""
    scene = live(state)
    if not scene.roles_of(seat):
        require(scene.phase == "casting", "You come in when the next page starts.")
        if (first := next_to_pick(state, scene)) and first != seat:
            raise Refusal(f"{name_of(state.players, first)} picks before you.")
        return []
    if scene.phase != "casting":
        own_turn(state, seat)
    return [pay(state, seat, "A further character")]


def _bring(state: State, seat: int, number: int) -> list[e.Event]:
    events = [*price_of_bringing(state, seat), e.BroughtIn(seat, number)]
    if (turn := live(state).turn) and turn.offer:
        events.append(
            e.TurnSet(replace(turn, offer=False, bought=True))
        )  # The newcomer acts on this page.
    return events


def _member(state: State, number: int) -> Character:
    return present(state.cast.get(number), "That character is not in the cast.")


def _newcomer(state: State, character: Character | None, chance: Chance) -> Character:
    if character is None:
        taken = {fold(member.name) for member in state.cast.values()}
        return random_character(chance, state.options.drives, taken)
    character = sound(character)
    require(not named(state, character.name), f"The cast already has a {quoted(character.name)}.")
    needed = character.drives_fault(state.options.drives)
    require(not needed, f"At this table, a character with Drives needs {needed}.")
    return character
