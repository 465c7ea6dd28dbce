"""The Comics Code lists what never happens. A winner who would break it gloats instead."""

from typing import Self

from msgspec.structs import replace

from tableside.games.capes.events import CodeMarked, CodeSet, Gloated, TokensMoved
from tableside.games.capes.rules.checks import Few
from tableside.games.capes.rules.resolving import WinnersMove, winning
from tableside.games.capes.state import LONGEST_CODE, State, View
from tableside.kit import Chance, Event, Move, applies, require
from tableside.kit.text import Phrase, count, fold


class AmendCode(Move, tag="amend_code"):
    lasting = True

    never: Phrase
    strike: bool = False

    def check(self, view: View) -> None:
        require(self.never, "Say what never happens.")
        code = self._amended(view.board)
        require(len(code) <= LONGEST_CODE, f"The Comics Code holds {LONGEST_CODE} lines.")
        require(set(code) != set(view.board.code), "That changes nothing.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [CodeSet(self._amended(state))]

    def _amended(self, state: State) -> tuple[str, ...]:
        others = tuple(line for line in state.code if fold(line) != fold(self.never))
        return others if self.strike else (*others, self.never)


class Gloat(WinnersMove, tag="gloat"):
    dice: Few = 1

    def check(self, view: View) -> None:
        WinnersMove.check(self, view)
        _, side = winning(view.board)
        require(side.under_code, "You gloat only when winning would break the Comics Code.")
        most = sum(face > 1 for face in side.dice)
        require(self.dice <= most, f"You have {count(most, 'die', 'dice')} above 1.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        card, side = winning(view.board)
        return [cls(card.id, dice) for dice in range(len(side.dice), 0, -1)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        card, side = winning(state)
        highest = sorted(range(len(side.dice)), key=lambda at: -side.dice[at])[: self.dice]
        dice = tuple(1 if at in highest else face for at, face in enumerate(side.dice))
        return [Gloated(card.id, side.colour, dice), TokensMoved(seat, self.dice, "gloat")]


@applies(CodeSet)
def _code_set(state: State, event: CodeSet) -> State:
    brought = state.plot.adventure.code if state.plot.adventure else ()
    written = (*state.written_code, *(line for line in brought if line not in state.code))
    return replace(
        state, code=event.code, written_code=tuple(x for x in event.code if x in written)
    )


@applies(CodeMarked)
def _code_marked(state: State, event: CodeMarked) -> State:
    return state.with_side(event.conflict, event.side, under_code=event.under_code)


@applies(Gloated)
def _gloated(state: State, event: Gloated) -> State:
    state = state.with_side(event.conflict, event.side, dice=event.dice)
    card = state.this_scene.card(event.conflict)
    state = state.with_card(replace(card, gloats=card.gloats + 1))
    return state.with_scene(gloated=(*state.this_scene.gloated, event.conflict), dice_moved=True)
