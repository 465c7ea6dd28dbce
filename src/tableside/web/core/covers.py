"""An adventure's cover, drawn from its own words, so that anyone's adventure has one."""

import re
from zlib import crc32

from tableside.kit import Record
from tableside.kit.story import Adventure
from tableside.kit.text import fold

_SKIES = {
    "waves": "#0083a3",
    "rails": "#3f6fb5",
    "clock": "#6a2fc2",
    "chimneys": "#c9500a",
    "bolts": "#a3127a",
    "peaks": "#0f7b4f",
}

_CITY_SKIES = ("#c4161c", "#0f7b4f", "#1b3f9c", "#d1471f")

# The first whose words are in the name, or else in the pitch. `story/covers.html` draws each.
_MOTIFS = {
    "waves": "water sea river tide flood harbour ship island",
    "rails": "train tram railway express",
    "roofs": "town city street",
    "clock": "time clock clockwork hour midnight",
    "chimneys": "gasworks furnace factory fire smoke",
    "bolts": "villain nemesis storm lightning",
    "peaks": "mountain forest wild cave",
}


class Cover(Record):
    sky: str
    motif: str
    look: str
    """The portrait on it, if there is one that gives nothing away."""


def _motif(adventure: Adventure) -> str:
    for text in (adventure.name, adventure.pitch):
        words = set(re.findall(r"\w+", text.casefold()))
        for motif, cues in _MOTIFS.items():
            if words.intersection(cues.split()):
                return motif
    return "roofs"


def _look(adventure: Adventure) -> str:
    """Someone named at the outset or met in a first scene, for a later face may be a twist."""
    outset = fold(f"{adventure.pitch} {adventure.opening}")
    known = [role for role in adventure.cast if fold(role.name) in outset]
    for at in adventure.leads_after(()):
        known += adventure.cast_of(adventure.scenes[at])
    return max(known, key=lambda role: role.opponent).figure.look if known else ""


def cover_of(adventure: Adventure) -> Cover:
    motif, seed = _motif(adventure), crc32(fold(adventure.name).encode())
    return Cover(_SKIES.get(motif, _CITY_SKIES[seed % len(_CITY_SKIES)]), motif, _look(adventure))
