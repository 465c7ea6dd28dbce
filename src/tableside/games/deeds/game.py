"""Deeds, as the table and the lab see it."""

from collections.abc import Iterable, Iterator, Sequence

from tableside.core.amending import Dial
from tableside.core.chance import Chance
from tableside.core.game import Game
from tableside.core.refusal import require
from tableside.core.seating import GM, Wait
from tableside.core.story import Line
from tableside.games.deeds import (
    bot,
    evolve,
    odds,
    offers,
    panels,
    prompts,
    reference,
    rules,
    telling,
)
from tableside.games.deeds.cards import ROUNDS
from tableside.games.deeds.describing import describe
from tableside.games.deeds.events import Event
from tableside.games.deeds.heroes import Hero, random_hero
from tableside.games.deeds.moves import BringHero, Move
from tableside.games.deeds.notation import NOTATION
from tableside.games.deeds.state import Board, Options, State, View
from tableside.games.deeds.trial import SceneTrial


class Deeds(Game[State, View, Move, Event]):
    key = "deeds"
    title = "Deeds: Dastardly & Heroic"
    pitch = "Five cards, five rounds, one city to save. Superheroes by way of trick-taking."
    gm_title = "GM"
    terms = reference.TERMS
    reference = reference
    notation = NOTATION

    options_type = Options
    state_type = State
    character_type = Hero
    question_type = odds.SceneQuestion
    trial_type = SceneTrial
    move_type = Move
    event_type = Event

    decide = staticmethod(rules.decide)
    evolve = staticmethod(evolve.evolve)
    offers = staticmethod(offers.offers)
    advise = staticmethod(bot.advise)
    describe = staticmethod(describe)
    forecast = staticmethod(odds.forecast)
    panels = staticmethod(panels.panels)
    random_character = staticmethod(random_hero)

    def start(self, options: Options) -> State:
        return State(Board(options))

    def options(self, state: State) -> Options:
        return state.board.options

    def check_options(self, state: State, options: Options) -> None:
        require(not state.board.live, "House rules change between scenes.")

    def waiting_on(self, state: State) -> list[Wait]:
        return rules.waiting_on(state.board)

    def in_play(self, state: State, seat: int) -> bool:
        scene = state.board.live
        return bool(scene and seat in scene.framing.seats)

    def view(self, state: State, seat: int | None) -> View:
        if seat == GM:
            return View(seat, state.board, (), state.mood_deck)
        return View(seat, state.board, state.hands[seat] if seat else ())

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        return bool(state.board.live)

    def tell(self, state: State, event: Event) -> Iterable[Line]:
        return telling.tell(state.board, event)

    def narrate(self, view: View, events: Sequence[Event], chance: Chance) -> str:
        return prompts.narrate(view.board, events, chance)

    def bring(self, character: Hero) -> Move:
        return BringHero(character)

    def documents(self, view: View) -> list[Hero]:
        return [member.hero for member in view.board.members]

    def dials(self, view: View) -> Iterator[Dial]:
        if scene := view.board.live:
            floor = view.board.options.progress_floor
            yield Dial("progress", "Progress", scene.progress, -99 if floor is None else floor, 99)
            yield Dial("target", "The goal", scene.framing.target, -80, 80)

    def breaches(self, state: State) -> Iterator[str]:
        board, scene = state.board, state.board.live
        for member in board.members:
            yield from (f"{member.hero.name}: {fault}" for fault in member.hero.faults())
        if board.scene and max(abs(board.scene.progress), abs(board.scene.framing.target)) > 999:
            yield "Progress, or the goal, is impossibly far from zero."
        if scene and len(scene.moods) + len(state.mood_deck) != ROUNDS:
            yield "The mood deck does not have five cards."
        for seat, hand in enumerate(state.hands):
            dealt = board.member(seat) if scene and seat in scene.framing.seats else None
            if not (scene and dealt):
                if hand or self.in_play(state, seat):
                    yield f"Seat {seat} has cards but no hero in the scene."
                continue
            plays = [play for play in scene.earlier + scene.plays if play.seat == seat]
            cards = [*hand, *(play.card for play in plays)]
            if len(cards) != ROUNDS or len({*cards, *dealt.out}) != ROUNDS + len(dealt.out):
                yield f"Seat {seat} does not have five different cards from its deck."
            traits = [play.trait for play in plays if play.trait]
            if len(traits) != len(set(traits)):
                yield f"Seat {seat} used a trait twice."


GAME = Deeds()
