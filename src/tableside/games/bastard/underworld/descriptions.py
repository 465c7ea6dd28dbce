"""What a ware does, in a player's words."""

from typing import get_args

from tableside.games.bastard.underworld.wares import (
    Effect,
    Gear,
    God,
    Machine,
    Modification,
    SaveName,
    Spell,
    Ware,
    Weapon,
    save_name,
)
from tableside.kit.text import count, series


def _effect(effect: Effect, is_carried: bool) -> str:
    amount, dice = effect.amount, f"{effect.amount}d{effect.die}"
    match effect.kind:
        case "dice":
            return f"+{count(amount, 'die', 'dice')} on {effect.subject}"
        case "difficulty" if effect.subject in get_args(SaveName):
            return f"{save_name(effect.subject)} saves {amount} easier"
        case "difficulty":
            return f"{effect.subject} tasks {amount} easier"
        case "armour":
            return f"AC {amount} better"
        case "damage":
            return f"+{dice} damage on each hit" if is_carried else f"{dice} damage to one foe"
    return f"+{dice} Health at each rest" if is_carried else f"heals {dice}"


def always(effects: tuple[Effect, ...]) -> str:
    return ", ".join([_effect(each, True) for each in effects])


def when_used(effects: tuple[Effect, ...]) -> str:
    once = [_effect(x, False) for x in effects if x.kind in ("damage", "healing")]
    lasting = [_effect(x, False) for x in effects if x.kind not in ("damage", "healing")]
    parts = [*once, *[f"{series(lasting)} for one heist"] * bool(lasting)]
    return "; ".join(parts) or "does what the Skipper says"


def in_words(ware: Ware) -> str:
    if isinstance(ware, God):
        return " ".join(
            f"{x.name} (Pray, difficulty {x.difficulty}): {when_used(x.effects)}."
            for x in ware.wonders
        )
    parts = [_effect(each, True) for each in ware.effects]
    match ware:
        case Spell():
            return f"Level {ware.level}: {when_used(ware.effects)}."
        case Gear() | Machine() if ware.uses:
            return f"{count(ware.uses, 'use')}: {when_used(ware.effects)}."
        case Weapon():
            parts = [f"hits for d{ware.die}", *["two-handed"] * ware.two_handed, *parts]
        case Modification():
            dice = [f"+{count(ware.dice, 'die', 'dice')} on {ware.subject}"] * bool(ware.dice)
            return f"{count(ware.slots, 'slot')}, with Taint: {', '.join([*dice, *parts])}."
    text = ", ".join(parts) or "does what the Skipper says"
    return f"{text[0].upper()}{text[1:]}."
