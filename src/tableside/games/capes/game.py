"""Capes, as the table and the lab see it."""

from collections.abc import Iterable, Sequence

from tableside.games.capes import (
    bot,
    dials,
    events,
    evolve,
    kits,
    odds,
    offers,
    paging,
    panels,
    prompts,
    reference,
    rules,
    telling,
)
from tableside.games.capes.characters import Character
from tableside.games.capes.describing import describe
from tableside.games.capes.events import Event
from tableside.games.capes.moves import Create, Move
from tableside.games.capes.notation import NOTATION
from tableside.games.capes.options import PRESETS, Options
from tableside.games.capes.state import State, View
from tableside.games.capes.trial import SceneTrial
from tableside.kit import Rulebook
from tableside.kit.chance import Chance
from tableside.kit.corrections import Correctable
from tableside.kit.game import Game
from tableside.kit.refusal import require


class Capes(Game[State, View]):
    key = "capes"
    title = "Capes"
    pitch = "Heroes, villains and bystanders, with no GM. Fight over dice for the right to say what happens."
    fewest_players = paging.FEWEST_PLAYERS
    terms = reference.TERMS
    reference = reference
    lists = {key: value for key, value in vars(reference).items() if key.isupper()}
    notation = NOTATION
    presets = PRESETS

    options_type = Options
    state_type = State
    character_type = Character
    question_type = odds.ConflictQuestion
    trial_type = SceneTrial
    move_type = Move
    rulebook = Rulebook(events)

    decide = staticmethod(rules.decide)
    evolve = staticmethod(evolve.evolve)
    waiting_on = staticmethod(paging.waiting_on)
    tell = staticmethod(telling.tell)
    offers = staticmethod(offers.offers)
    advise = staticmethod(bot.advise)
    describe = staticmethod(describe)
    forecast = staticmethod(odds.forecast)
    panels = staticmethod(panels.panels)
    breaches = staticmethod(dials.breaches)
    random_character = staticmethod(kits.random_character)

    def start(self, options: Options) -> State:
        return State(options)

    def options(self, state: State) -> Options:
        return state.options

    def check_options(self, state: State, options: Options) -> None:
        scene = state.scene
        between = not scene or (scene.page == 1 and scene.phase == "casting")
        require(between, "House rules change between scenes, or while characters are picked.")
        if options.drives != state.options.drives:
            require(not state.scenes, "How Drives are ranked is fixed once the first scene starts.")
            for character in state.cast.values():
                require(not character.drives, f"{character.name} has Drives. Retire them first.")

    def advance(self, state: State, chance: Chance) -> list[Event]:
        return paging.advance(state)

    def in_play(self, state: State, seat: int) -> bool:
        scene = state.scene
        return bool(
            scene
            and (scene.roles_of(seat) or len(state.players) <= self.fewest_players or scene.veto)
        )

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, state)

    def narrate(self, view: View, events: Sequence[Event], chance: Chance) -> str:
        return prompts.narrate(view.board, events, chance)

    def bring(self, character: Character) -> Move:
        return Create(character)

    def documents(self, view: View) -> list[Character]:
        return list(view.board.cast.values())

    def correctable(self, view: View) -> Iterable[Correctable]:
        return dials.dials(view.board)


GAME = Capes()
