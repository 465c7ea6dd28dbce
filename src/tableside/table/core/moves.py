"""A move in the game, by a person or a bot."""

from typing import Any

from msgspec.structs import replace

from tableside.kit import Chance, Move, Refusal
from tableside.kit.chance import RealDice
from tableside.kit.notation import split_narration
from tableside.kit.reading import read
from tableside.kit.text import Prose
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.narration import narration, voice_at
from tableside.table.core.requests import Asking
from tableside.table.core.state import AnyTable


def seat_played(table: AnyTable, person: int | None, wanted: int | None) -> int | None:
    """The wanted seat if the person holds it, else the first that they hold."""
    held = table.roster.held_by(person)
    if len(held) > 1 and any(seat.number == wanted for seat in held):
        return wanted
    return held[0].number if held else None


def read_move(table: AnyTable, seat: int, raw: object) -> Move:
    """A move comes as its fields, or as a line in the game's notation."""
    game = table.game
    move: Move = (
        game.notation.read(game.view(table.state, seat), raw)
        if isinstance(raw, str)
        else read(game.move_type, raw)
    )
    return move


def require_in_play(table: AnyTable) -> None:
    if why := table.stopped:
        raise Refusal(why)


def state_for(table: AnyTable, person: int | None) -> Any:
    """What this person's moves are decided on."""
    state = table.state
    for adds in table.features.adds:
        state = adds(table, person, state)
    return state


def view_for(table: AnyTable, person: int | None, seat: int | None) -> Any:
    state = state_for(table, person)
    for hides in table.features.hides:
        state = hides(table, person, state)
    return table.game.view(state, seat)


def person_move(asking: Asking, move: Move | None = None) -> Draft:
    """Make `move` or, with none, the move in the message."""
    table, by, message = asking.table, asking.by, asking.message
    if isinstance(message.move, str):
        line, told = split_narration(message.move)
        message = replace(message, move=line, narration=read(Prose, told) or message.narration)
    seat = seat_played(table, by, message.seat)
    if seat is None or message.seat not in (None, seat):
        raise Refusal(
            "You are not playing that seat." if seat is not None else "Take a seat to play."
        )
    move = move or read_move(table, seat, message.move)
    voice, offer = voice_at(table), ""
    if (message.offered_line or message.narration) and move.if_legal(view_for(table, by, seat)):
        offer = narration(table, seat, move, voice)
    words = offer if message.offered_line else message.narration
    if words and words != offer:
        move = move.in_own_words()
    dice = None if message.faces is None else RealDice(message.faces, asking.chance)
    asking.chance.used = False
    if (state := state_for(table, by)) is table.state:
        draft = _played(table, by, seat, move, dice or asking.chance)
    else:  # Those states are this person's, and not the table's.
        draft = _played(replace(table, state=state), by, seat, move, dice or asking.chance)
        draft = replace(draft, states=())
    if dice:
        dice.check_all_used()
    real_dice, offered = bool(dice and dice.rolled), bool(words) and words == offer
    lines = voice.told if offered else ()
    return replace(draft, narration=words, real_dice=real_dice, offered=offered, told=lines)


def unbidden(table: AnyTable, seat: int, move: Move, chance: Chance) -> Draft:
    """A move that no person sent."""
    chance.used = False
    return _played(table, None, seat, move, chance)


def _played(table: AnyTable, by: int | None, seat: int, move: Move, chance: Chance) -> Draft:
    require_in_play(table)
    draft = played_out(table, by, table.game.decide(table.state, seat, move, chance), chance)
    revealed = chance.used or any(event.reveals for event in draft.game)
    return replace(draft, seat=seat, revealed=revealed)
