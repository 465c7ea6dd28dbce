"""The classes, their specials, and the subjects that they are good at."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tableside.kit import Record

DodgeName = Literal["Grunt", "Trickster", "Whisperer", "Crowscare", "Tinker"]
_SPELLINGS = {name[:2]: name for name in get_args(DodgeName)}
Dodge = Annotated[DodgeName, Meta(extra={"spellings": _SPELLINGS})]

SUBJECTS = (
    "traps",
    "recon",
    "locks",
    "stealth",
    "climbing",
    "talk",
    "fighting",
    "magic",
    "constructs",
    "faith",
    "machines",
    "repair",
    "salvage",
)


class DodgeRule(Record):
    specials: dict[str, str]
    specialised: tuple[str, ...]
    suits: tuple[str, ...]


DODGES: dict[DodgeName, DodgeRule] = {
    "Grunt": DodgeRule(
        {
            "Kill": "Combat dice succeed on 4+.",
            "Bind": "Holds level + 1 more of a foe's hit dice than others can.",
            "Stand": "AC is better by your level while you hold a passage or cover a retreat.",
        },
        (),
        ("fighting", "climbing"),
    ),
    "Trickster": DodgeRule(
        {
            "Sabotage": "Specialised with traps and machines.",
            "Sneak": "Specialised at stealth.",
            "Dirty Fighting": "+1d6 damage from hiding, or on the unaware.",
        },
        ("traps", "machines", "stealth"),
        ("traps", "stealth", "locks"),
    ),
    "Whisperer": DodgeRule(
        {
            "Read Magic": "Specialised at reading magic.",
            "Manipulate": "Specialised with magical constructs.",
            "Cast": "A spell costs 3 Affinity a level, not 4.",
        },
        ("magic", "constructs"),
        ("magic", "constructs", "talk"),
    ),
    "Crowscare": DodgeRule(
        {
            "Repel": "Drives off demons and the undead.",
            "Activate": "Cleanses a shrine, for 1 Affinity a die, and makes it a haven.",
            "Pray": "Asks for a wonder, within (level + 1) × 100 m of an active shrine.",
        },
        (),
        ("faith", "talk", "recon"),
    ),
    "Tinker": DodgeRule(
        {
            "Grind": "Specialised at salvage, and adds level to the parts.",
            "Repair": "Specialised at mending.",
            "Make": "Builds machines that work like spells, from parts.",
        },
        ("salvage", "repair"),
        ("salvage", "machines", "repair", "locks"),
    ),
}
