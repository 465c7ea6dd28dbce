"""A move in the game, by a person or a bot."""

from msgspec.structs import replace

from tableside.kit import Drafted, Move
from tableside.kit.chance import Chance, RealDice
from tableside.kit.notation import split_narration
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal, require
from tableside.kit.runner import play
from tableside.kit.text import Prose
from tableside.table.drafts import Draft
from tableside.table.knowing import state_for
from tableside.table.log.entries import NotebookChanged
from tableside.table.notebook import drafting
from tableside.table.people import minding
from tableside.table.people.tokens import new_invitation, require_proof
from tableside.table.requests import Message
from tableside.table.state import AnyTable
from tableside.table.story.adventures import awaited
from tableside.table.story.voicing import narration


def seat_played(table: AnyTable, person: int | None, wanted: int | None) -> int | None:
    """The wanted seat if the person holds it, else the first that they hold."""
    held = table.roster.held_by(person)
    if len(held) > 1 and any(seat.number == wanted for seat in held):
        return wanted
    return held[0].number if held else None


def require_unpaused(table: AnyTable) -> None:
    require(not table.roster.paused, "Play is paused. Anyone can resume it.")
    _require_unsealed(table)


def _require_unsealed(table: AnyTable) -> None:
    if sealed := awaited(table):
        raise Refusal(sealed)


def read_move(table: AnyTable, seat: int, raw: object) -> Move:
    """A move comes as its fields, or as a line in the game's notation."""
    game = table.game
    move: Move = (
        game.notation.read(game.view(table.state, seat), raw)
        if isinstance(raw, str)
        else read(game.move_type, raw)
    )
    return move


def person_move(
    table: AnyTable, by: int, message: Message, chance: Chance, move: Move | None = None
) -> Draft:
    """Make `move` or, with none, the move in the message."""
    if isinstance(message.move, str):
        line, told = split_narration(message.move)
        message = replace(message, move=line, narration=read(Prose, told) or message.narration)
    seat = seat_played(table, by, message.seat)
    if seat is None or message.seat not in (None, seat):
        raise Refusal(
            "You are not playing that seat." if seat is not None else "Take a seat to play."
        )
    move = move or read_move(table, seat, message.move)
    require_unpaused(table)
    chance.used = False
    dice = None if message.faces is None else RealDice(message.faces, chance)
    game, source = table.game, dice or chance
    _, events = play(game, state_for(table, by), seat, move, source)
    if dice:
        dice.check_all_used()
    revealed = source.used or any(event.reveals for event in events)
    offer = narration(table, seat, move) if message.offered_line or message.narration else ""
    words = offer if message.offered_line else message.narration
    real_dice, offered = bool(dice and dice.rolled), bool(words) and words == offer
    draft = Draft(by, (), events, seat, words, revealed, real_dice, offered=offered)
    return _shelving(table, by, draft) if game.has_drafts else draft


def _shelving(table: AnyTable, by: int, draft: Draft) -> Draft:
    """What the person wrote for themselves goes on their shelf, and not in the log."""
    written = [event for event in draft.game if isinstance(event, Drafted)]
    if not written:
        return draft
    draft = replace(draft, game=[event for event in draft.game if not isinstance(event, Drafted)])
    if draft.game and not table.proven(by):
        return draft
    require_proof(table, by)
    kept = [drafting.shelved(drafting.written(table, by, written[-1], table.version + 1))]
    if draft.game or draft.narration:
        return replace(draft, table=[NotebookChanged()], kept=kept)
    return Draft(None, [NotebookChanged()], kept=kept)


def require_bringer(table: AnyTable, by: int, wanted: int | None = None) -> None:
    """Refuses if no character at all could be brought now, by trying it with a made-up one."""
    game, chance = table.game, Chance(0)
    require(game.character_type, f"{game.title} has no character files.")
    stranger = replace(game.random_character(chance), name=new_invitation())
    trial = Message("trial", seat=seat_played(table, by, wanted))
    person_move(table, by, trial, chance, game.bring(stranger))


def waiting_bot(table: AnyTable) -> int | None:
    """A bot that should move. Bots rest while no person has a seat, or they would never stop."""
    roster = table.roster
    bots = [seat.number for seat in roster.seats if not seat.holder]
    if roster.paused or table.stuck is not None or not bots or len(bots) == len(roster.seats):
        return None
    if awaited(table):
        return None
    waits = (wait for wait in table.game.waiting_on(table.state) if wait.seat in bots)
    return next((wait.seat for wait in waits if not minding.is_kept(table, wait)), None)


def bot_move(table: AnyTable, seat: int, chance: Chance) -> Draft:
    move = minding.bots_choice(table, seat, chance)
    return replace(unbidden(table, seat, move, chance), narration=narration(table, seat, move))


def unbidden(table: AnyTable, seat: int, move: Move, chance: Chance) -> Draft:
    """A move that no person sent."""
    _require_unsealed(table)
    chance.used = False
    _, events = play(table.game, table.state, seat, move, chance)
    return Draft(None, (), events, seat, "", chance.used or any(event.reveals for event in events))
