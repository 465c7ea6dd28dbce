"""The fiction that goes with each move."""

from tableside.games.bastard.story.adventure import Adventure
from tableside.kit import story


class Storyteller(story.Storyteller):
    adventure_type = Adventure
