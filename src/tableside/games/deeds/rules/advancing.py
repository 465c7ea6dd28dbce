"""Between scenes, a hero spends a change on a score, a trait or a story detail."""

from msgspec.structs import replace

from tableside.games.deeds.characters.heroes import LEGENDARY, WIDEST_GAP, Hero, Paragon
from tableside.games.deeds.characters.traits import Category
from tableside.games.deeds.events import ChangeKept, HeroChanged
from tableside.games.deeds.rules.checks import own_member
from tableside.games.deeds.state import State, View
from tableside.kit import Chance, Event, Move, Refusal, applies, present, require
from tableside.kit.files import sound
from tableside.kit.text import Name, Phrase, Prose


class Advancement(Move):
    lasting = True

    @classmethod
    def check_moment(cls, view: View) -> None:
        require(
            own_member(view).changes,
            "A hero who finished a scene gets one change, when that session or adventure ends.",
        )
        require(not view.board.is_dealt_in(view.seat), "Your change waits until this scene ends.")

    def changed(self, hero: Hero) -> Hero:
        raise NotImplementedError

    def check(self, view: View) -> None:
        hero = view.board.hero(view.seat)
        require(sound(self.changed(hero)) != hero, "That changes nothing.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [HeroChanged(seat, self.changed(state.board.hero(seat)).settled())]


class RaiseScore(Advancement, tag="raise_score"):
    trait: Category

    def check(self, view: View) -> None:
        hero = view.board.hero(view.seat)
        trait = hero.trait(self.trait)
        if trait not in hero.raisable():
            require(trait.score < LEGENDARY, f"{trait.name} is already legendary.")
            raise Refusal(f"{trait.name} cannot be more than {WIDEST_GAP} above your lowest score.")

    @classmethod
    def offers(cls, view: View) -> list["RaiseScore"]:
        traits = view.board.hero(view.seat).raisable() if cls.is_open(view) else []
        return [cls(trait.category) for trait in traits]

    def changed(self, hero: Hero) -> Hero:
        trait = hero.trait(self.trait)
        hero = hero.with_trait(replace(trait, score=trait.score + 1))
        return replace(hero, raises=hero.raises + 1)


class ReplaceTrait(Advancement, tag="replace_trait"):
    trait: Category
    name: Name
    detail: Phrase = ""
    paragon: Paragon = ""

    def changed(self, hero: Hero) -> Hero:
        trait = replace(hero.trait(self.trait), name=self.name, detail=self.detail)
        return replace(hero.with_trait(trait), paragon=hero.paragon or self.paragon)


class Retell(Advancement, tag="retell"):
    """Change one story detail: the name, the description, or the detail of one trait."""

    name: Name = ""
    description: Prose = ""
    trait: Category | None = None
    detail: Phrase = ""

    def changed(self, hero: Hero) -> Hero:
        asked = [words for words in (self.name, self.description, self.detail) if words]
        require(len(asked) == 1, "Change exactly one story detail.")
        if self.detail:
            trait = hero.trait(present(self.trait, "Say which trait the detail is for."))
            return hero.with_trait(replace(trait, detail=self.detail))
        if self.name and self.name != hero.name:
            return replace(hero, name=self.name, drawn_as=hero.drawn_as or hero.name)
        return replace(hero, description=self.description or hero.description)


class KeepChange(Move, tag="keep_change"):
    """Leave an earned change for later."""

    @classmethod
    def check_moment(cls, view: View) -> None:
        Advancement.check_moment(view)
        require(not own_member(view).keeps_changes, "Your change is already kept for later.")

    @classmethod
    def candidates(cls, view: View) -> list["KeepChange"]:
        return []  # It does nothing for play, so it is never among a seat's offers.

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        return [ChangeKept(seat)]


@applies(ChangeKept)
def _change_kept(state: State, event: ChangeKept) -> State:
    return state.with_member(event.seat, keeps_changes=True)


@applies(HeroChanged)
def _hero_changed(state: State, event: HeroChanged) -> State:
    changes = max(0, state.board.at(event.seat).changes - 1)
    return state.with_member(event.seat, hero=event.hero, changes=changes)
