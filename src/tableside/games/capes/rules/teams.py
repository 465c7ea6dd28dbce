"""An adventure's two teams, which follow its facts: who is here, with what, and on whose side."""

from collections.abc import Iterator

from tableside.games.capes.conflicts import Colour
from tableside.games.capes.events import Allied, PartsSet
from tableside.games.capes.rules.owning import is_miscast, own_hero, own_number
from tableside.games.capes.state import Part, Scene, State
from tableside.games.capes.state import Role as Played
from tableside.games.capes.story.adventure import Adventure, Role
from tableside.games.capes.story.goals import Conflict
from tableside.games.capes.story.names import number_of
from tableside.games.capes.story.stars import star_of
from tableside.games.capes.story.wording import written
from tableside.kit import Event, Narrated, applies, replace
from tableside.kit.story import StarChosen, fill

_TAKES_OVER = "In this telling, {own} takes the place of {part}, whose story this was."


def listed(state: State) -> list[Role]:
    """The cast of the adventure's scene, in its written order."""
    adventure, at = state.plot.adventure, state.plot.scene
    if not adventure or at is None:
        return []
    return list(dict.fromkeys(map(adventure.role, adventure.scenes[at].cast)))


def regroup(state: State, scene: Scene) -> list[Event]:
    """Bring the parts up to date, and then put everyone on their team's side of each card."""
    adventure = state.plot.adventure
    at = state.plot.scene
    if not (adventure and at is not None and adventure.scenes[at].cast):
        return []
    if scene.phase in ("casting", "resolution"):
        roles = listed(state)
        numbers = {role.key: number_of(state, role) for role in adventure.cast}
        # A scene that was framed before parts had keys has them in the written order.
        numbers |= {
            r.key: p.character for r, p in zip(roles, scene.parts, strict=False) if not p.key
        }
        taken = _taken_over(state, scene, roles, numbers)
        parts = tuple(_parts(state, adventure, roles, numbers | {r.key: n for r, n in taken}))
        if parts and parts != scene.parts:
            told = (
                fill(_TAKES_OVER, {"own": state.cast[n].name, "part": r.name}) for r, n in taken
            )
            stars = [StarChosen.of(star_of(state.cast[n]), state.plot) for _, n in taken[:1]]
            return [PartsSet(parts), *map(Narrated, told), *stars]
        if kept := _lead_kept(state, scene):
            return [kept]
    return [
        Allied(card.id, side_of_team(state, goal, is_rival), character)
        for card in scene.conflicts
        if len(card.allies) < len(scene.roles)
        and isinstance(goal := written(state, card), Conflict)
        for character, is_rival in _teams(state, scene)
        if not card.side_of(character)
    ]


def _lead_kept(state: State, scene: Scene) -> StarChosen | None:
    """The written lead's ties go untold until nobody's own character can take their place."""
    plot = state.plot
    if not (plot.star and _are_first_picks_made(state, scene)):
        return None
    chosen = StarChosen.of(plot.star, plot)
    return chosen if chosen.introduces(plot) else None


def _are_first_picks_made(state: State, scene: Scene) -> bool:
    is_first = not (state.plot.scenes_played or scene.introduced)
    return is_first and all(map(scene.roles_of, state.people()))


def part_awaiting(state: State, seat: int | None) -> str:
    """Whose part a seat's own character would take over, if no other pick could change that."""
    adventure, scene = state.plot.adventure, state.scene
    if not (seat and adventure and scene and scene.phase == "casting" and not scene.roles_of(seat)):
        return ""
    if not (own := own_hero(state, seat)):
        return ""
    numbers = {role.key: number_of(state, role) for role in adventure.cast}
    picked = replace(scene, roles=(*scene.roles, Played(own, seat, ())))
    taken = _taken_over(state, picked, listed(state), numbers)
    return next((role.name for role, number in taken if number == own), "")


def _taken_over(
    state: State, scene: Scene, roles: list[Role], numbers: dict[str, int | None]
) -> list[tuple[Role, int]]:
    """At the first picks, people's own characters take any open parts that no person chose."""
    people = state.people()
    if not _are_first_picks_made(state, scene):
        return []
    playing = [role.character for role in scene.roles]
    extras = {own_number(state, seat) for seat in people if not own_hero(state, seat)}
    barred = {*extras, *numbers.values()}
    own = [r.character for r in scene.roles if r.seat in people and r.character not in barred]
    free = [role for role in roles if role.anyone and numbers[role.key] not in playing]
    own = [n for n in own if not is_miscast(state, n, (numbers[role.key] for role in free))]
    return list(zip(free, own, strict=False))


def _parts(
    state: State, adventure: Adventure, roles: list[Role], numbers: dict[str, int | None]
) -> Iterator[Part]:
    facts = state.plot.facts
    is_true = adventure.truth(facts)
    for role in dict.fromkeys((*roles, *(r for r in adventure.cast if r.is_gone(facts)))):
        if (number := numbers[role.key]) and number in state.cast:
            traits = (trait.name for trait in state.cast[number].traits())
            lacks = tuple(name for name in traits if not is_true(name))
            yield Part(number, role.is_against(facts), role.key, role.is_gone(facts), lacks)


def side_of_team(state: State, conflict: Conflict, is_rival: bool) -> Colour:
    assert state.plot.adventure
    attempter = state.plot.adventure.role(conflict.by)
    return "blue" if attempter.is_against(state.plot.facts) == is_rival else "red"


def _teams(state: State, scene: Scene) -> Iterator[tuple[int, bool]]:
    """Characters, and whether each is a rival. A stranger goes with its player's other character,
    or else a person's is on the players' team, and a bot's on the smaller one."""
    written = {part.character: part.rival for part in scene.parts}
    here = [role for role in scene.roles if not role.has_left]
    seats = {r.seat: written[r.character] for r in reversed(here) if r.character in written}
    seats |= {r.seat: False for r in here if r.seat not in seats and r.seat in state.people()}
    for role in here:
        seats.setdefault(role.seat, 2 * sum(seats.values()) < len(seats))
        yield role.character, written.get(role.character, seats[role.seat])


@applies(PartsSet)
def _parts_set(state: State, event: PartsSet) -> State:
    roles = tuple(role.following(event.parts) for role in state.this_scene.roles)
    casting = state.casting | {part.key: part.character for part in event.parts}
    return replace(state.with_scene(parts=event.parts, roles=roles), casting=casting)
