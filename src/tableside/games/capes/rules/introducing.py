"""Putting a conflict on the table. Anyone may veto a new Event."""

import re
from typing import Self

from msgspec.structs import replace

from tableside.games.capes.conflicts import Conflict, Kind
from tableside.games.capes.events import ConflictEnded, Introduced, TokensMoved, VetoSet
from tableside.games.capes.rules.actions import turn_takers
from tableside.games.capes.rules.checks import (
    actor,
    live,
    own_action,
    own_turn,
    require_token,
    require_unspent,
    token_spent,
    turn_marked,
)
from tableside.games.capes.state import NewEvent, Scene, State, View
from tableside.kit import Chance, Event, Move, applies, present, require, without
from tableside.kit.text import Phrase, fold

MOST_CONFLICTS = 20


class Introduce(Move, tag="introduce"):
    kind: Kind
    text: Phrase
    character: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = live(view.board)
        if scene.phase == "claims":
            require_unspent(own_turn(view))
            require_token(view, "Adding a conflict during claims")
        else:
            require_unspent(own_action(view))
        require_room(scene)

    def check(self, view: View) -> None:
        if view.board.this_scene.phase == "actions":
            actor(view.board, self.character)
        require(self.text, "Say what the conflict is about.")
        if self.kind == "event" and view.board.this_turn.vetoed:
            new, old = (
                fold(x.rstrip(".!")) for x in (self.text, view.board.this_scene.last_vetoed)
            )
            require(new != old, "That Event has just been vetoed. Think of another.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls("goal", _contest(view.board, who), who) for who in turn_takers(view.board)]

    def is_lasting(self, view: View) -> bool:
        return view.board.this_scene.phase == "claims"

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        number, is_bought = state.conflicts_made + 1, state.this_scene.phase == "claims"
        character = None if is_bought else actor(state, self.character).character
        events = [token_spent(seat)] if is_bought else []
        events.append(Introduced(number, self.kind, self.text, seat))
        events.append(turn_marked(state, character=character, acted=True))
        others = tuple(person for person in state.people() if person != seat)
        if self.kind == "event" and others and not state.this_turn.vetoed:
            events.append(VetoSet(NewEvent(number, int(is_bought), others)))
        return events


class EventAnswer(Move):
    """An answer to a new Event."""

    conflict: int | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(
            view.seat in _new_event(view.board).asked,
            "You have already had your say on this Event.",
        )

    def check(self, view: View) -> None:
        is_current = self.conflict in (None, _new_event(view.board).conflict)
        require(is_current, "That Event has been settled.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(_new_event(view.board).conflict)]


class LetStand(EventAnswer, tag="let_stand"):
    idle = True

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        new = _new_event(state)
        waiting = without(new.asked, seat)
        return [VetoSet(replace(new, asked=waiting) if waiting else None)]


class Veto(EventAnswer, tag="veto"):
    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        new = _new_event(state)
        refund = [TokensMoved(state.this_turn.seat, new.cost, "returned")] if new.cost else []
        again = turn_marked(state, acted=False, vetoed=True)
        return [ConflictEnded(new.conflict, "vetoed", seat), *refund, again]


def _contest(state: State, character: int | None) -> str:
    """For a bot, which has no story of its own: one character against another."""
    roles, turn = state.this_scene.roles, state.conflicts_made
    one = character or roles[turn % len(roles)].character
    others = [role.character for role in roles if role.character != one] or [one]
    verb = ("gets the better of", "gets away from", "outwits")[turn % 3]
    return f"{state.cast[one].name} {verb} {state.cast[others[turn % len(others)]].name}"


def require_room(scene: Scene) -> None:
    has_room = len(scene.conflicts) < MOST_CONFLICTS
    require(has_room, f"A scene holds {MOST_CONFLICTS} conflicts at once.")


def _new_event(state: State) -> NewEvent:
    return present(live(state).veto, "Only a new Event can be vetoed, and only once an action.")


@applies(Introduced)
def _introduced(state: State, event: Introduced) -> State:
    scene = state.this_scene
    # Nobody introduced an adventure's conflict, so nobody is owed its first token.
    seat = 0 if event.script and not event.exemplar else event.seat
    # It is quoted within sentences, which bring their own full stop.
    text = re.sub(r"(?<=[^.])\.$", "", event.text)
    new = Conflict(event.conflict, event.kind, text, seat, script=event.script)
    used = (*scene.exemplars_used, event.exemplar) if event.exemplar else scene.exemplars_used
    state = state.with_scene(
        conflicts=(*scene.conflicts, new), exemplars_used=used, introduced=scene.introduced + 1
    )
    return replace(state, conflicts_made=event.conflict)


@applies(VetoSet)
def _veto_set(state: State, event: VetoSet) -> State:
    return state.with_scene(veto=event.veto)
