"""Joining a trait, which can be in anybody's words, to what a character does with it."""

from tableside.games.capes.characters.character import Trait

_VERBS_WITHOUT_S = ("can", "cannot", "never", "always", "still", "will")


def with_trait(name: str, trait: Trait, deed: str) -> str:
    first, *rest = trait.name.split()
    words = " ".join([first.lower(), *rest])
    if trait.column == "Attitudes" and len(rest) < 2:
        return f"{name}, {words}, {deed}."
    if rest and (_is_verb(first.lower()) or first.lower() in _VERBS_WITHOUT_S):
        return f"{name} {words}{', then' if ' and ' in deed else ' and'} {deed}."
    return f"{trait.name.rstrip('.!')}! {name} {deed}."


def _is_verb(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ous", "ss", "'s"))
