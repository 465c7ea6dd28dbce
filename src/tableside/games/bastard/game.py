"""BASTARD!, as the table and the lab see it."""

from collections.abc import Iterable, Sequence

from tableside.games.bastard import events as e
from tableside.games.bastard import secrets
from tableside.games.bastard.analysis import bot, choices, forecasts, hints, odds, trial
from tableside.games.bastard.characters import portraits
from tableside.games.bastard.characters.dodges import DODGES
from tableside.games.bastard.characters.grinders import SAVES, Grinder
from tableside.games.bastard.characters.making import completed, random_grinder
from tableside.games.bastard.characters.traits import TRAITS
from tableside.games.bastard.editing import BastardEditing
from tableside.games.bastard.notation import notation_for
from tableside.games.bastard.options import Options
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.preparing import Heists
from tableside.games.bastard.rules import (
    asking,
    attacking,
    binding,
    brain,
    challenges,
    correcting,
    errands,
    fence,
    fights,
    foes,
    gauges,
    gear,
    group_sheet,
    harm,
    haven,
    heists,
    joining,
    leads,
    levelling,
    meeting,
    owing,
    posing,
    resting,
    restyling,
    saves,
    sessions,
    setbacks,
    settling,
    statics,
    subjects,
    tasks,
    threat,
    turns,
    using,
    working,
    writing,
)
from tableside.games.bastard.rules.orders import ORDERS, passing
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story import describing, previously, telling
from tableside.games.bastard.story.heists import Heist
from tableside.games.bastard.story.storyteller import Storyteller
from tableside.games.bastard.story.terms import TERMS
from tableside.games.bastard.ui import heads
from tableside.games.bastard.ui.panels import panels, turn_panels
from tableside.games.bastard.ui.sheets import SHEETS
from tableside.games.bastard.ui.staging import staging
from tableside.kit import GM, Event, Game, Move, Rulebook, packs, replace
from tableside.kit.files import Document
from tableside.kit.portraits import Figure
from tableside.kit.story import plotting

_CREW = (joining, gear, gauges, levelling, group_sheet, harm, resting, restyling)
_HEIST = (sessions, leads, writing, heists, subjects, statics, challenges, asking, threat, setbacks)
_TIME_OFF = (brain, fence, haven, errands)
_ROLLS = (meeting, posing, tasks, saves, owing, settling, using, working)
_FIGHTS = (fights, attacking, binding, foes)


class Bastard(Game[State, View]):
    key = "bastard"
    title = "BASTARD!"
    pitch = "Outlaws rob the dungeons of a demon empire. Bet your dice, share the risk, and owe the rest."
    gm_title = "Skipper"
    genre = "industrial"

    state_type = State
    options_type = Options
    rulebook = Rulebook(
        e, plotting, packs, *_CREW, *_HEIST, *_TIME_OFF, *_ROLLS, *_FIGHTS, correcting
    )
    advance = staticmethod(turns.advance)
    waiting_on = staticmethod(turns.waiting_on)
    offers = staticmethod(turns.offers)
    check_options = staticmethod(correcting.check_options)
    correctable = staticmethod(correcting.correctable)
    consequences = staticmethod(correcting.consequences)
    breaches = staticmethod(correcting.breaches)

    redacted = staticmethod(secrets.redacted)
    logged_draft = staticmethod(secrets.logged_draft)

    terms = TERMS
    lists = {"DODGES": DODGES, "SAVES": SAVES, "TRAITS": TRAITS}
    notation = notation_for(rulebook)
    tell = staticmethod(telling.tell)
    storyteller = Storyteller()
    preparation = Heists()
    editing = BastardEditing()
    panels = staticmethod(panels)
    turn_panels = staticmethod(turn_panels)
    staging = staticmethod(staging)
    sheets = SHEETS

    orders = ORDERS
    passing = staticmethod(passing)
    prompt = staticmethod(choices.prompt)
    advise = staticmethod(bot.advise)
    in_words = staticmethod(hints.in_words)
    forecast = staticmethod(forecasts.forecast)
    question_type = odds.RollQuestion
    trial_type = trial.HeistTrial

    character_type = Grinder
    other_documents = (Heist,)
    replacing_question = staticmethod(joining.replacing_question)
    portrait = staticmethod(heads.portrait)
    look_of = staticmethod(portraits.look_of)
    random_character = staticmethod(random_grinder)
    random_character_with = staticmethod(random_grinder)
    pack_type = Pack

    def start(self, options: Options) -> State:
        return State(Board(options))

    def view(self, state: State, seat: int | None) -> View:
        if seat != GM:
            plot = state.plot.public()
            plot = replace(plot, facts=()) if plot.facts else plot
            return View(seat, state.board, plot=plot, packs=state.packs)
        heist = state.heist if state.board.job else state.draft
        met = state.met if state.board.job or heist == state.heist else ()
        return View(
            seat, state.board, heist, met, state.plot, state.skipped, state.packs, state.draft
        )

    def describe(self, view: View) -> Iterable[str]:
        return describing.describe(view, self.notation.write)

    def options(self, state: State) -> Options:
        return state.board.options

    def in_play(self, state: State, seat: int) -> bool:
        return bool(state.board.member(seat) and (state.board.roll or state.board.fight))

    def keeps_secret(self, state: State, seats: Sequence[int]) -> bool:
        return GM not in seats and bool(state.board.job)

    def bring(self, character: Grinder) -> Move:
        return joining.BringGrinder(character)

    def completed(self, document: Document, packs: tuple[Pack, ...]) -> Document:
        if isinstance(document, Grinder):
            return completed(document, packs)
        return super().completed(document, packs)

    def growth(self, was: Grinder, now: Grinder) -> list[str]:
        gear = super().growth(was, previously.with_belongings(was, now))
        return [*previously.marks(was, now), *gear]

    def documents(self, view: View) -> list[Document]:
        grinders = [member.grinder for member in view.board.members]
        return [*grinders, *dict.fromkeys(filter(None, (view.draft, view.heist)))]

    def own_character(self, view: View) -> Grinder | None:
        member = view.board.member(view.seat)
        return member.grinder if member and member.condition != "dead" else None

    def told_otherwise(self, state: State) -> list[str]:
        return ["ninth-ward"] if state.has_run_bundled else []

    def figures(self, view: View) -> list[Figure]:
        board = view.board
        return [
            Figure(board.handle(m.seat), self.look_of(m.grinder), m.seat, m.grinder.introduction)
            for m in board.members
        ]

    def speaker(self, view: View, seat: int, events: Sequence[Event]) -> Figure | None:
        for event in events:
            if isinstance(event, e.GrinderArrived) and event.seat == seat:
                return Figure(event.grinder.name, self.look_of(event.grinder))
            if isinstance(event, e.Struck) and seat == GM and view.board.fight:
                foe = view.board.fight.enemy(event.foe).foe
                return Figure(foe.name, portraits.foe_look(foe, event.foe))
        return super().speaker(view, seat, events)

    def document_name(self, view: View, document: Document) -> str:
        seats = [member.seat for member in view.board.members if member.grinder is document]
        return view.board.handle(seats[0]) if seats else document.name


GAME = Bastard()
