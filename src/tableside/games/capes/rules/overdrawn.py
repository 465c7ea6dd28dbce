"""Each page, every Drive with too much Debt rolls its character's best die, which can only fall."""

from tableside.games.capes.characters.character import DriveName
from tableside.games.capes.conflicts import Spot
from tableside.games.capes.events import OverdrawnMet
from tableside.games.capes.rules.checks import live
from tableside.games.capes.rules.rolling import set_die
from tableside.games.capes.state import Scene, State, View
from tableside.kit import Chance, Event, Move, applies, require


class RollOverdrawn(Move, tag="roll_overdrawn"):
    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = live(view.board)
        is_due = scene.overdrawn and scene.role(scene.overdrawn[0][0]).seat == view.seat
        require(is_due, "No overdrawn roll is due from you.")
        require(overdrawn_die(scene), "There is no die to roll.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        scene, spot = state.this_scene, overdrawn_die(state.this_scene)
        assert spot
        who = state.cast[scene.overdrawn[0][0]].name
        face = chance.die(why=f"{who} is overdrawn, and re-rolls {scene.die_at(spot)}")
        if face < scene.face(spot):
            return [OverdrawnMet(spot, face), set_die(scene, spot, face)]
        return [OverdrawnMet(spot, face, held=True)]


def overdrawn_drives(state: State, scene: Scene) -> tuple[tuple[int, DriveName | None], ...]:
    return tuple(
        (role.character, pile.drive)
        for seat in state.clockwise(scene.starter)
        for role in scene.roles_of(seat)
        for pile in state.cast[role.character].piles()
        if pile.is_overdrawn
    )


def overdrawn_die(scene: Scene) -> Spot | None:
    """The highest die on the next overdrawn character's sides, oldest first. A 1 cannot fall."""
    spots = [
        Spot(conflict.id, colour, at)
        for conflict in scene.conflicts
        if (colour := conflict.side_of(scene.overdrawn[0][0]))
        for at, face in enumerate(conflict.side(colour).dice)
        if face > 1
    ]
    return max(spots, key=scene.face, default=None)


@applies(OverdrawnMet)
def _overdrawn_met(state: State, event: OverdrawnMet) -> State:
    return state.with_scene(overdrawn=state.this_scene.overdrawn[1:])
