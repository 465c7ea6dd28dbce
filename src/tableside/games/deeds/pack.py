"""A pack for Deeds: traits, and parts for generated adventures."""

from tableside.games.deeds.characters.traits import TraitPack
from tableside.games.deeds.story.adventure import Adventure


class Pack(TraitPack):
    own_files = ("characters/lists.toml",)
    part_type = Adventure

    parts: tuple[Adventure, ...] = ()
