"""The crew chooses its way: a lead between the legs of an adventure, or a route within a heist."""

from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.rolls import Offer
from tableside.games.bastard.rules.checks import own, require_peace
from tableside.games.bastard.rules.heists import briefing
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import chose
from tableside.games.bastard.story.jobs import terms_of
from tableside.games.bastard.story.outcomes import attempt, of_choice
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, replace, require, story


class Follow(story.Follow, tag="follow"):
    """Start a leg. The crew has lain low since the last, so all but the dead are mended."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.job, "End this heist first.")
        _require_a_say(view)

    @classmethod
    def companions(cls, state: State) -> list[str]:
        return [state.board.handle(seat) for seat in state.board.companions()]

    @classmethod
    def stars(cls, state: State) -> list[story.Star]:
        board = state.board
        own = [member for member in board.alive() if board.is_person(member.seat)]
        return [story.Star(board.handle(m.seat), m.grinder.ties) for m in own or board.alive()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, plot = state.board, state.plot
        assert plot.adventure
        healed = [e.Changed(m.seat, health=m.wounds) for m in board.alive() if m.wounds]
        followed = super().decide(state, seat, chance)
        heist = plot.adventure.scenes[self.lead].heist(story.plot_after(plot, followed).facts)
        if terms := terms_of(state):
            heist = replace(heist, xp=heist.xp * terms.xp_percent // 100)
        return [
            *([e.Rested()] if board.in_session else [e.SessionOpened()]),
            *healed,
            *followed,
            *briefing(board, heist, is_stock=True, heat=terms.heat if terms else 0),
        ]


class Choose(Move, tag="choose"):
    """Options are numbered from 1."""

    option: Annotated[int, Meta(ge=1, le=story.MOST_DEEDS)]
    roll: int | None = None
    """The number of the choice that its sender saw."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.options_open, "There is no choice to make just now.")
        _require_a_say(view)

    def check(self, view: View) -> None:
        require(self.option <= len(view.board.options_open), "That is not one of the options.")
        if posed := view.board.choice:
            require(self.roll in (None, posed.number), "That choice is made, and this is another.")
            is_open = view.seat == GM or posed.deeds[self.option - 1] in posed.open_to(view.seat)
            require(is_open, "That deed is not open to you.")

    @classmethod
    def candidates(cls, view: View) -> list["Choose"]:
        seen = view.board.choice.number if view.board.choice else None
        return [cls(number, seen) for number, _ in enumerate(view.board.options_open, 1)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, title = state.board, state.met[-1] if state.met else ""
        made = e.Chose(board.options_open[self.option - 1])
        challenge, posed = state.planned(title), board.choice
        if not challenge or challenge.kind != "choice" or (posed and not posed.number):
            return [made]  # It was improvised.
        offer = posed.deeds[self.option - 1] if posed else Offer(self.option)
        awake = [each for each in board.able() if not offer.seats or each in offer.seats]
        doer = seat if seat in awake else next(iter(awake), 0)
        tried = attempt(state, title, offer.number, doer) if doer else []
        return [made, *tried, *of_choice(state, title, offer.number, doer)]


def _require_a_say(view: View) -> None:
    if view.seat != GM:
        own(view.board, view.seat)
    require(view.board.alive(), "There is no crew yet.")
    require_peace(view.board)


def choosers(board: Board) -> list[int]:
    """Bots leave a choice to people, and to the Skipper if that is the only one."""
    crew = [member.seat for member in board.alive()]
    if posed := board.choice:
        crew = [seat for seat in crew if posed.open_to(seat)] or crew
    people = [seat for seat in crew if board.is_person(seat)]
    return people or (crew[:1] if bot_gm(board.players) else [GM] * bool(crew))


@applies(e.ChoiceOpened)
def _choice_opened(state: State, event: e.ChoiceOpened) -> State:
    return state.with_board(options_open=event.options, choice=event.posed)


@applies(e.Chose)
def _chose(state: State, event: e.Chose) -> State:
    return state.with_fact(chose(event.option)).with_board(options_open=(), choice=None)
