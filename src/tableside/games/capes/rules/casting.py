"""The shared cast, and bringing its characters into a scene."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from tableside.games.capes.characters.character import Character
from tableside.games.capes.characters.sets import random_character
from tableside.games.capes.events import BroughtIn, CastSet
from tableside.games.capes.rules.checks import (
    Listed,
    cast_member,
    live,
    own_turn,
    require_token,
    token_spent,
    turn_marked,
)
from tableside.games.capes.rules.owning import maker_of, own_number, villain_served
from tableside.games.capes.state import Part, Role, Scene, State, View
from tableside.kit import Chance, Event, Move, Narrated, Refusal, applies, name_of, require
from tableside.kit.files import sound
from tableside.kit.story import fill
from tableside.kit.text import fold, quoted

LARGEST_CAST = 60
_SERVES = "{Own} has private reasons for helping {villain}, this once."


class Bring(Listed, tag="bring"):
    character: int

    @classmethod
    def check_moment(cls, view: View) -> None:
        state, scene = view.board, live(view.board)
        if scene.roles_of(view.seat):
            if scene.phase != "casting":
                own_turn(view)
            require_token(view, "A further character")
            return
        require(scene.phase == "casting", "You come in when the next page starts.")
        if (first := next_to_pick(state, scene)) and first != view.seat:
            raise Refusal(f"{name_of(state.players, first)} picks before you.")

    def check(self, view: View) -> None:
        name = cast_member(view.board, self.character).name
        parts = view.board.this_scene.parts
        is_gone = any(part.gone for part in parts if part.character == self.character)
        require(not is_gone, f"{name} is out of the story just now.")
        require(self.character in _offstage(view.board), f"{name} is already in this scene.")

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return map(cls, _offstage(view.board))

    def is_lasting(self, view: View) -> bool:
        return bool(view.board.this_scene.roles_of(view.seat))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene = state.this_scene
        events = [token_spent(seat)] if scene.roles_of(seat) else []
        events.append(BroughtIn(seat, self.character))
        is_new = self.character in state.cast and self.character not in state.played_by
        if is_new and seat in state.people() and (villain := villain_served(state, self.character)):
            name = state.cast[self.character].name
            events.append(Narrated(fill(_SERVES, {"own": name, "villain": villain})))
        if scene.turn and scene.turn.offer:  # The newcomer acts on this page.
            events.append(turn_marked(state, offer=False, bought=True))
        return events


class Create(Move, tag="create"):
    """Add a character to the cast: a random one, if none is given."""

    character: Character | None = None
    bring: bool = False
    own: bool = False
    """It is this seat's own, takes the place of an older copy, and is played if it can be."""
    spare: bool = False
    """It only fills an absent person's place, and they can still make their own."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        has_room = len(view.board.cast) < LARGEST_CAST
        require(has_room, f"The cast holds {LARGEST_CAST}. Retire someone.")

    def check(self, view: View) -> None:
        if self.bring:
            Bring.check_moment(view)
        if self.character:
            check_fits(view.board, self.character, self._older(view.board, view.seat))

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(bring=True)]

    def is_lasting(self, view: View) -> bool:
        """A scene cannot start until every seat has a part, and the cast is nobody's own."""
        return not self.bring or bool(view.board.this_scene.roles_of(view.seat))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        if self.character:
            new = sound(self.character)
        else:
            taken = {fold(member.name) for member in state.cast.values()}
            new = random_character(chance, state.options.drives, taken, state.packs)
        number, scene = self._older(state, seat) or state.characters_made + 1, state.scene
        is_picking = scene and not scene.roles_of(seat) and Bring.is_open(View(seat, state))
        is_played = self.bring or (self.own and is_picking)
        is_first = self.character and not self.bring and not own_number(state, seat)
        is_wanted = self.character or not (self.spare or state.own.get(seat) in state.cast)
        is_picked = self.bring and is_picking and is_wanted
        is_own = (self.own or is_first or is_picked) and seat in state.people()
        brought = Bring(number).decide(state, seat, chance) if is_played else []
        return [CastSet(number, new, seat if is_own else None), *brought]

    def _older(self, state: State, seat: int | None) -> int | None:
        number = named(state, self.character.name) if self.own and self.character else None
        return number if number == own_number(state, seat) and number in _offstage(state) else None


