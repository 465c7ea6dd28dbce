"""The cast is shared, but each person has one character of their own."""

from collections.abc import Iterable

from tableside.games.capes.characters.character import HEROIC
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.state import State


def own_number(state: State, seat: int | None) -> int | None:
    """The character that a seat made or brought or, failing that, was first to play."""
    numbers = state.own.get(seat or 0), state.first_played.get(seat or 0)
    return next((number for number in numbers if number in state.cast), None)


def maker_of(state: State, number: int) -> int | None:
    """The seat of the person who made or brought a character for themselves."""
    return next((p.seat for p in state.players if state.own.get(p.seat) == number), None)


def was_in_adventure(state: State, number: int | None) -> bool:
    """Whether someone played them in the latest, or they had one of its parts."""
    return number in state.played_by or number in state.casting.values()


def known_as(state: State, seat: int) -> int | None:
    """Between scenes: a seat's own character, unless it played another, and this one had no part."""
    own = own_number(state, seat)
    played = [n for n, player in state.played_by.items() if player == seat and n in state.cast]
    return played[0] if played and own not in (*played, *state.casting.values()) else own


def is_miscast(state: State, number: int, parts: Iterable[int | None]) -> bool:
    """A hero cannot take over a villain's part, since its past would deny their own."""
    return not _is_villain(state, number) and any(_is_villain(state, part) for part in parts)


def villain_served(state: State, number: int) -> str:
    """The villain whom an adventure is about, if this is a hero with no part in it."""
    star, parts = state.plot.star, [part.character for part in state.this_scene.parts]
    lead = [n for n in parts if star and state.cast[n].name == star.name]
    is_served = number not in parts and is_miscast(state, number, lead)
    return state.cast[lead[0]].name if is_served else ""


def _is_villain(state: State, number: int | None) -> bool:
    character = state.cast.get(number or 0)
    return bool(character and look_of(character).startswith("villain"))


def own_hero(state: State, seat: int | None) -> int | None:
    """A person's own character, unless that is only a villain or a bystander whom they once played."""
    if seat not in state.people() or not (number := own_number(state, seat)):
        return None
    is_heroic = any(drive.name in HEROIC for drive in state.cast[number].drives)
    return number if is_heroic or number == state.own.get(seat or 0) else None
