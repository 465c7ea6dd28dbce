"""The crew levels up together. Each grinder raises a save, and rolls for Health and Affinity."""

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.characters.making import Higher, with_vitals
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import own
from tableside.games.bastard.state import State, View
from tableside.games.bastard.underworld.wares import SaveName
from tableside.kit import Chance, Event, Move, replace, require

FIRST_LEVEL_XP = 1000
STATUSES = ("Scum", "Rabble", "Ruffian", "Cracksman", "Menace", "Public Enemy", "Legend")


def xp_for(level: int) -> int:
    return FIRST_LEVEL_XP << (level - 1)


class LevelUp(Move, tag="level_up"):
    lasting = True

    save: SaveName
    higher: Higher = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        behind = own(view.board, view.seat).grinder.level < view.board.level
        require(behind, "The crew levels up together, when it has the XP.")

    @classmethod
    def candidates(cls, view: View) -> list["LevelUp"]:
        saves = view.board.at(view.seat).grinder.saves
        return [cls(save) for save in sorted(SAVES, key=lambda save: getattr(saves, save))]

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        board, old = state.board, state.board.at(seat).grinder
        thrown = dice.plain(
            chance, 2, board.options.vitals_die, f"{old.name}'s Health and Affinity"
        )
        saves = replace(old.saves, **{self.save: getattr(old.saves, self.save) + 1})
        risen = replace(old, level=old.level + 1, saves=saves, status=board.status)
        risen = with_vitals(risen, self.higher, [die.shows for die in thrown])
        return [e.SheetChanged(seat, risen, "level", thrown)]
