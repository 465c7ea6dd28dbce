"""Below 0 Health, a hit scars a grinder and may knock them out. Past −10 they are dying."""

from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import LONGEST_LIST
from tableside.games.bastard.members import Member
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.binding import released
from tableside.games.bastard.rules.checks import living, require_lull, require_skipper
from tableside.games.bastard.rules.gauges import spared
from tableside.games.bastard.state import Board, State, View
from tableside.kit import Chance, Event, Face, Move, applies, replace, require

DEATHS_DOOR = -10
SCAR_PLACES = ("scalp", "face", "throat", "chest", "back", "arm", "hand", "leg")


class Hurt(Move, tag="hurt"):
    seats: Annotated[tuple[int, ...], Meta(max_length=8)]
    sides: Annotated[int, Meta(ge=1, le=20)] = 6

    @classmethod
    def check_moment(cls, view: View) -> None:
        require_skipper(view)
        require_lull(view.board)

    def check(self, view: View) -> None:
        require(self.seats, "Say who is hurt.")
        for seat in self.seats:
            living(view.board, seat)

    @classmethod
    def candidates(cls, view: View) -> list["Hurt"]:
        board, setback = view.board, view.board.setback
        if not (setback and setback.harm):
            return []
        return [
            cls(tuple(s for s in setback.seats if board.at(s).condition != "dead"), setback.harm)
        ]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, events = state.board, []
        for each in dict.fromkeys(self.seats):
            thrown = dice.plain(chance, 1, self.sides, f"Harm to {board.handle(each)}")
            events += harm(board.at(each), thrown, chance)
        return events + ([e.SetbackSet(replace(board.setback, harm=0))] if board.setback else [])


def harm(member: Member, thrown: tuple[Face, ...], chance: Chance) -> list[Event]:
    seat, left = member.seat, member.health - dice.total(thrown)
    events: list[Event] = [
        e.Rolled(seat, "harm", thrown),
        e.Changed(seat, health=max(left, DEATHS_DOOR) - member.health),
    ]
    if left < 0:
        d8 = dice.plain(chance, 1, len(SCAR_PLACES), f"Where {member.name} is scarred")
        scars = (*member.grinder.scars, SCAR_PLACES[d8[0].shows - 1])[-LONGEST_LIST:]
        events.append(e.SheetChanged(seat, replace(member.grinder, scars=scars), "scar", d8))
    if left < DEATHS_DOOR:
        events += [e.ConditionSet(seat, "dying")] * (member.condition != "dying")
    elif left < 0 and member.condition == "awake":
        events.append(e.SaveDue(seat, "awake"))
    return events


def dying_at(board: Board, seat: int) -> Member:
    member = living(board, seat)
    require(member.condition == "dying", f"{member.name} is not dying.")
    return member


def death_saves(board: Board, helped: int | None = None) -> list[Event]:
    return [e.SaveDue(member.seat, "death") for member in board.dying() if member.seat != helped]


@applies(e.ConditionSet)
def _condition_set(state: State, event: e.ConditionSet) -> State:
    state = released(state, event.seat) if state.board.fight else state
    return spared(state, event.seat).with_member(event.seat, condition=event.condition)
