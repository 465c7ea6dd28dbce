"""Backdrops. A place's look is a few words that say all there is to draw."""

from tableside.kit.backdrops.cues import fitting
from tableside.kit.backdrops.drawing import backdrop
from tableside.kit.backdrops.palettes import LIGHTS
from tableside.kit.backdrops.words import VOCABULARY, changed

__all__ = ["LIGHTS", "VOCABULARY", "backdrop", "changed", "fitting"]
