"""The tug of war on the picture's edge, and who stands in the picture."""

from tableside.games.capes.characters.portraits import look_of
from tableside.games.capes.conflicts import Colour, Conflict, Side
from tableside.games.capes.state import Role, Scene, State, View
from tableside.games.capes.story import wording
from tableside.games.capes.story.choices import in_hand
from tableside.kit import Panel, Record, Staging
from tableside.kit.portraits import Figure
from tableside.kit.story import fill

MOST_FACES = 2


class Team(Record):
    colour: Colour
    dice: tuple[int, ...]
    hot: int | None
    """The die that is being rolled or reacted to."""
    looks: list[str]
    is_ahead: bool
    is_claimed: bool
    note: str


class Tug(Panel):
    template = "stakes.html"

    text: str
    teams: list[Team]
    also: str


def stakes(view: View) -> Tug | None:
    if not (card := in_hand(view)):
        return None
    others = [other for other in view.board.this_scene.conflicts if other is not card]
    also = ""
    if others:
        also = f"{len(others)} more in play" if others[1:] else f"Also in play: {others[0].text}"
    return Tug(card.text, [_team(view, card, side) for side in card.sides], also)


def _team(view: View, card: Conflict, side: Side) -> Team:
    state, scene = view.board, view.board.this_scene
    busy, name = scene.throw or scene.reactions, side.colour.title()
    is_here = busy and (busy.spot.conflict, busy.spot.side) == (card.id, side.colour)
    notes = [f"has {side.staked} Debt staked"] * bool(side.staked)
    notes += ["can only gloat"] * side.under_code
    return Team(
        side.colour,
        side.dice,
        busy.spot.die if busy and is_here else None,
        [look_of(state.cast[role.character]) for role in _faces(view, card, side)],
        side is card.control,
        bool(side.claimant),
        f"{name} {' and '.join(notes)}" if notes else "",
    )


def _faces(view: View, card: Conflict, side: Side) -> list[Role]:
    """The claimant comes last, under the flag, even if they have yet to roll for the side."""
    scene = view.board.this_scene
    allies = [scene.role(who) for who, colour in card.allies if colour == side.colour]
    allies.sort(key=lambda role: (role.has_left, role.seat != view.seat))
    claimant = [role for role in (*allies, *scene.roles) if role.seat == side.claimant][:1]
    others = [role for role in allies if role not in claimant]
    return others[: MOST_FACES - len(claimant)] + claimant


def staging(view: View) -> Staging:
    state, card = view.board, in_hand(view)
    if not (scene := state.scene):
        return Staging()
    if not card:
        return Staging(scene=scene.setting)
    written = fill(wording.wording_for(view, card).question, wording.slots(state, card, None))
    foe = _foe(state, scene, card)

    return Staging(scene=scene.setting, figure=foe, opposes=bool(foe), question=written)


def _foe(state: State, scene: Scene, card: Conflict) -> Figure | None:
    """The rival whom the card names, or else any who is here."""
    rivals = [
        state.cast.get(part.character) for part in scene.parts if part.rival and not part.gone
    ]
    found = max(filter(None, rivals), key=lambda who: who.name in card.text, default=None)
    return Figure(found.name, look_of(found)) if found else None
