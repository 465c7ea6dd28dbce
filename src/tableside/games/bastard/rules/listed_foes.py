"""The Skipper picks foes from the table's list, by name, for a fight."""

from typing import Annotated

from msgspec import Meta

from tableside.games.bastard.pack import Pack
from tableside.games.bastard.rules.checks import named
from tableside.games.bastard.story.heists import MOST_FOES, Challenge
from tableside.kit import Record, present, replace, require
from tableside.kit.text import Name, quoted, suggestion


class Picked(Record, omit_defaults=True):
    name: Name
    number: Annotated[int, Meta(ge=1, le=MOST_FOES)] = 1


Listed = Annotated[tuple[Picked, ...], Meta(max_length=MOST_FOES)]


def with_listed_foes(challenge: Challenge, listed: Listed, packs: tuple[Pack, ...]) -> Challenge:
    """The challenge takes copies, so it needs no pack afterwards."""
    if not listed:
        return challenge
    known, foes = Pack.combined(packs).foes, challenge.foes
    for picked in listed:
        hint = suggestion(picked.name, [foe.name for foe in known])
        foe = present(named(known, picked.name), f"No foe is called {quoted(picked.name)}; {hint}")
        foes += (foe,) * picked.number
    require(len(foes) <= MOST_FOES, f"That makes {len(foes)} foes, and the limit is {MOST_FOES}.")
    return replace(challenge, foes=foes)
