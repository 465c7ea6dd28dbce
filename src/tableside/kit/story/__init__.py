"""Story, as data that people can write: lines with conditions, and adventures.

Words never change an outcome. A game keeps a `Plot` in its state and its view, as `plot`, and
adds `plotting` to its rulebook.
"""

from tableside.kit.story import plotting
from tableside.kit.story.adventures import MOST_SCENES, Adventure, Ending, Role, Scene, Thing
from tableside.kit.story.attempts import joint_attempt
from tableside.kit.story.campaigns import TIE_SLOTS, Campaign, Memory, Pronouns, Star, Ties
from tableside.kit.story.changes import Facts, changed, changes_of, kind_and_key
from tableside.kit.story.checking import unknown
from tableside.kit.story.companions import companion_line
from tableside.kit.story.conditions import Conditions, alternatives, count_of, facts_in, holds
from tableside.kit.story.events import (
    AdventureUpdated,
    FactsSet,
    MemoriesSet,
    SceneClosed,
    StarChosen,
)
from tableside.kit.story.generating import GENERATED, generate, schemes_due
from tableside.kit.story.leads import Follow, Leads
from tableside.kit.story.plot import Difficulty, Plot
from tableside.kit.story.plotting import close_scene, facts_becoming, happen, plot_after
from tableside.kit.story.problems import MOST_DEEDS, Deed, Echoes, Outcome, Problem
from tableside.kit.story.scene_problems import SceneProblems
from tableside.kit.story.slots import SLOT, fill, mid_sentence, placed
from tableside.kit.story.steps import OVERRULED, Step, facts_set_by
from tableside.kit.story.storyteller import Storyteller
from tableside.kit.story.voice import Keys, Storyline, Voice, read_lines

__all__ = [
    "GENERATED",
    "MOST_DEEDS",
    "MOST_SCENES",
    "OVERRULED",
    "SLOT",
    "TIE_SLOTS",
    "Adventure",
    "AdventureUpdated",
    "Campaign",
    "Conditions",
    "Deed",
    "Difficulty",
    "Echoes",
    "Ending",
    "Facts",
    "FactsSet",
    "Follow",
    "Keys",
    "Leads",
    "MemoriesSet",
    "Memory",
    "Outcome",
    "Plot",
    "Problem",
    "Pronouns",
    "Role",
    "Scene",
    "SceneClosed",
    "SceneProblems",
    "Star",
    "StarChosen",
    "Step",
    "Storyline",
    "Storyteller",
    "Thing",
    "Ties",
    "Voice",
    "alternatives",
    "changed",
    "changes_of",
    "close_scene",
    "companion_line",
    "count_of",
    "facts_becoming",
    "facts_in",
    "facts_set_by",
    "fill",
    "generate",
    "happen",
    "holds",
    "joint_attempt",
    "kind_and_key",
    "mid_sentence",
    "placed",
    "plot_after",
    "plotting",
    "read_lines",
    "schemes_due",
    "unknown",
]