class Retire(Listed, tag="retire"):
    lasting = True

    character: int

    def check(self, view: View) -> None:
        name = cast_member(view.board, self.character).name
        require(self.character in _offstage(view.board), f"{name} is in this scene.")

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        return map(cls, _offstage(view.board))

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [CastSet(self.character, None)]


def check_fits(state: State, character: Character, number: int | None = None) -> None:
    """Refuse a character that cannot join this cast, or take this number's place in it."""
    needed = character.drives_fault(state.options.drives)
    require(not needed, f"At this table, a character with Drives needs {needed}.")
    name = sound(character).name
    is_free = named(state, name) in (None, number)
    require(is_free, f"The cast already has someone called {quoted(name)}. Choose another name.")


def named(state: State, name: str) -> int | None:
    return next(
        (n for n, character in state.cast.items() if fold(character.name) == fold(name)), None
    )


def next_to_pick(state: State, scene: Scene) -> int | None:
    """In an adventure people pick first, and a bot sits out if no part is left for it."""
    waiting = [seat for seat in state.clockwise(scene.starter) if not scene.roles_of(seat)]
    if scene.parts and waiting:
        bots = [player.seat for player in state.players if player.bot and not player.stand_in]
        is_needed = _unplayed(state, scene) or len(state.players) - len(waiting) < 2
        waiting = [seat for seat in waiting if seat not in bots] or (waiting if is_needed else [])
    return next(iter(waiting), None)


def parts_open(view: View) -> list[int]:
    """The adventure's characters still to be played, the fittest for this seat first."""
    state, scene = view.board, view.board.this_scene
    if not scene.parts:
        return []
    parts, last = _unplayed(state, scene), state.played_by
    written = {*state.casting.values(), *(part.character for part in scene.parts)}
    own = [n for n in _offstage(state) if last.get(n) == view.seat and n not in written]
    if view.seat in state.people() and view.seat not in last.values():
        own += [n for n in _offstage(state) if n == own_number(state, view.seat)]
    star = view.plot.star if view.seat in state.people() else None
    lead = [p.character for p in parts if star and state.cast[p.character].name == star.name]
    fittest = sorted(
        dict.fromkeys([*own, *lead, *(part.character for part in parts)]),
        key=lambda n: {view.seat: 0, None: 1}.get(last.get(n) or maker_of(state, n), 2),
    )
    if view.seat in state.people():
        odd = [n for n in own if n not in last and villain_served(state, n)]
        return sorted(fittest, key=odd.__contains__)
    # A bot first sees to it that each team has a player. Strangers are on the players' team.
    rivals = {part.character for part in scene.parts if part.rival}
    played = {role.character in rivals for role in scene.roles if not role.has_left}
    needed = [part.character for part in parts if part.rival not in played]
    return list(dict.fromkeys([*needed[:1], *fittest]))


def _unplayed(state: State, scene: Scene) -> list[Part]:
    offstage = _offstage(state)
    return [part for part in scene.parts if part.character in offstage]


def _offstage(state: State) -> list[int]:
    """Those who could come in: nobody who is in the scene, or whom its story has sent away."""
    scene = state.scene
    barred = {role.character for role in scene.roles} if scene else set()
    barred.update(part.character for part in (scene.parts if scene else ()) if part.gone)
    return [number for number in state.cast if number not in barred]


@applies(CastSet)
def _cast_set(state: State, event: CastSet) -> State:
    changed = state.cast | {event.number: event.character}
    members = {number: member for number, member in changed.items() if member}
    if event.character and event.number in state.cast and state.scene:
        state = state.with_role(event.number, traits=event.character.traits())
    if event.owner:
        state = replace(state, own=state.own | {event.owner: event.number})
    return replace(state, cast=members, characters_made=max(event.number, state.characters_made))


@applies(BroughtIn)
def _brought_in(state: State, event: BroughtIn) -> State:
    role = Role(event.character, event.seat, state.cast[event.character].traits())
    is_taken = any(own_number(state, seat) == event.character for seat in state.people())
    if state.first_played.get(event.seat) not in state.cast and not is_taken:
        state = replace(state, first_played=state.first_played | {event.seat: event.character})
    if parts := state.this_scene.parts:
        role = role.following(parts)
    state = replace(state, played_by=state.played_by | {event.character: event.seat})
    return state.with_scene(roles=(*state.this_scene.roles, role))
