"""Capes, as the table and the lab see it."""

from collections.abc import Sequence

from tableside.games.capes import events
from tableside.games.capes.analysis import bot, hints, odds, trial
from tableside.games.capes.characters import portraits
from tableside.games.capes.characters.character import HEROIC, VILLAINOUS, Character
from tableside.games.capes.characters.sets import random_character
from tableside.games.capes.conflicts import Wording
from tableside.games.capes.editing import CapesEditing
from tableside.games.capes.notation import notation_for
from tableside.games.capes.options import PRESETS, Options
from tableside.games.capes.preparing import Ideas
from tableside.games.capes.rules import (
    actions,
    all_in,
    casting,
    claiming,
    comics_code,
    correcting,
    deeds,
    editing,
    exemplars,
    inspirations,
    introducing,
    leads,
    overdrawn,
    owning,
    pages,
    payouts,
    reacting,
    reflecting,
    resolving,
    restyling,
    rolling,
    scenes,
    staking,
    teams,
    traits,
    turns,
    voting,
)
from tableside.games.capes.rules.orders import ORDERS, passing
from tableside.games.capes.rules.teams import part_awaiting
from tableside.games.capes.state import State, View
from tableside.games.capes.story import (
    describing,
    orders,
    previously,
    questions,
    speaking,
    spoils,
    telling,
    wording,
)
from tableside.games.capes.story.packs import CapesPack, Packs
from tableside.games.capes.story.storyteller import Storyteller
from tableside.games.capes.story.terms import TERMS
from tableside.games.capes.ui.panels import panels, turn_panels
from tableside.games.capes.ui.sheets import SHEETS
from tableside.games.capes.ui.stakes import staging
from tableside.kit import Chance, Event, Game, Move, Rulebook, once_a_board, packs, replace
from tableside.kit.portraits import Figure
from tableside.kit.story import plotting


@once_a_board
def _without_secrets(state: State) -> tuple[State, dict[int, Wording]]:
    cards = state.scene.conflicts if state.scene else ()
    words = {card.id: wording.wording(state, card) for card in cards if card.script}
    return replace(state, plot=state.plot.public()), words


def _as_filed(state: State) -> dict[int, Character]:
    """A file knows of no conflict, so staked Debt goes back on its Drive."""
    cast, scene = dict(state.cast), state.scene
    sides = [side for card in scene.conflicts for side in card.sides] if scene else []
    for stake in (stake for side in sides for stake in side.stakes):
        cast[stake.character] = cast[stake.character].owing(stake.drive, stake.debt)
    return cast


class Capes(Game[State, View]):
    key = "capes"
    title = "Capes"
    pitch = "Heroes, villains and bystanders, with no GM. Fight over dice for the right to say what happens."
    fewest_players = scenes.FEWEST_PLAYERS

    state_type = State
    options_type = Options
    presets = PRESETS
    rulebook = Rulebook(
        events,
        plotting,
        packs,
        leads,
        teams,
        deeds,
        scenes,
        casting,
        editing,
        reflecting,
        restyling,
        exemplars,
        pages,
        overdrawn,
        claiming,
        actions,
        introducing,
        traits,
        rolling,
        reacting,
        inspirations,
        staking,
        all_in,
        resolving,
        payouts,
        comics_code,
        voting,
        correcting,
    )
    advance = staticmethod(pages.advance)
    waiting_on = staticmethod(turns.waiting_on)
    offers = staticmethod(turns.offers)
    check_options = staticmethod(correcting.check_options)
    correctable = staticmethod(correcting.correctable)
    breaches = staticmethod(correcting.breaches)

    terms = TERMS
    lists = {"HEROIC": HEROIC, "VILLAINOUS": VILLAINOUS}
    notation = notation_for(rulebook)
    prompt = staticmethod(questions.prompt)
    tell = staticmethod(telling.tell)
    growth = staticmethod(previously.growth)
    loose_ends = staticmethod(previously.loose_ends)
    storyteller = Storyteller()
    preparation = Ideas()
    editing = CapesEditing()
    panels = staticmethod(panels)
    turn_panels = staticmethod(turn_panels)
    staging = staticmethod(staging)
    sheets = SHEETS

    orders = (*ORDERS, *orders.ORDERS)
    passing = staticmethod(passing)
    advise = staticmethod(bot.advise)
    in_words = staticmethod(hints.in_words)
    question_type = odds.ConflictQuestion
    trial_type = trial.SceneTrial

    character_type = Character
    look_of = staticmethod(portraits.look_of)
    random_character = staticmethod(random_character)
    pack_type = CapesPack

    def random_character_with(self, chance: Chance, packs: Packs) -> Character:
        return random_character(chance, packs=packs)

    def start(self, options: Options) -> State:
        return State(options)

    def view(self, state: State, seat: int | None) -> View:
        if not state.plot.adventure:
            return View(seat, state)
        return View(seat, *_without_secrets(state), part_awaiting(state, seat))

    def describe(self, view: View) -> list[str]:
        return [*describing.describe(view), *describing.asked(view, self.notation)]

    def options(self, state: State) -> Options:
        return state.options

    def in_play(self, state: State, seat: int) -> bool:
        scene, is_needed = state.scene, len(state.players) <= self.fewest_players
        has_played = scene and any(role.seat == seat for role in scene.roles)
        return bool(scene and (has_played or is_needed or scene.veto))

    def forecast(self, view: View, move: Move) -> str:
        if isinstance(move, resolving.Resolve):
            return move.why_not(view) or spoils.gains(view.board.players, move.pairs(view.board))
        return odds.forecast(view, move)

    def bring(self, character: Character) -> Move:
        return casting.Create(character, own=True)

    def own_character(self, view: View) -> Character | None:
        number = owning.own_number(view.board, view.seat)
        return _as_filed(view.board)[number] if number else None

    def replacing_question(self, view: View) -> str:
        if view.board.scene or not (own := self.own_character(view)):
            return ""
        return f"If this is {own.name}, it takes the place of the one at this table. Go on?"

    def figures(self, view: View) -> list[Figure]:
        cast, scene = view.board.cast, view.board.scene
        roles = scene.roles if scene else ()
        played = [(role.seat, cast[role.character]) for role in roles if not role.has_left]
        if not scene:
            people = (p.seat for p in view.board.players if not p.bot or p.stand_in)
            played = [
                (seat, cast[n]) for seat in people if (n := owning.known_as(view.board, seat))
            ]
        return [Figure(who.name, self.look_of(who), seat, who.description) for seat, who in played]

    def speaker(self, view: View, seat: int, events: Sequence[Event]) -> Figure | None:
        who = speaking.speaker(view.board, seat, events)
        return Figure(who.name, self.look_of(who)) if who else None

    def documents(self, view: View) -> list[Character]:
        return list(_as_filed(view.board).values())


GAME = Capes()
