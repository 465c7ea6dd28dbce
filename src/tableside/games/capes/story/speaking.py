"""Which of a seat's characters makes a move."""

from collections.abc import Sequence

from tableside.games.capes import events as e
from tableside.games.capes.characters.character import Character
from tableside.games.capes.state import State
from tableside.kit import Event, Player, replace


def in_costume(state: State, *, everyone: bool = True) -> tuple[Player, ...]:
    """The players, or only the bots, each under the name of their first character in the scene."""
    roles = state.scene.roles if state.scene else ()
    names = {r.seat: state.cast[r.character].name for r in reversed(roles) if not r.has_left}
    return tuple(
        replace(player, name=names[player.seat])
        if player.seat in names and (everyone or player.bot)
        else player
        for player in state.players
    )


def speaker(state: State, seat: int, events: Sequence[Event]) -> Character | None:
    """The one that the events name, or else the one whose turn it is, or else the first."""
    if not (scene := state.scene):
        return None
    own = [role.character for role in scene.roles_of(seat)]
    made = {event.number: event.character for event in events if isinstance(event, e.CastSet)}
    for event in events:
        if isinstance(event, e.BroughtIn) and event.seat == seat:
            return made.get(event.character) or state.cast[event.character]
    named = [*map(_named, events), *(now.character for now in (scene.throw, scene.turn) if now)]
    return next((state.cast[number] for number in (*named, *own) if number in own and number), None)


def _named(event: Event) -> int | None:
    match event:
        case e.Rolled(throw):
            return throw.character
        case e.Staked() | e.BrokeAway():
            return event.stake.character
        case e.TraitUsed() | e.Allied() | e.DieSplit() | e.TurnEnded():
            return event.character
    return None
