"""Portraits. A look is a few words that say all there is to draw, so it is also an address."""

from tableside.kit.portraits.cues import cue, suggested
from tableside.kit.portraits.drawing import draw, framed
from tableside.kit.portraits.looks import Figure, Restyle, Restyled, Rolls, look, restyled

__all__ = [
    "Figure",
    "Restyle",
    "Restyled",
    "Rolls",
    "cue",
    "draw",
    "framed",
    "look",
    "restyled",
    "suggested",
]
