"""Using a trait. A mundane one works once a scene, and a super one adds Debt."""

from msgspec.structs import replace

from tableside.games.capes.characters.character import Character, DriveName, Pile, Trait
from tableside.games.capes.events import DebtMoved, TraitUsed
from tableside.games.capes.state import Role, State
from tableside.kit import Event, Refusal, applies, require, without
from tableside.kit.text import fold, quoted, suggestion


def fresh_traits(state: State, role: Role, at_least: int = 1) -> list[Trait]:
    """The traits of this rank or more that a character can use now."""
    spent = spent_traits(state, role)
    return [trait for trait in role.traits if trait.rank >= at_least and trait.name not in spent]


def spent_traits(state: State, role: Role) -> tuple[str, ...]:
    if not role.used or state.options.powers == "published":
        return role.used + role.lacks
    return tuple([t.name for t in role.traits if not t.super and t.name in role.used]) + role.lacks


def check_trait(
    state: State, role: Role, name: str, drive: DriveName | None, needed: int, what: str
) -> None:
    character, trait = state.cast[role.character], trait_named(state, role, name)
    require(trait.name not in role.lacks, f"“{trait.name}” needs what the story has taken away.")
    if trait not in fresh_traits(state, role):
        raise Refusal(f"“{trait.name}” works once a {'page' if trait.super else 'scene'}.")
    if trait not in fresh_traits(state, role, needed):
        raise Refusal(f"“{trait.name}” has rank {trait.rank}, and {what} {needed}.")
    if trait.super and drive:
        has_drive = any(each.name == drive for each in character.drives)
        require(has_drive, f"{character.name} has no {drive} Drive.")


def trait_named(state: State, role: Role, name: str) -> Trait:
    for trait in role.traits:
        if trait.name == name:
            return trait
    for trait in role.traits:
        if fold(trait.name) == fold(name):
            return trait
    hint = suggestion(name, (trait.name for trait in role.traits))
    raise Refusal(f"{state.cast[role.character].name} has no trait {quoted(name)}; {hint}")


def use_trait(state: State, role: Role, trait: Trait, drive: DriveName | None) -> list[Event]:
    events: list[Event] = [TraitUsed(role.character, trait.name)]
    if trait.super:
        drive = drive or roomiest(state.cast[role.character]).drive
        events.append(DebtMoved(role.character, drive, 1, "power"))
    return events


def roomiest(character: Character) -> Pile:
    """Where new Debt rests unless the player says otherwise."""
    return max(character.piles(), key=lambda pile: (pile.strength - pile.debt, pile.strength))


@applies(TraitUsed)
def _trait_used(state: State, event: TraitUsed) -> State:
    used = without(state.this_scene.role(event.character).used, event.trait)
    return state.with_role(event.character, used=(*used, event.trait))


@applies(DebtMoved)
def debt_moved(state: State, event: DebtMoved) -> State:
    debtor = state.cast[event.character].owing(event.drive, event.debt)
    return replace(state, cast=state.cast | {event.character: debtor})
