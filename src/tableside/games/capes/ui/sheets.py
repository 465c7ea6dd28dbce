"""The sheets that open over the page, and among them those about characters."""

from collections.abc import Callable

from tableside.games.capes.characters.character import Character
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.checks import cast_member
from tableside.games.capes.state import View
from tableside.games.capes.story.questions import introduction
from tableside.games.capes.ui.builder import builder, edit, rolled, ties
from tableside.games.capes.ui.conflict_sheets import claim, conflict, die, introduce, raising, stake
from tableside.kit import Panel, require


class Casting(Panel):
    template = "sheets/casting.html"

    is_further: bool
    surprise: Create | None
    recruits: list[tuple[Bring, Character, str]]


def casting(view: View) -> Casting:
    Bring.check_moment(view)
    is_further = bool(view.board.this_scene.roles_of(view.seat))
    recruits = [
        (move, view.board.cast[move.character], introduction(view.board, move.character))
        for move in Bring.offers(view)
    ]
    return Casting(is_further, Create(bring=True).if_legal(view), recruits)


class Naming(Panel):
    template = "sheets/exemplar.html"

    number: int
    character: Character
    others: list[str]


def exemplar(view: View, number: int) -> Naming:
    require(view.seat is not None, "Take a seat to play.")
    others = [other.name for each, other in view.board.cast.items() if each != number]
    return Naming(number, cast_member(view.board, number), others)


SHEETS: dict[str, Callable[..., Panel | None]] = {
    sheet.__name__: sheet
    for sheet in (
        die,
        conflict,
        claim,
        introduce,
        stake,
        raising,
        builder,
        edit,
        casting,
        exemplar,
        rolled,
        ties,
    )
}
