"""A pack for Capes: lists to make characters from, and parts to make adventures from."""

from tableside.games.capes.characters.packs import KitPack
from tableside.games.capes.story.adventure import Adventure


class CapesPack(KitPack):
    own_files = ("../characters/lists.toml",)
    part_type = Adventure
    own_parts = "parts"

    parts: tuple[Adventure, ...] = ()


Packs = tuple[CapesPack, ...]
