"""Gear and machines with uses work at once, with no roll. In a fight, that is the grinder's action."""

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Request, Working
from tableside.games.bastard.rules.asking import Ask
from tableside.games.bastard.rules.checks import able, named, own_fight, require_lull
from tableside.games.bastard.rules.specials import task_for
from tableside.games.bastard.rules.working import aimed, does_something
from tableside.games.bastard.state import Board, State, View
from tableside.games.bastard.underworld.effects import sides
from tableside.games.bastard.underworld.wares import Effects, Gear, Machine
from tableside.kit import Chance, Event, Move, applies, present, replace, require
from tableside.kit.text import Name, quoted


class Use(Move, tag="use"):
    """`foe` is a foe's number, and `friend` a seat. Either can be left out."""

    lasting = True

    name: Name
    foe: int = 0
    friend: int = 0

    @classmethod
    def check_moment(cls, view: View) -> None:
        able(view.board, view.seat)
        if view.board.fight:
            require(view.seat not in own_fight(view).acted, "You have acted in this round.")
            require_lull(view.board)
        effort = view.board.effort(view.seat)
        require(not effort or effort.dice is None, "Your dice are thrown. Use it afterwards.")

    def check(self, view: View) -> None:
        working = self.working(view.board, view.board.at(view.seat))
        require(does_something(view.board, working), f"{working.name} would do nothing just now.")

    @classmethod
    def candidates(cls, view: View) -> list["Use"]:
        things = {each.name: each for each in reversed(view.board.at(view.seat).grinder.usable)}
        return [
            cls(name, *aim)
            for name, thing in things.items()
            for aim in _aims(view.board, thing.effects)
        ]

    def working(self, board: Board, member: Member) -> Working:
        thing = _thing(member, self.name)
        return aimed(board, member.seat, thing.name, thing.effects, self.foe, self.friend)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, member = state.board, state.board.at(seat)
        thing, acted = _thing(member, self.name), [e.Acted(seat)] if board.fight else []
        used = e.Used(seat, thing.name, thing.uses - 1)
        return [*acted, used, e.Invoked(self.working(board, member))]


def _thing(member: Member, name: str) -> Gear | Machine:
    found = named(member.grinder.usable, name)
    return present(found, f"{member.name} has no {quoted(name)} with uses left.")


def _aims(board: Board, effects: Effects) -> list[tuple[int, int]]:
    if board.fight and sides(effects, "damage"):
        return [(foe, 0) for foe in board.fight.foes_up()]
    return [(0, member.seat) for member in board.alive()]


def working_of(board: Board, member: Member, move: Use | Ask) -> Working | None:
    """What a legal move would bring about, if it succeeded."""
    if isinstance(move, Use):
        return move.working(board, member)
    return task_for(board, member, move.request)[0].working


def invocations(view: View) -> list[Use | Ask]:
    """Each use, spell and prayer of this grinder's that would do something now."""
    board, member = view.board, view.board.at(view.seat)
    grinder = member.grinder
    found: list[Use | Ask] = [*Use.offers(view)] if grinder.usable else []
    requests = [(Request("spell", x.name), x.effects) for x in grinder.spells if x.effects]
    requests += [(Request("pray", x.name), x.effects) for x in grinder.wonders if x.effects]
    if member.seat in dict(board.requests):
        return found
    for request, effects in requests:
        if Ask(request).why_not(view):
            continue
        for foe, friend in _aims(board, effects):
            if does_something(board, aimed(board, member.seat, request.what, effects, foe, friend)):
                found.append(Ask(replace(request, foe=foe, friend=friend)))
    return found


@applies(e.Used)
def _used(state: State, event: e.Used) -> State:
    grinder = state.board.at(event.seat).grinder
    things: list[Gear | Machine] = [*grinder.items, *grinder.machines]
    at = next(at for at, each in enumerate(things) if each.uses and each.name == event.name)
    things[at : at + 1] = [replace(things[at], uses=event.left)] if event.left else []
    items = tuple([each for each in things if isinstance(each, Gear)])
    machines = tuple([each for each in things if isinstance(each, Machine)])
    return state.with_member(event.seat, grinder=replace(grinder, items=items, machines=machines))
