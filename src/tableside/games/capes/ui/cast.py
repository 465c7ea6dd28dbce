"""The cast and the Comics Code."""

from tableside.games.capes.characters.character import Character, DriveName, Trait
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.rules.casting import Create, Retire
from tableside.games.capes.rules.editing import why_no_edit
from tableside.games.capes.rules.restyling import Restyle
from tableside.games.capes.rules.traits import spent_traits
from tableside.games.capes.state import State, View
from tableside.kit import Panel, name_of, once_a_board
from tableside.kit.story import Ties
from tableside.kit.text import fold


class Cast(Panel):
    template = "cast/cast.html"

    characters: list[int]
    add_one: Create | None


class Offstage(Panel):
    template = "cast/offstage.html"

    number: int
    character: Character
    can_name: bool
    can_edit: bool
    retire: Retire | None
    exemplifies: list[str]
    look: str
    restyle: Restyle | None


class Onstage(Panel):
    """What holds still in a scene. Traits and Debt have panels of their own."""

    template = "cast/onstage.html"

    number: int
    name: str
    description: str
    ties: Ties
    player: str
    exemplars: list[tuple[DriveName, str, str]]
    can_name: bool
    can_edit: bool
    look: str
    restyle: Restyle | None


class Traits(Panel):
    template = "cast/traits.html"

    traits: tuple[Trait, ...]
    spent: tuple[str, ...]


class Debts(Panel):
    template = "cast/debts.html"

    character: Character


class ComicsCode(Panel):
    template = "cast/comics_code.html"

    lines: tuple[str, ...]
    can_amend: bool


@once_a_board
def _looks(state: State) -> dict[int, str]:
    return {number: look_of(member) for number, member in state.cast.items()}


@once_a_board
def _ties(state: State) -> dict[str, list[str]]:
    """The Drives that each folded name is the Exemplar of."""
    ties: dict[str, list[str]] = {}
    for member in state.cast.values():
        for drive in member.drives:
            ties.setdefault(fold(drive.exemplar), []).append(f"{member.name}'s {drive.name}")
    return ties


@once_a_board
def _alike_for_all(state: State) -> dict[str, Panel | None]:
    scene, found = state.scene, dict[str, Panel | None]()
    for role in scene.roles if scene else ():
        found[f"traits-{role.character}"] = Traits(role.traits, spent_traits(state, role))
        found[f"debts-{role.character}"] = Debts(state.cast[role.character])
    return found


def cast_panels(view: View) -> dict[str, Panel | None]:
    state, scene = view.board, view.board.scene
    is_seated = view.seat is not None
    found: dict[str, Panel | None] = {
        "sheets": Cast(list(state.cast), Create().if_legal(view)),
        "code": ComicsCode(state.code, is_seated),
    }
    looks = _looks(state)
    roles = {role.character: role for role in scene.roles} if scene else {}
    retirements = {move.character: move for move in Retire.offers(view)}
    for number, member in state.cast.items():
        can_name = is_seated and bool(member.drives) and len(state.cast) > 1
        can_edit = not why_no_edit(view, number)
        role = roles.get(number)
        is_anothers = role and role.seat != view.seat  # A refusal is slow, and these are most.
        likeness = (looks[number], None if is_anothers else Restyle(number).if_legal(view))
        if not role:
            ties = _ties(state).get(fold(member.name), [])
            retire = retirements.get(number)
            found[f"cast-{number}"] = Offstage(
                number, member, can_name, can_edit, retire, ties, *likeness
            )
            continue
        exemplars = [(d.name, d.exemplar, d.conflict) for d in member.drives if d.exemplar]
        player = name_of(state.players, role.seat)
        found[f"cast-{number}"] = Onstage(
            number,
            member.name,
            member.description,
            member.ties,
            player,
            exemplars,
            can_name,
            can_edit,
            *likeness,
        )
    return found | _alike_for_all(state)
