"""An adventure's cover, drawn from its own words, so that anyone's adventure has one."""

from tableside.kit import Record
from tableside.kit.story import Adventure
from tableside.kit.story.plot import Stop
from tableside.kit.text import fold
from tableside.web.core.scenery import backdrop_at


class Cover(Record):
    backdrop: str
    """The path of its first scene's."""
    look: str
    """The portrait on it, if there is one that gives nothing away."""


def _look(adventure: Adventure) -> str:
    """Someone named at the outset or met in a first scene, for a later face may be a twist."""
    outset = fold(f"{adventure.pitch} {adventure.opening}")
    known = [role for role in adventure.cast if fold(role.name) in outset]
    for at in adventure.leads_after(()):
        known += adventure.cast_of(adventure.scenes[at])
    return max(known, key=lambda role: role.opponent).figure.look if known else ""


def cover_of(adventure: Adventure, genre: str) -> Cover:
    first = (Stop.at(adventure, adventure.scenes[at]) for at in adventure.leads_after(()))
    stop = next(first, Stop(adventure.name))
    return Cover(backdrop_at(adventure.name, stop, genre), _look(adventure))
