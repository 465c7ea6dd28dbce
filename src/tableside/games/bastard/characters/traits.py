"""Traits, and the tags of a challenge that bring them into play."""

from typing import Literal, get_args

Trait = Literal[
    "No Trait",
    "Skilled",
    "Tough",
    "Powerful",
    "Stubborn",
    "Lucky",
    "Talented",
    "Versatile",
    "Strong Soul",
    "Fortunate",
    "Resilient",
    "Force",
    "Resist Magic",
    "Form Stone",
    "Flying",
    "Small",
    "Giant",
]
TRAITS: dict[Trait, str] = {
    "No Trait": "One more die, in Brawn or Brain.",
    "Skilled": "One more static die.",
    "Tough": "+1 Health at every level.",
    "Powerful": "+1 Affinity at every level.",
    "Stubborn": "The first 1 in each task is rolled again.",
    "Lucky": "A 6 on a bonus die brings another.",
    "Talented": "Casting dice succeed on 4+.",
    "Versatile": "Once a heist, move a static with no roll.",
    "Strong Soul": "Modifications add 1d3 Taint a slot, not 1d4.",
    "Fortunate": "Every save is 1 easier.",
    "Resilient": "Brain dice succeed on one face lower, and Brain saves are 1 easier.",
    "Force": "For brute force, dice succeed on one face lower, and saves are 1 easier.",
    "Resist Magic": "Around magic, dice succeed on one face lower, and saves are 1 easier.",
    "Form Stone": "Shapes stone by hand: such tasks and saves are 1 easier.",
    "Flying": "Flies as fast as a human walks.",
    "Small": "AC 2 better. No two-handed weapons, one slot fewer, and more Affinity than Health.",
    "Giant": "AC 2 worse. Two-handed weapons echo on their top two faces. More Health than Affinity.",
}
FREE_TRAITS: tuple[Trait, ...] = get_args(Trait)[:12]

Tag = Literal["force", "magic", "stone", "flying", "small", "giant", "too_small", "too_big"]
TAGS: dict[Tag, str] = {
    "force": "Brute force",
    "magic": "Magic",
    "stone": "Stone",
    "flying": "Flying helps",
    "small": "Small helps",
    "giant": "Giant helps",
    "too_small": "Small hinders",
    "too_big": "Giant hinders",
}
