"""A seat's corner of the page: its moves, and what it has to spend."""

from collections.abc import Iterator

from tableside.games.capes.characters.character import Character
from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.rules.casting import Create
from tableside.games.capes.rules.exemplars import AddExemplarConflict
from tableside.games.capes.rules.voting import Vote, backers, majority
from tableside.games.capes.state import Purse, View
from tableside.games.capes.story.telling import motion
from tableside.games.capes.ui.asking import Picking, controls
from tableside.kit import Panel


class Choices(Panel):
    template = "move/choices.html"

    quarrels: list[tuple[AddExemplarConflict, str]]
    ending: Vote | None


class Means(Panel):
    template = "move/means.html"

    characters: list[tuple[Character, str]]
    """Each with their look."""
    purse: Purse
    votes: list[str]
    can_make: bool


def move_panels(view: View) -> dict[str, Panel | None]:
    if view.seat is None:
        return {}
    state, scene, asked = view.board, view.board.scene, controls(view)
    quarrels = [(m, state.cast[m.character].name) for m in AddExemplarConflict.offers(view)]
    is_still = scene and scene.stalled and not (scene.dice_moved or scene.parts)
    played = [state.cast[role.character] for role in scene.roles_of(view.seat)] if scene else []
    characters = [(each, look_of(each)) for each in played]
    is_picking = isinstance(asked, Picking) and not asked.is_further
    can_make = (
        (is_picking or not state.scenes) and view.seat not in state.own and Create.is_open(view)
    )
    return {
        "move": Choices(quarrels, Vote("end").if_legal(view) if is_still else None),
        "controls": asked,
        "held": Means(characters, state.purse(view.seat), list(_votes(view)), can_make),
    }


def _votes(view: View) -> Iterator[str]:
    """Those that this seat has answered, and that are still open."""
    state = view.board
    if not (scene := state.scene):
        return
    for ballot, seat in scene.votes + scene.objections:
        if seat == view.seat:
            how = "" if (ballot, seat) in scene.votes else "not "
            tally = f"{len(backers(state, scene, ballot))} of the {majority(state)} votes needed"
            yield f"You voted {how}to {motion(scene, ballot)}. It has {tally}."
