"""What grinders and foes look like."""

from tableside.games.bastard.characters.grinders import Grinder
from tableside.games.bastard.story.heists import Foe
from tableside.kit.portraits import cue, look, suggested

_FOES = {
    "rat": "rat vermin",
    "hound": "hound hellhound dog wolf cur mastiff",
    "engine": "engine automat machine golem clockw",
    "demon": "demon imp devil fiend",
    "goblin": "goblin",
    "halftroll": "troll halftroll ogre",
}
_DEAD = {"dead": "dead undead ghost ghoul skelet corpse zombi wraith"}
_HATS = {"tophat": "mute undertaker", "bowler": "bailiff clerk", "cap": "apprentice stoker fireman"}


def look_of(character: Grinder) -> str:
    detail = f"{suggested(character.name)} {'scar' if character.scars else ''}"
    head = character.people.head if character.people else "human"
    return look(head, character.name, detail, character.portrait)


def foe_look(foe: Foe, number: int = 0) -> str:
    """Foes with one name differ by their `number` in the fight."""
    kind = cue(_DEAD, foe.name) or cue(_FOES, foe.name) or ("demon" if foe.unholy else "human")
    hat = cue(_HATS, foe.name) or ("peaked" if kind == "human" else "")
    return look(kind, foe.name, f"foe {hat}", number)
