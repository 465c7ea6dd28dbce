"""The one change that a hero may make when a session ends."""

from msgspec.structs import replace

from tableside.core.files import sound
from tableside.core.refusal import require
from tableside.games.deeds import moves as m
from tableside.games.deeds.heroes import LEGENDARY, WIDEST_GAP, Hero
from tableside.games.deeds.state import Member


def changed_hero(member: Member, move: m.Advancement) -> Hero:
    require(
        member.may_change,
        "A hero who finished a scene gets one change, between that session and the next.",
    )
    hero = member.hero
    match move:
        case m.RaiseScore():
            trait = hero.trait(move.trait)
            require(trait.score < LEGENDARY, f"{trait.name} is already legendary.")
            require(
                trait in hero.raisable(),
                f"{trait.name} cannot be more than {WIDEST_GAP} above your lowest score.",
            )
            hero = hero.with_trait(replace(trait, score=trait.score + 1))
            hero = replace(hero, raises=hero.raises + 1)
        case m.ReplaceTrait():
            trait = replace(hero.trait(move.trait), name=move.name, detail=move.detail)
            hero = replace(hero.with_trait(trait), paragon=hero.paragon or move.paragon)
        case m.Retell():
            asked = [words for words in (move.name, move.description, move.detail) if words]
            require(len(asked) == 1, "Change exactly one story detail.")
            if move.detail:
                require(move.trait, "Say which trait the detail is for.")
            if move.detail and move.trait:
                hero = hero.with_trait(replace(hero.trait(move.trait), detail=move.detail))
            hero = replace(
                hero, name=move.name or hero.name, description=move.description or hero.description
            )
    hero = sound(hero)
    require(hero != member.hero, "That changes nothing.")
    return hero
