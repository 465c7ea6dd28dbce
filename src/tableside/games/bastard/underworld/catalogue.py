"""What is for sale at a table: our wares, and those of its packs."""

from functools import lru_cache

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.state import State, View
from tableside.games.bastard.underworld.wares import Wares


@lru_cache(maxsize=256)
def _wares(packs: tuple[Pack, ...]) -> Wares:
    lists = Pack.combined(packs)
    return Wares(*(getattr(lists, key) for key in Wares.__struct_fields__))


BUNDLED = _wares(())


def wares(at: View | State) -> Wares:
    return _wares(at.packs)
