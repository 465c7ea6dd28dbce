"""Players keep their own gear and spells. A body modification adds dice, and Taint."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from tableside.games.bastard import events as e
from tableside.games.bastard.characters.grinders import MOST_WARES, Grinder
from tableside.games.bastard.rules import dice
from tableside.games.bastard.rules.checks import own
from tableside.games.bastard.rules.subjects import subject_named
from tableside.games.bastard.state import State, View
from tableside.games.bastard.underworld.wares import Amount, Modification, Spell, Weapon
from tableside.kit import Chance, Event, Face, Move, applies, require
from tableside.kit.files import read, sound
from tableside.kit.story import Ties
from tableside.kit.text import Name, Phrase, Prose, count


class EditSheet(Move, tag="edit_sheet"):
    """Whatever is left out stays as it is. `gear` has a thing on each line."""

    lasting = True

    description: Prose | None = None
    god: Name | None = None
    coins: Amount | None = None
    armour: Annotated[int, Meta(ge=0, le=9)] | None = None
    weapon: Weapon | None = None
    gear: Prose | None = None
    spells: Annotated[tuple[Spell, ...], Meta(max_length=20)] | None = None
    ties: Ties | None = None

    @classmethod
    def check_moment(cls, view: View) -> None:
        own(view.board, view.seat)

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        changes = {name: value for name, value in asdict(self).items() if value is not None}
        if self.gear is not None:
            changes["gear"] = read(tuple[Phrase, ...], self.gear.splitlines())
        old = state.board.at(seat).grinder
        return [
            e.SheetChanged(seat, sound(_with_effects_kept(old, replace(old, **changes))), "edit")
        ]


def _with_effects_kept(old: Grinder, new: Grinder) -> Grinder:
    """The form sends no effects. What keeps its name keeps them, and a god left takes the wonders."""
    known, weapon = {spell.name: spell for spell in old.spells}, new.weapon
    spells = [
        replace(known[x.name], level=x.level) if x.name in known and not x.effects else x
        for x in new.spells
    ]
    if weapon.name == old.weapon.name and not weapon.effects:
        weapon = replace(old.weapon, die=weapon.die, two_handed=weapon.two_handed)
    wonders = old.wonders if new.god == old.god else ()
    return replace(new, weapon=weapon, spells=tuple(spells), wonders=wonders)


class Fit(Move, tag="fit"):
    lasting = True

    name: Name
    subject: Name
    slots: Annotated[int, Meta(ge=1, le=21)] = 1
    dice: Annotated[int, Meta(ge=0, le=3)] = 1

    @classmethod
    def check_moment(cls, view: View) -> None:
        board, grinder = view.board, own(view.board, view.seat).grinder
        require(
            not (board.roll or board.fight), "Nothing is fitted in the middle of a roll or a fight."
        )
        require(grinder.free_slots, f"{grinder.name} has 0 free slots.")

    def check(self, view: View) -> None:
        grinder = view.board.at(view.seat).grinder
        subject_named(view.board, self.subject)
        require(self.name, "Say what the modification is.")
        free = grinder.free_slots
        require(self.slots <= free, f"{grinder.name} has {count(free, 'free slot')}.")

    def decide(self, state: State, seat: int, chance: Chance) -> list[Event]:
        grinder, subject = state.board.at(seat).grinder, subject_named(state.board, self.subject)
        new = Modification(self.name, subject, self.slots, self.dice)
        grinder, thrown = fitted(grinder, new, chance)
        return [e.SheetChanged(seat, grinder, "fitting", thrown)]


def fitted(
    grinder: Grinder, new: Modification, chance: Chance, spared: int = 0
) -> tuple[Grinder, e.Thrown]:
    """The sheet after a fitting, and its dice. `spared` comes off the Taint."""
    sides = 3 if "Strong Soul" in grinder.traits else 4
    gained, shows = f"{grinder.name}'s Taint from {new.name}", "Whether the Taint shows"
    chance.together((new.slots, sides, gained), (1, 100, shows))
    taint = dice.plain(chance, new.slots, sides, gained)
    new = replace(new, taint=max(0, dice.total(taint) - spared))
    grinder = replace(grinder, modifications=(*grinder.modifications, new))
    d100 = Face(chance.die(100, shows), 100)
    if d100.shows <= grinder.taint or grinder.taint > grinder.affinity:
        grinder = replace(grinder, taint_shows=True)
    return grinder, (*taint, d100)


@applies(e.Built)
def _built(state: State, event: e.Built) -> State:
    grinder = state.board.at(event.seat).grinder
    machines = (*grinder.machines, event.machine)[-MOST_WARES:]
    return state.with_member(event.seat, grinder=replace(grinder, machines=machines))
