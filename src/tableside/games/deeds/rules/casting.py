"""Each player has one hero, and changes heroes only between scenes."""

from tableside.games.deeds.characters.heroes import Hero, random_hero
from tableside.games.deeds.events import EditKept, HeroArrived
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import Member, State, View
from tableside.kit import GM, Chance, Event, Move, Refusal, Seated, applies, replace, require
from tableside.kit.files import sound
from tableside.kit.text import count, fold


class Casting(Move):
    lasting = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(view.seat != GM, "The GM has no hero.")
        require(not view.board.is_dealt_in(view.seat), "Your hero is in a scene. Finish it first.")


class RollHero(Casting, tag="roll_hero"):
    @classmethod
    def candidates(cls, view: View) -> list["RollHero"]:
        return [] if view.board.member(view.seat) else [cls()]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        heroes = [member.hero for member in state.board.members]
        taken = {word for hero in heroes for word in (*hero.name.split(), hero.description)}
        return [HeroArrived(seat, random_hero(chance, taken, state.packs), rolled=True)]


class BringHero(Casting, tag="bring_hero"):
    hero: Hero

    def check(self, view: View) -> None:
        old = view.board.member(view.seat)
        is_same = old and old.has_played and fold(old.hero.name) == fold(self.hero.name)
        # A copy that has grown at another table may take the place of this one.
        if old and is_same and _growth(self.hero) <= _growth(old.on_file):
            raise Refusal(f"{old.hero.name} has played, so changes wait for the session's end.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [HeroArrived(seat, sound(self.hero))]


def _growth(hero: Hero) -> tuple[int, int]:
    return hero.raises, hero.changes


class EditHero(Move, tag="edit_hero"):
    """A hero cannot change under cards already dealt, so a late edit waits for the scene's end."""

    lasting = True

    hero: Hero

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(not own_member(view).has_played, "A hero who has played changes by advancement.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        kind = EditKept if state.board.is_dealt_in(seat) else HeroArrived
        old = state.board.at(seat).on_file
        return [kind(seat, replace(sound(self.hero), portrait=old.portrait, changes=old.changes))]


def replacing_question(view: View) -> str:
    """What to ask before another hero takes this seat, unless only a roll would be lost."""
    member = view.board.member(view.seat)
    if not member or (member.rolled and not member.has_played):
        return ""
    lost = "Their sheet"
    if raises := member.hero.raises:
        lost += f", with {count(raises, 'raise')},"
    if changes := member.changes + member.earned_change:
        lost += f" and {count(changes, 'untaken change')}"
    return f"Replace {member.hero.name}? {lost} will go. You can save the sheet under Files first."


@applies(EditKept)
def _edit_kept(state: State, event: EditKept) -> State:
    return state.with_member(event.seat, edit=event.hero)


@applies(HeroArrived)
def _hero_arrived(state: State, event: HeroArrived) -> State:
    others = [member for member in state.board.members if member.seat != event.seat]
    late = event.rolled and state.plot.scene is not None and not state.board.live
    arrival = Member(
        event.seat, event.hero, changes=event.hero.changes, rolled=event.rolled, late=late
    )
    members = sorted([*others, arrival], key=lambda member: member.seat)
    return state.with_board(members=tuple(members))


@applies(Seated)
def _seated(state: State, event: Seated) -> State:
    seats = {player.seat for player in event.players}
    members = tuple(member for member in state.board.members if member.seat in seats)
    return state.with_board(players=event.players, members=members)
