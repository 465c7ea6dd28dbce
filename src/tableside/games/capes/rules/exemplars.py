"""An Exemplar embodies a Drive. Their standing conflict can be added free, once a scene."""

from collections.abc import Iterator
from typing import Self

from tableside.games.capes.characters.character import DriveName
from tableside.games.capes.events import CastSet, Introduced
from tableside.games.capes.rules.casting import named
from tableside.games.capes.rules.checks import Listed, cast_member, interruption, live
from tableside.games.capes.rules.introducing import require_room
from tableside.games.capes.rules.leads import marks
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Move, require
from tableside.kit.text import Name, Phrase, fold, quoted


class NameExemplar(Move, tag="name_exemplar"):
    lasting = True

    character: int
    drive: DriveName
    exemplar: Name
    conflict: Phrase

    def check(self, view: View) -> None:
        character = cast_member(view.board, self.character)
        has_drive = any(drive.name == self.drive for drive in character.drives)
        require(has_drive, f"{character.name} has no {self.drive} Drive.")
        other = named(view.board, self.exemplar)
        require(other, f"{quoted(self.exemplar)} is not in the cast.")
        require(other != self.character, "An Exemplar is somebody else.")
        require(self.conflict, "Say what always stands between them.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        other = state.cast[named(state, self.exemplar) or 0].name
        owner = state.cast[self.character]
        changed = owner.with_drive(self.drive, exemplar=other, conflict=self.conflict)
        return [CastSet(self.character, changed)]


class AddExemplarConflict(Listed, tag="add_exemplar_conflict"):
    character: int
    drive: DriveName

    @classmethod
    def check_moment(cls, view: View) -> None:
        scene = live(view.board)
        is_busy = interruption(view.board, scene) or (scene.turn and scene.turn.acted)
        is_between = scene.phase == "actions" and not is_busy
        require(is_between, "An Exemplar's conflict comes between two actions.")
        require_room(scene)

    def check(self, view: View) -> None:
        require(
            self in self.candidates(view),
            "That needs both characters in the scene, one of them yours, and works once a scene.",
        )

    @classmethod
    def candidates(cls, view: View) -> Iterator[Self]:
        state, scene = view.board, view.board.this_scene
        here = [role for role in scene.roles if not role.has_left]
        onstage = {fold(state.cast[role.character].name): role for role in here}
        for role in here:
            for drive in state.cast[role.character].drives:
                if (
                    drive.conflict
                    and (other := onstage.get(fold(drive.exemplar), role)) is not role
                    and view.seat in (role.seat, other.seat)
                    and (role.character, drive.name) not in scene.exemplars_used
                ):
                    yield cls(role.character, drive.name)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        text = next(d.conflict for d in state.cast[self.character].drives if d.name == self.drive)
        number, exemplar = state.conflicts_made + 1, (self.character, self.drive)
        for role in state.plot.adventure.cast if state.plot.adventure else ():
            if role.grudge and role.grudge.text == text:
                script = role.grudge.script()
                return [
                    Introduced(number, "goal", text, seat, exemplar, script),
                    *marks(number, script),
                ]
        return [Introduced(number, "goal", text, seat, exemplar)]
