"""The cast and the Comics Code."""

from tableside.games.capes.characters.character import Character
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.rules.casting import Create, Retire
from tableside.games.capes.rules.editing import why_no_edit
from tableside.games.capes.rules.restyling import Restyle
from tableside.games.capes.rules.traits import spent_traits
from tableside.games.capes.state import State, View
from tableside.kit import Panel, name_of, once_a_board
from tableside.kit.text import fold


class Cast(Panel):
    template = "cast/cast.html"

    characters: list[int]
    add_one: Create | None


class Member(Panel):
    template = "cast/member.html"

    number: int
    character: Character
    look: str
    player: str
    spent: tuple[str, ...]
    exemplifies: list[str]
    can_name: bool
    can_edit: bool
    restyle: Restyle | None
    retire: Retire | None


class ComicsCode(Panel):
    template = "cast/comics_code.html"

    lines: tuple[str, ...]
    can_amend: bool


@once_a_board
def _exemplified(state: State) -> dict[str, list[str]]:
    """The Drives that each folded name is the Exemplar of."""
    ties: dict[str, list[str]] = {}
    for member in state.cast.values():
        for drive in member.drives:
            ties.setdefault(fold(drive.exemplar), []).append(f"{member.name}'s {drive.name}")
    return ties


def cast_panels(view: View) -> dict[str, Panel | None]:
    state, scene = view.board, view.board.scene
    is_seated = view.seat is not None
    found: dict[str, Panel | None] = {
        "sheets": Cast(list(state.cast), Create().if_legal(view)),
        "code": ComicsCode(state.code, is_seated),
    }
    roles = {role.character: role for role in scene.roles} if scene else {}
    retirements = {move.character: move for move in Retire.offers(view)}
    for number, member in state.cast.items():
        role = roles.get(number)
        is_anothers = role and role.seat != view.seat  # A refusal is slow, and these are most.
        found[f"cast-{number}"] = Member(
            number,
            member,
            look_of(member),
            player=name_of(state.players, role.seat) if role else "",
            spent=spent_traits(state, role) if role else (),
            exemplifies=_exemplified(state).get(fold(member.name), []),
            can_name=is_seated and bool(member.drives) and len(state.cast) > 1,
            can_edit=not why_no_edit(view, number),
            restyle=None if is_anothers else Restyle(number).if_legal(view),
            retire=retirements.get(number),
        )
    return found
