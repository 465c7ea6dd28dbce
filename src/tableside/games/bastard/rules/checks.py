"""What several rules ask of the moment."""

from collections.abc import Iterable
from typing import Annotated, Protocol, Self, TypeVar

from msgspec import Meta

from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Effort, Enemy, Fight, Save, Task
from tableside.games.bastard.state import Board, View
from tableside.kit import GM, Move, Refusal, present, require
from tableside.kit.text import count, fold

Price = Annotated[int, Meta(ge=0, le=999)] | None


class _Named(Protocol):
    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=_Named)


def named(things: Iterable[T], name: str) -> T | None:
    return next((each for each in things if fold(each.name) == fold(name)), None)


def require_skipper(view: View) -> None:
    require(view.seat == GM, "Only the Skipper does that.")


def own(board: Board, seat: int | None) -> Member:
    require(seat != GM, "The Skipper has no grinder.")
    member = present(board.member(seat), "Make a grinder first.")
    if member.condition == "dead":
        raise Refusal(f"{member.name} is dead. Make a new grinder.")
    return member


def able(board: Board, seat: int | None) -> Member:
    member = own(board, seat)
    if not member.able:
        require(member.condition == "awake", f"{member.name} is unconscious.")
        require(board.in_session, "No session is open.")
        raise Refusal("Make the opening roll first.")
    return member


def living(board: Board, seat: int) -> Member:
    member = present(board.member(seat), "That seat has no grinder.")
    if member.condition == "dead":
        raise Refusal(f"{member.name} is dead.")
    return member


def require_lull(board: Board) -> None:
    require(not board.roll, "Settle the roll in play first.")
    require(not (board.fight and board.fight.blow), "Damage must be rolled first.")


def require_peace(board: Board) -> None:
    require_lull(board)
    require(not board.fight, "Finish the fight first.")


def require_time_off(view: View) -> None:
    if view.seat != GM:
        own(view.board, view.seat)
    require(view.board.alive(), "There is no crew yet.")
    require(not view.board.job, "That has to wait until this heist is over.")
    require_peace(view.board)


def require_parts(view: View, name: str, listed: int, named: Price) -> None:
    """The Skipper can name a price in place of the listed one."""
    require(named is None or view.seat == GM, "Only the Skipper can change a price.")
    price, parts = listed if named is None else named, view.board.parts
    require(price <= parts, f"{name} costs {count(price, 'part')}, and the stash has {parts}.")


def the_fight(board: Board) -> Fight:
    return present(board.fight, "There is no fight.")


def own_fight(view: View) -> Fight:
    fight = the_fight(view.board)
    able(view.board, view.seat)
    require(fight.involves(view.seat), "You are not in this fight.")
    return fight


def foe_up(fight: Fight, number: int) -> Enemy:
    is_up = 1 <= number <= len(fight.enemies) and fight.enemy(number).health > 0
    require(is_up, "That foe is not in the fight.")
    return fight.enemy(number)


def the_roll(board: Board) -> Task | Save:
    return present(board.roll, "No roll is in play.")


def own_effort(view: View) -> Effort:
    the_roll(view.board)
    return present(view.board.effort(view.seat), "You are not part of this roll.")


def require_same_roll(board: Board, seen: int | None) -> None:
    """A move may name the roll that its sender saw, so that it never lands on a later one."""
    require(seen in (None, board.this_roll.number), "That roll is over, and another has begun.")


class AboutRoll(Move):
    roll: int | None = None

    def check(self, view: View) -> None:
        require_same_roll(view.board, self.roll)

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        return [cls(view.board.this_roll.number)]
