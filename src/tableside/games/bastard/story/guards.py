"""The fights of random heists, with whichever foes a table has."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.story.heists import TOUGHEST_GUARD, Challenge, Foe
from tableside.games.bastard.story.parts import called
from tableside.kit.text import fold

_USUAL_HIT_DICE = 3


def guards(written: Sequence[Challenge], foes: Sequence[Foe]) -> list[Challenge]:
    """A written fight names its foes, and needs them all. Any other foe of a pack's stands guard."""
    fit = {fold(foe.name): foe for foe in foes if foe.hit_dice <= TOUGHEST_GUARD}
    fights = [
        replace(fight, foes=tuple(fit[fold(foe.name)] for foe in fight.foes))
        for fight in written
        if all(fold(foe.name) in fit for foe in fight.foes)
    ]
    placed = {foe for fight in fights for foe in fight.foes}.union(Pack.own().foes)
    fights += [_on_guard(foe) for foe in fit.values() if foe not in placed]
    return fights or [_on_guard(foe) for foe in fit.values()]


def _on_guard(foe: Foe) -> Challenge:
    number = max(1, _USUAL_HIT_DICE // foe.hit_dice)
    company = ", who has brought friends" if number > 1 else ""
    return Challenge(
        f"{foe.name} on guard",
        "fight",
        text=f"There is one door onward, and in front of it is {called(foe.name)}{company}.",
        foes=(foe,) * number,
        success="You step over what is left of the watch, and shut the door behind you.",
        failure="You go back down the passage faster than you came, and not on your feet.",
    )
