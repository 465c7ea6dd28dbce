"""What “Previously…” says of a grinder."""

from collections.abc import Iterator

from tableside.games.bastard.characters.grinders import Grinder
from tableside.kit import replace
from tableside.kit.text import count, series

_BELONGINGS = ("traits", "weapon", "gear", "items", "machines", "spells", "modifications")


def marks(was: Grinder, now: Grinder) -> Iterator[str]:
    if now.level > was.level:
        yield f"reached level {now.level}"
    if scars := [scar.rstrip(".") for scar in now.scars if scar not in was.scars]:
        yield f"was scarred ({series(scars)})"
    if change := now.coins - was.coins:
        yield f"came away {count(abs(change), 'coin')} {'richer' if change > 0 else 'poorer'}"


def with_belongings(was: Grinder, now: Grinder) -> Grinder:
    """The numbers that follow from a level would make a ledger of it."""
    return replace(was, **{name: getattr(now, name) for name in _BELONGINGS})
