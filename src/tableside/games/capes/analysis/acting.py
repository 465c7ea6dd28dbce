"""Putting an advised move into the story: the deed that it is, or the outcome that it picks."""

from tableside.games.capes.analysis import tactics
from tableside.games.capes.analysis.outlook import Outlook
from tableside.games.capes.analysis.tactics import Attempt
from tableside.games.capes.rules.all_in import AllIn
from tableside.games.capes.rules.reacting import React
from tableside.games.capes.rules.resolving import Resolve, prizes
from tableside.games.capes.rules.staking import Split, StakeDebt
from tableside.games.capes.state import View
from tableside.games.capes.story.choices import prompt
from tableside.games.capes.story.in_character import is_companion, may_speak
from tableside.kit import Chance, Move, replace


def in_story(view: View, move: Move, chance: Chance) -> Move:
    state = view.board
    if isinstance(move, Resolve) and (open_ones := prizes(view)):
        return replace(move, outcome=chance.pick(open_ones).number)
    if not (view.seat and state.scene):
        return move
    if view.seat in state.people() and state.scene.parts and (offered := _as_offered(view, move)):
        return offered
    if not (isinstance(move, Attempt) and move.spot):
        return move
    if not may_speak(state, view.seat, is_reaction=isinstance(move, React)):
        return move
    card = state.scene.card(move.spot.conflict)
    colour, _ = Outlook(state, view.seat).own_side(card)
    is_away = any(player.stand_in for player in state.players if player.seat == view.seat)
    for deed in tactics.as_deeds(view, move, colour, same_cost=is_away):
        # The deeds that anyone could do are left for people to choose.
        offer = tactics.offer_of(view, deed)
        if not is_companion(state, view.seat, card, colour) or (offer and offer.is_own):
            return deed
    return move


def _as_offered(view: View, move: Move) -> Move | None:
    """The one of a person's choices that does the same, so that a hint names what they see."""
    moves: list[Move] = [choice.move for choice in prompt(view).choices]
    if isinstance(move, StakeDebt | Split):
        card = move.conflict if isinstance(move, StakeDebt) else move.spot.conflict
        all_in = [m for m in moves if isinstance(m, AllIn) and m.spot.conflict == card]
        stakes = [m for m in moves if isinstance(m, StakeDebt) and m.conflict == card]
        return next(iter([*all_in, *stakes]), None)
    if not isinstance(move, Attempt):
        return None
    same = [
        m for m in moves if type(m) is type(move) and isinstance(m, Attempt) and m.spot == move.spot
    ]
    return max(same, key=lambda each: bool(each.deed), default=None)
