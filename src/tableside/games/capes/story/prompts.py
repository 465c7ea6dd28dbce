"""Words for scenes and conflicts. Tables are read in order, so that they seldom repeat."""

from zlib import crc32

from tableside.games.capes.conflicts import Kind
from tableside.games.capes.state import State

SETTINGS = (
    "A bank vault at noon, with the door on the wrong side",
    "The top of the new tower, on opening night",
    "A ferry in fog, with no one at the wheel",
    "The science fair, where one project works",
    "A funeral for a hero who may not be dead",
    "Rush hour on the high bridge",
    "The maximum-security wing, in a power cut",
    "A live debate between the candidates for mayor",
    "The natural history museum, after hours",
    "A wedding with secret identities on both sides",
    "The rail yard, where a sealed wagon is humming",
    "An observatory that has just had an answer",
    "The dam, in the third week of rain",
)
GOALS = (
    "{a} gets away with the prize",
    "{a} makes {b} look a fool",
    "{a} gets the bystanders clear",
    "{a} learns who {b} really is",
    "{a} wins the crowd over",
    "{a} pins {b} down",
    "{a} reaches the controls first",
    "{a} makes {b} admit the truth",
    "{a} keeps a promise",
    "{a} destroys the evidence",
    "{a} talks {b} into changing sides",
    "{a} proves to be the stronger",
    "{a} slips away unseen",
    "{a} earns {b}'s respect",
    "{a} takes a hostage",
    "{a} shuts the machine down",
    "{a} makes the evening news",
)
EVENTS = (
    "The roof comes down",
    "The police arrive",
    "The lights go out",
    "A secret is said aloud",
    "The countdown reaches zero",
    "Someone's mask slips",
    "The fire reaches the fuel",
)
ROLLS = (
    "{a} moves before anyone can think.",
    "“Not while I'm standing,” says {a}.",
    "{a} has been waiting for this.",
    "{a} tries something new.",
    "All eyes turn to {a}.",
    "“You leave me no choice,” says {a}.",
    "{a} digs in.",
)
ENDINGS = (
    "The dust settles.",
    "And that decides it.",
    "For a moment, nobody speaks.",
    "The papers will get this all wrong.",
)


def _start(state: State) -> int:
    return crc32(" ".join(player.name for player in state.players[:2]).encode())


def suggest_setting(state: State) -> str:
    return SETTINGS[(_start(state) + state.scenes) % len(SETTINGS)]


def suggest_conflict(state: State, character: int | None) -> tuple[Kind, str]:
    scene, turn = state.this_scene, _start(state) + state.conflicts_made
    if state.conflicts_made % 5 == 4:
        return "event", EVENTS[turn // 5 % len(EVENTS)]
    actor = character or scene.roles[turn % len(scene.roles)].character
    others = [role.character for role in scene.roles if role.character != actor] or [actor]
    names = {"a": state.cast[actor].name, "b": state.cast[others[turn % len(others)]].name}
    return "goal", GOALS[turn % len(GOALS)].format(**names)
