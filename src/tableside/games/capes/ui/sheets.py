"""The sheets that open over the page, and among them those about characters."""

from collections.abc import Callable

from tableside.games.capes.characters.character import HEROIC, VILLAINOUS, Character
from tableside.games.capes.characters.packs import KitPack
from tableside.games.capes.characters.sets import DRIVE_RANKS
from tableside.games.capes.rules.casting import Bring, Create
from tableside.games.capes.rules.checks import cast_member, refuse
from tableside.games.capes.rules.editing import edit_bar
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.inspirations import RaiseInspiration
from tableside.games.capes.state import View
from tableside.games.capes.ui.asking import can_cast
from tableside.games.capes.ui.conflict_sheets import claim, conflict, die, introduce, raising, stake
from tableside.kit import Panel, require


class Builder(Panel):
    template = "sheets/builder.html"
    heroic, villainous = HEROIC, VILLAINOUS

    drive_ranks: tuple[int, ...]
    can_bring: bool = False
    is_further: bool = False
    number: int | None = None
    old: Character = Character("")
    """The character that is being edited, if `number` names one."""
    lists: KitPack = KitPack.own()


def builder(view: View) -> Builder:
    refuse(Create().why_not(view))
    state = view.board
    is_further = bool(state.scene and state.scene.roles_of(view.seat))
    ranks, lists = DRIVE_RANKS[state.options.drives], KitPack.combined(state.packs)
    return Builder(ranks, Bring.is_open(view), is_further, lists=lists)


def edit(view: View, number: int) -> Builder:
    old = cast_member(view.board, number)
    refuse(edit_bar(view, number))
    return Builder(DRIVE_RANKS[view.board.options.drives], number=number, old=old)


class Casting(Panel):
    template = "sheets/casting.html"

    is_further: bool
    surprise: Create | None
    recruits: list[tuple[Bring, Character]]


def casting(view: View) -> Casting:
    Bring.check_moment(view)
    is_further = bool(view.board.this_scene.roles_of(view.seat))
    recruits = [(move, view.board.cast[move.character]) for move in Bring.offers(view)]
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


class Extras(Panel):
    """The rarer moves, which would crowd the story off a phone."""

    template = "sheets/extras.html"

    exemplars: list[tuple[AddExemplarConflict, str]]
    can_raise: bool
    can_cast: bool


def extras(view: View) -> Extras:
    cast = view.board.cast
    exemplars = [(move, cast[move.character].name) for move in AddExemplarConflict.offers(view)]
    return Extras(exemplars, RaiseInspiration.is_offered(view), can_cast(view))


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
        extras,
    )
}
