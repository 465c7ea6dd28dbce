"""Each player has one hero, and changes heroes only between scenes."""

from tableside.games.deeds.characters.heroes import Hero, random_hero
from tableside.games.deeds.events import HeroArrived
from tableside.games.deeds.state import Member, State, View
from tableside.kit import GM, Chance, Event, Move, Refusal, Seated, applies, require
from tableside.kit.files import sound
from tableside.kit.text import fold


class Casting(Move):
    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.seat != GM, "The GM has no hero.")
        require(not view.board.is_dealt_in(view.seat), "Your hero is in a scene. Finish it first.")


class RollHero(Casting, tag="roll_hero"):
    @classmethod
    def candidates(cls, view: View) -> list["RollHero"]:
        return [] if view.board.member(view.seat) else [cls()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        taken = {word for member in state.board.members for word in member.hero.name.split()}
        return [HeroArrived(seat, random_hero(chance, taken))]


class BringHero(Casting, tag="bring_hero"):
    hero: Hero

    def check(self, view: View) -> None:
        old = view.board.member(view.seat)
        if old and old.has_played and fold(old.hero.name) == fold(self.hero.name):
            raise Refusal(f"{old.hero.name} has played, so changes wait for the session's end.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [HeroArrived(seat, sound(self.hero))]


@applies(HeroArrived)
def _hero_arrived(state: State, event: HeroArrived) -> State:
    others = [member for member in state.board.members if member.seat != event.seat]
    members = sorted([*others, Member(event.seat, event.hero)], key=lambda member: member.seat)
    return state.with_board(members=tuple(members))


@applies(Seated)
def _seated(state: State, event: Seated) -> State:
    seats = {player.seat for player in event.players}
    members = tuple(member for member in state.board.members if member.seat in seats)
    return state.with_board(players=event.players, members=members)
