"""Portraits. A look is a few words that say all there is to draw, so it is also an address."""

from tableside.kit.portraits.cues import cue, suggested
from tableside.kit.portraits.drawing import draw
from tableside.kit.portraits.looks import Figure, Restyle, Restyled, Rolls, look, restyled
from tableside.kit.portraits.pen import framed
from tableside.kit.portraits.sitters import Sitter

__all__ = [
    "Figure",
    "Restyle",
    "Restyled",
    "Rolls",
    "Sitter",
    "cue",
    "draw",
    "framed",
    "look",
    "restyled",
    "suggested",
]
