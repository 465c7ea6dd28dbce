"""What a character looks like. Only one with Powers wears a mask."""

from functools import lru_cache

from tableside.games.capes.characters.character import VILLAINOUS, Character
from tableside.kit.portraits import look, suggested

# The first names that random characters are given.
_BUILDS = {"Rosa": "woman", "Imani": "woman", "Mei": "woman", "Noor": "woman"} | dict.fromkeys(
    ("Dev", "Walt", "Tomas"), "man"
)


@lru_cache(maxsize=4096)
def look_of(character: Character) -> str:
    kind, _, detail = character.look.partition(" ")
    if not kind:
        is_villain = any(drive.name in VILLAINOUS for drive in character.drives)
        kind = ("villain" if is_villain else "hero") if character.powers else "person"
        detail = suggested(character.name, *reversed(character.powers))
        detail += " " + _BUILDS.get(character.name.partition(" ")[0], "")
    return look(kind, character.name, detail, character.portrait)
