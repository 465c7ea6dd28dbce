"""BASTARD!, as the table and the lab see it."""

from collections.abc import Iterable, Sequence

from tableside.games.bastard import (
    bot,
    dials,
    events,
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
from tableside.games.bastard.events import Event
from tableside.games.bastard.grinders import Grinder
from tableside.games.bastard.heists import Heist
from tableside.games.bastard.moves import BringGrinder, Move
from tableside.games.bastard.notation import NOTATION
from tableside.games.bastard.options import Options
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.trial import HeistTrial
from tableside.kit import Rulebook
from tableside.kit.chance import Chance
from tableside.kit.corrections import Correctable
from tableside.kit.files import Document
from tableside.kit.game import Game
from tableside.kit.lines import Line
from tableside.kit.refusal import require
from tableside.kit.seating import GM, Wait


class Bastard(Game[State, View]):
    key = "bastard"
    title = "BASTARD!"
    pitch = "Outlaws rob the dungeons of a demon empire. Bet your dice, share the risk, and owe the rest."
    gm_title = "Skipper"
    terms = reference.TERMS
    reference = reference
    lists = {key: value for key, value in vars(reference).items() if key.isupper()}
    notation = NOTATION

    options_type = Options
    state_type = State
    character_type = Grinder
    other_documents = (Heist,)
    question_type = odds.RollQuestion
    trial_type = HeistTrial
    move_type = Move
    rulebook = Rulebook(events)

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

    def correctable(self, view: View) -> Iterable[Correctable]:
        return dials.dials(view.board)

    def bring(self, character: Grinder) -> Move:
        return BringGrinder(character)

    def documents(self, view: View) -> list[Document]:
        return [
            *(member.grinder for member in view.board.members),
            *([view.heist] if view.heist else []),
        ]


GAME = Bastard()
