"""After an adventure, a character's Drives can be ranked anew. Their Debt stays where it is."""

from typing import Self

from tableside.games.capes.characters.character import DriveName
from tableside.games.capes.events import CastSet, Reflected
from tableside.games.capes.rules.owning import own_number, was_in_adventure
from tableside.games.capes.state import State, View
from tableside.kit import Chance, Event, Move, applies, present, replace, require


class Reflect(Move, tag="reflect"):
    """This Drive changes ranks with the highest. With none, nothing changes."""

    lasting = True

    drive: DriveName | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        state = view.board
        is_due = state.reflected.get(view.seat or 0, 0) < len(state.plot.campaign.chapters)
        require(is_due and not state.scene, "That comes once, after an adventure ends.")
        number = present(own_number(state, view.seat), "You have no character.")
        who = state.cast[number]
        require(was_in_adventure(state, number), f"{who.name} was not in that adventure.")
        require(who.drives[1:], f"{who.name} has no Drives to rank.")

    def check(self, view: View) -> None:
        require(self in self.candidates(view), "That Drive cannot rise.")

    @classmethod
    def candidates(cls, view: View) -> list[Self]:
        drives = view.board.cast[own_number(view.board, view.seat) or 0].drives
        top = max(drive.rank for drive in drives)
        pressing = sorted(drives, key=lambda drive: (-drive.debt, -drive.rank))
        return [cls(), *(cls(drive.name) for drive in pressing if drive.rank < top)]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        if not self.drive:
            return [Reflected(seat)]
        who = state.cast[number := own_number(state, seat) or 0]
        top = max(who.drives, key=lambda drive: drive.rank)
        rank = next(drive.rank for drive in who.drives if drive.name == self.drive)
        changed = who.with_drive(top.name, rank=rank).with_drive(self.drive, rank=top.rank)
        return [Reflected(seat), CastSet(number, changed)]


@applies(Reflected)
def _reflected(state: State, event: Reflected) -> State:
    done = {event.seat: len(state.plot.campaign.chapters)}
    return replace(state, reflected=state.reflected | done)
