"""BASTARD!, as the table and the lab see it."""

from collections.abc import Iterable, Sequence

from tableside.core.amending import Dial
from tableside.core.chance import Chance
from tableside.core.game import Document, Game
from tableside.core.refusal import require
from tableside.core.seating import GM, Wait
from tableside.core.story import Line
from tableside.games.bastard import (
    bot,
    dials,
    evolve,
    making,
    odds,
    offers,
    panels,
    reference,
    rules,
    telling,
)
from tableside.games.bastard.describing import describe
from tableside.games.bastard.events import Briefed, Event, Met
from tableside.games.bastard.grinders import Grinder
from tableside.games.bastard.heists import Heist
from tableside.games.bastard.moves import BringGrinder, Move
from tableside.games.bastard.notation import NOTATION
from tableside.games.bastard.options import Options
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.trial import HeistTrial


class Bastard(Game[State, View, Move, Event]):
    key = "bastard"
    title = "BASTARD!"
    pitch = "Outlaws rob the dungeons of a demon empire. Bet your dice, share the risk, and owe the rest."
    gm_title = "Skipper"
    terms = reference.TERMS
    reference = reference
    notation = NOTATION

    options_type = Options
    state_type = State
    character_type = Grinder
    other_documents = (Heist,)
    question_type = odds.RollQuestion
    trial_type = HeistTrial
    move_type = Move
    event_type = Event

    decide = staticmethod(rules.decide)
    evolve = staticmethod(evolve.evolve)
    offers = staticmethod(offers.offers)
    advise = staticmethod(bot.advise)
    describe = staticmethod(describe)
    forecast = staticmethod(odds.forecast)
    panels = staticmethod(panels.panels)
    consequences = staticmethod(dials.consequences)
    breaches = staticmethod(dials.breaches)
    random_character = staticmethod(making.random_grinder)

    def start(self, options: Options) -> State:
        return State(Board(options))

    def options(self, state: State) -> Options:
        return state.board.options

    def check_options(self, state: State, options: Options) -> None:
        require(
            not (state.board.roll or state.board.fight), "House rules change between challenges."
        )

    def advance(self, state: State, chance: Chance) -> list[Event]:
        return rules.advance(state.board)

    def waiting_on(self, state: State) -> list[Wait]:
        return rules.waiting_on(state.board)

    def in_play(self, state: State, seat: int) -> bool:
        return bool(state.board.member(seat) and (state.board.roll or state.board.fight))

    def view(self, state: State, seat: int | None) -> View:
        return (
            View(seat, state.board, state.heist, state.met)
            if seat == GM
            else View(seat, state.board)
        )

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        to_come = bool(state.board.job or not state.met)
        return GM not in seats and to_come and bool(offers.unmet(self.view(state, GM)))

    def tell(self, state: State, event: Event) -> Iterable[Line]:
        return telling.tell(state.board, event)

    def reveals(self, event: Event) -> bool:
        return isinstance(event, Met | Briefed)

    def dials(self, view: View) -> Iterable[Dial]:
        return dials.dials(view.board)

    def bring(self, character: Grinder) -> Move:
        return BringGrinder(character)

    def documents(self, view: View) -> list[Document]:
        return [
            *(member.grinder for member in view.board.members),
            *([view.heist] if view.heist else []),
        ]


GAME = Bastard()
