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
    is_villain = bool(character.powers) and any(d.name in VILLAINOUS for d in character.drives)
    kind, _, detail = (character.look or look_words(character, is_villain=is_villain)).partition(
        " "
    )
    return look(kind, character.drawn_as or character.name, detail, character.portrait)


def look_words(character: Character, *, is_villain: bool) -> str:
    """For someone who was given none."""
    kinds = ("hero", "villain") if character.powers else ("person", "person grim")
    name = character.drawn_as or character.name
    build = _BUILDS.get(name.partition(" ")[0], "")
    detail = suggested(name, *reversed(character.powers))
    return " ".join(filter(None, (kinds[is_villain], detail, build)))
