"""Deeds, as the table and the lab see it."""

from collections.abc import Sequence

from tableside.games.deeds import events as e
from tableside.games.deeds.analysis import bot, choices, hints, odds, trial
from tableside.games.deeds.cards import MOODS, mood_deck
from tableside.games.deeds.characters import portraits
from tableside.games.deeds.characters.heroes import Hero, random_hero
from tableside.games.deeds.characters.traits import Packs, TraitPack
from tableside.games.deeds.editing import DeedsEditing
from tableside.games.deeds.notation import notation_for
from tableside.games.deeds.pack import Pack
from tableside.games.deeds.preparing import Scenes
from tableside.games.deeds.rules import (
    advancing,
    casting,
    correcting,
    framing,
    leads,
    playing,
    restyling,
    rounds,
    sessions,
    turns,
)
from tableside.games.deeds.state import Board, Options, State, View
from tableside.games.deeds.story import describing, previously, telling
from tableside.games.deeds.story.problems import asked
from tableside.games.deeds.story.storyteller import Storyteller
from tableside.games.deeds.story.terms import TERMS
from tableside.games.deeds.ui.panels import panels, turn_panels
from tableside.games.deeds.ui.scene import staging
from tableside.games.deeds.ui.sheets import SHEETS
from tableside.kit import GM, Chance, Event, Game, Move, Rulebook, offered, packs
from tableside.kit.portraits import Figure
from tableside.kit.story import plotting

# Most offers are to a hero who holds cards, and these need not be asked then.
_NEVER_WITH_A_HAND = (
    casting.Casting, advancing.Advancement, leads.Follow, leads.Improvise, framing.Ready, framing.Frame,
    rounds.TurnMood, rounds.Tally, rounds.Abandon, playing.SendBack, sessions.EndSession,
    restyling.SetTies, advancing.KeepChange,
)  # fmt: skip


class Deeds(Game[State, View]):
    key = "deeds"
    title = "Deeds: Dastardly & Heroic"
    pitch = "Five cards, five rounds, one city to save. Superheroes by way of trick-taking."
    gm_title = "GM"

    state_type = State
    options_type = Options
    # Moves are offered in this order.
    rulebook = Rulebook(
        e, plotting, packs, playing, rounds, casting, advancing, leads, framing, sessions,
        restyling, correcting,
    )  # fmt: skip
    _with_a_hand = tuple(k for k in rulebook.moves if not issubclass(k, _NEVER_WITH_A_HAND))
    waiting_on = staticmethod(turns.waiting_on)
    check_options = staticmethod(correcting.check_options)
    correctable = staticmethod(correcting.correctable)
    breaches = staticmethod(correcting.breaches)

    terms = TERMS
    lists = {"MOODS": MOODS, "CATEGORIES": TraitPack.own().columns()}
    notation = notation_for(rulebook)
    tell = staticmethod(telling.tell)
    growth = staticmethod(previously.growth)
    storyteller = Storyteller()
    preparation = Scenes()
    editing = DeedsEditing()
    describe = staticmethod(describing.describe)
    panels = staticmethod(panels)
    turn_panels = staticmethod(turn_panels)
    staging = staticmethod(staging)
    sheets = SHEETS

    prompt = staticmethod(choices.prompt)
    advise = staticmethod(bot.advise)
    in_words = staticmethod(hints.in_words)
    forecast = staticmethod(odds.forecast)
    question_type = odds.SceneQuestion
    trial_type = trial.SceneTrial

    character_type = Hero
    replacing_question = staticmethod(casting.replacing_question)
    look_of = staticmethod(portraits.look_of)
    random_character = staticmethod(random_hero)
    pack_type = Pack

    def random_character_with(self, chance: Chance, packs: Packs) -> Hero:
        return random_hero(chance, packs=packs)

    def lists_with(self, packs: Packs) -> dict[str, object]:
        return {**self.lists, "CATEGORIES": TraitPack.combined(packs).columns()}

    def start(self, options: Options) -> State:
        return State(Board(options))

    def view(self, state: State, seat: int | None) -> View:
        problem = asked(state, seat)
        if seat == GM:
            return View(seat, state.board, (), state.mood_deck, state.plot, problem, state.packs)
        hand = state.hands[seat] if seat else ()
        return View(seat, state.board, hand, (), state.plot.public(), problem, state.packs)

    def offers(self, view: View) -> list[Move]:
        return offered(view, *(self._with_a_hand if view.hand else self.rulebook.moves))

    def options(self, state: State) -> Options:
        return state.board.options

    def in_play(self, state: State, seat: int) -> bool:
        return state.board.is_dealt_in(seat)

    def is_mid_scene(self, state: State) -> bool:
        return bool(state.board.live)

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        return bool(state.board.live)

    def redacted(self, events: Sequence[Event]) -> list[Event]:
        return [
            e.SceneFramed(event.framing, mood_deck(event.framing.mood), event.keeps_changes)
            if isinstance(event, e.SceneFramed)
            else event
            for event in events
        ]

    def bring(self, character: Hero) -> Move:
        return casting.BringHero(character)

    def documents(self, view: View) -> list[Hero]:
        return [member.on_file for member in view.board.members]

    def figures(self, view: View) -> list[Figure]:
        board = view.board
        return [
            Figure(board.hero_name(m.seat), self.look_of(m.hero), m.seat, m.hero.introduction)
            for m in board.members
        ]

    def speaker(self, view: View, seat: int, events: Sequence[Event]) -> Figure | None:
        for event in events:
            if isinstance(event, e.HeroArrived) and event.seat == seat:
                return Figure(event.hero.name, self.look_of(event.hero))
        return super().speaker(view, seat, events)

    def document_name(self, view: View, document: Hero) -> str:
        members = sorted(view.board.members, key=lambda member: member.hero is not document)
        return view.board.hero_name(next(m.seat for m in members if m.on_file == document))


GAME = Deeds()
