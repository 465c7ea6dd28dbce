"""Story, as data that people can write: lines with conditions, and adventures.

Words never change an outcome. A game keeps a `Plot` in its state and its view, as `plot`, and
adds `plotting` to its rulebook.
"""

from tableside.kit.story import plotting
from tableside.kit.story.adventures import Adventure, Ending, Outcome, Role, Scene
from tableside.kit.story.conditions import Conditions, Facts, holds
from tableside.kit.story.plotting import Difficulty, FactsSet, Follow, Leads, Plot, close_scene
from tableside.kit.story.storyteller import Storyteller
from tableside.kit.story.voice import Storyline, Voice, read_lines

__all__ = [
    "Adventure",
    "Conditions",
    "Difficulty",
    "Ending",
    "Facts",
    "FactsSet",
    "Follow",
    "Leads",
    "Outcome",
    "Plot",
    "Role",
    "Scene",
    "Storyline",
    "Storyteller",
    "Voice",
    "close_scene",
    "holds",
    "plotting",
    "read_lines",
]
