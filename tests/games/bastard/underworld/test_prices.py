"""No ware is plainly better than another of its kind that costs as much."""

from collections import Counter
from itertools import permutations
from typing import get_args

import pytest

from tableside.games.bastard.characters.dodges import SUBJECTS
from tableside.games.bastard.characters.grinders import SAVES
from tableside.games.bastard.pack import Pack
from tableside.games.bastard.underworld.wares import Effect, Gear, God, Modification, Shelf, Weapon

SHELVES = {shelf: getattr(Pack.own(), shelf) for shelf in get_args(Shelf)}
WARES = [ware for shelf in SHELVES.values() for ware in shelf]


def effects(ware):
    if isinstance(ware, God):
        return [effect for wonder in ware.wonders for effect in wonder.effects]
    own = isinstance(ware, Modification) and ware.dice
    return [*ware.effects, *([Effect("dice", ware.dice, ware.subject)] if own else [])]


def merits(ware):
    """More of each is better. A step of difficulty does all that a die can, and more."""
    found = Counter(price=-ware.price, uses=getattr(ware, "uses", 0) or 99)
    for x in effects(ware):
        if x.kind in ("dice", "difficulty"):
            found[x.subject] += x.amount * (2 if x.kind == "difficulty" else 1)
        else:
            found[x.kind] += x.amount * (1 if x.kind == "armour" else x.die + 1)
    if isinstance(ware, Weapon):
        found.update(die=ware.die, hands=-ware.two_handed)
    found.update(slots=-getattr(ware, "slots", 0), level=-getattr(ware, "level", 0))
    return found


def dominates(one, other):
    return merits(one) >= merits(other)


def test_more_for_the_same_price_dominates():
    pick, picks = (Gear("Pick", (Effect("dice", n, "locks"),), price=2) for n in (1, 2))
    assert dominates(picks, pick)
    assert not dominates(pick, picks)


@pytest.mark.parametrize("shelf", SHELVES)
def test_no_ware_dominates_another_of_its_kind(shelf):
    assert [(a.name, b.name) for a, b in permutations(SHELVES[shelf], 2) if dominates(a, b)] == []


def test_every_ware_has_its_own_name_a_price_and_an_effect_that_can_come_up():
    assert len({ware.name for ware in WARES}) == len(WARES)
    for ware in WARES:
        assert ware.price and ware.text, ware.name
        assert effects(ware) or ware.die > Weapon().die, ware.name
        for effect in effects(ware):
            known = {"dice": SUBJECTS, "difficulty": (*SUBJECTS, *SAVES)}.get(effect.kind, [""])
            assert effect.subject in known, ware.name
