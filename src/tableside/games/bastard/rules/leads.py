"""The crew chooses its way: a lead between the legs of an adventure, or a route within a heist."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.games.bastard import events as e
from tableside.games.bastard.rules.checks import own, require_peace
from tableside.games.bastard.rules.heists import briefing
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.story.heists import MOST_OPTIONS, chose
from tableside.kit import GM, Chance, Event, Move, applies, bot_gm, require, story


class Follow(story.Follow, tag="follow"):
    """Start a leg. The crew has lain low since the last, so all but the dead are mended."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        super().check_moment(view)
        require(not view.board.job, "End this heist first.")
        _require_a_say(view)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, plot = state.board, state.plot
        assert plot.adventure
        healed = [
            e.Changed(member.seat, health=wounds)
            for member in board.alive()
            if (wounds := member.grinder.health - member.health) > 0
        ]
        heist = plot.adventure.scenes[self.lead].heist(plot.facts)
        return [
            *([e.Rested()] if board.in_session else [e.SessionOpened()]),
            *healed,
            *super().decide(state, seat, chance),
            *briefing(board, heist, is_stock=True),
        ]


class Choose(Move, tag="choose"):
    """Options are numbered from 1."""

    option: Annotated[int, Meta(ge=1, le=MOST_OPTIONS)]

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.board.options_open, "There is no choice to make just now.")
        _require_a_say(view)

    def check(self, view: View) -> None:
        require(self.option <= len(view.board.options_open), "That is not one of the options.")

    @classmethod
    def candidates(cls, view: View) -> list["Choose"]:
        return [cls(number) for number, _ in enumerate(view.board.options_open, 1)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Chose(state.board.options_open[self.option - 1])]


def _require_a_say(view: View) -> None:
    if view.seat != GM:
        own(view.board, view.seat)
    require(view.board.alive(), "There is no crew yet.")
    require_peace(view.board)


def choosers(board: Board) -> list[int]:
    """Bots leave a choice to people, and to the Skipper if that is the only one."""
    crew = [member.seat for member in board.alive()]
    people = [seat for seat in crew if board.is_person(seat)]
    return people or (crew[:1] if bot_gm(board.players) else [GM] * bool(crew))


@applies(e.ChoiceOpened)
def _choice_opened(state: State, event: e.ChoiceOpened) -> State:
    return state.with_board(options_open=event.options)


@applies(e.Chose)
def _chose(state: State, event: e.Chose) -> State:
    return replace(state, facts=(*state.facts, chose(event.option))).with_board(options_open=())
