"""What a hero looks like."""

from functools import lru_cache

from tableside.games.deeds.characters.heroes import Hero
from tableside.kit.portraits import cue, look, suggested

_MASKS = {"goggles": "goggles", "hood": "hood", "visor": "visor", "helm": "helm armour armor"}


@lru_cache(maxsize=4096)
def look_of(character: Hero) -> str:
    powers = [f"{t.name} {t.detail}" for t in character.traits if t.category == "superpower"]
    name = character.drawn_as or character.name
    detail = f"{suggested(name, *powers)} {cue(_MASKS, character.description)}"
    return look("hero", name, detail, character.portrait)
