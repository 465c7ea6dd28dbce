"""Story, as data that people can write: lines with conditions, and adventures.

Words never change an outcome. A game keeps a `Plot` in its state and its view, as `plot`, and
adds `plotting` to its rulebook.
"""

from tableside.kit.story import plotting
from tableside.kit.story.adventures import MOST_SCENES, Adventure, Ending, Outcome, Role, Scene
from tableside.kit.story.checking import unknown
from tableside.kit.story.conditions import Conditions, Facts, alternatives, facts_in, holds
from tableside.kit.story.plotting import Difficulty, FactsSet, Follow, Leads, Plot, close_scene
from tableside.kit.story.storyteller import Storyteller
from tableside.kit.story.voice import SLOT, Storyline, Voice, read_lines

__all__ = [
    "MOST_SCENES",
    "SLOT",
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
    "alternatives",
    "close_scene",
    "facts_in",
    "holds",
    "plotting",
    "read_lines",
    "unknown",
]
