"""What a hero looks like."""

from tableside.games.deeds.characters.heroes import Hero
from tableside.kit.portraits import look, suggested


def look_of(character: Hero) -> str:
    powers = [f"{t.name} {t.detail}" for t in character.traits if t.category == "superpower"]
    return look("hero", character.name, suggested(character.name, *powers), character.portrait)
