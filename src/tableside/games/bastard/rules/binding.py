"""Binding a foe's hit dice, and the Grunt's Stand. Neither takes an action."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from tableside.games.bastard import events as e
from tableside.games.bastard.members import Member
from tableside.games.bastard.rolls import Fight
from tableside.games.bastard.rules.checks import foe_up, own_fight
from tableside.games.bastard.state import State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, replace, require, without
from tableside.kit.text import count


class Bind(Move, tag="bind"):
    """Hold this many of a foe's hit dice; 0 lets go."""

    foe: int
    dice: Annotated[int, Meta(ge=0, le=22)] = 1

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_fight(view)

    def check(self, view: View) -> None:
        fight, member = view.board.this_fight, view.board.at(view.seat)
        held = foe_up(fight, self.foe).binders.count(member.seat)
        if self.dice > (most := _can_bind(fight, member, self.foe)):
            raise Refusal(f"You can hold {count(most, 'hit die', 'hit dice')} of that foe.")
        require(self.dice != held, "That changes nothing.")

    @classmethod
    def candidates(cls, view: View) -> Iterator["Bind"]:
        fight, member = view.board.this_fight, view.board.at(view.seat)
        for foe in fight.foes_up():
            held = fight.enemy(foe).binders.count(member.seat)
            if (most := _can_bind(fight, member, foe)) > held:
                yield cls(foe, most)
            if held:
                yield cls(foe, 0)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.Bound(seat, self.foe, self.dice)]


class MakeStand(Move, tag="make_stand"):
    standing: bool = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        own_fight(view)
        require(view.board.at(view.seat).grinder.dodge == "Grunt", "Only a Grunt can Stand.")

    def check(self, view: View) -> None:
        is_standing = view.seat in view.board.this_fight.standing
        require(self.standing != is_standing, "That changes nothing.")

    @classmethod
    def candidates(cls, view: View) -> list["MakeStand"]:
        return [cls(True), cls(False)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [e.StandSet(seat, self.standing)]


def _can_bind(fight: Fight, member: Member, number: int) -> int:
    """The most hit dice of this foe that a grinder could hold."""
    seat, enemy, grinder = member.seat, fight.enemy(number), member.grinder
    strength = 1 + (grinder.level + 1) * (grinder.dodge == "Grunt")
    held = sum([each.binders.count(seat) for each in fight.enemies if each.health > 0])
    free = min(strength - held, enemy.foe.hit_dice - len(enemy.binders))
    return max(0, enemy.binders.count(seat) + free)


def armour_class(fight: Fight, member: Member) -> int:
    return member.ac - member.grinder.level * (member.seat in fight.standing)


def released(state: State, seat: int) -> State:
    """A grinder who falls holds nothing."""
    fight = state.board.this_fight
    enemies = tuple(replace(enemy, binders=without(enemy.binders, seat)) for enemy in fight.enemies)
    return state.with_fight(enemies=enemies, standing=without(fight.standing, seat))


@applies(e.Bound)
def _bound(state: State, event: e.Bound) -> State:
    others = without(state.board.this_fight.enemy(event.foe).binders, event.seat)
    return state.with_enemy(event.foe, binders=others + (event.seat,) * event.dice)


@applies(e.StandSet)
def _stand_set(state: State, event: e.StandSet) -> State:
    others = without(state.board.this_fight.standing, event.seat)
    return state.with_fight(standing=others + (event.seat,) * event.standing)
