"""The breeds, traits, dodges, saves and subjects of the game."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tableside.kit.records import Record

# fmt: off
BreedName = Literal[
    "Human", "Elve", "Dwarf", "Goblin", "Ratfolk", "Fairy", "Halftroll", "Clockwerck-Automat"
]
Trait = Literal[
    "No Trait", "Skilled", "Tough", "Powerful", "Stubborn", "Lucky", "Talented", "Versatile",
    "Strong Soul", "Fortunate", "Resilient", "Force", "Resist Magic", "Form Stone", "Flying",
    "Small", "Giant",
]
DodgeName = Literal["Grunt", "Trickster", "Whisperer", "Crowscare", "Tinker"]
Pool = Literal["brawn", "brain"]
SaveName = Literal["withstand", "reflex", "stomach", "sanity", "stress", "good_will"]
Tag = Literal["force", "magic", "stone", "flying", "small", "giant", "too_small", "too_big"]

Breed = Annotated[BreedName, Meta(extra={"spellings": {
    "Elf": "Elve", "Clockwork": "Clockwerck-Automat", "Clockwork-Automat": "Clockwerck-Automat",
    "Clockwerck": "Clockwerck-Automat", "Automat": "Clockwerck-Automat",
}})]
Dodge = Annotated[DodgeName, Meta(extra={"spellings": {
    "Gr": "Grunt", "Tr": "Trickster", "Wh": "Whisperer", "Cr": "Crowscare", "Ti": "Tinker",
}})]


class BreedRule(Record):
    brawn: int
    brain: int
    free_dice: int
    traits: tuple[Trait, ...]
    picks_trait: bool
    hint: str


class DodgeRule(Record):
    specials: dict[str, str]
    specialised: tuple[str, ...]
    suits: tuple[str, ...]


BREEDS: dict[BreedName, BreedRule] = {
    "Human": BreedRule(0, 0, 3, (), True, "What the Imperium burns for fuel. There are always more."),
    "Elve": BreedRule(1, 2, 0, ("Resist Magic",), False, "The forests are gone. The nose for magic is not."),
    "Dwarf": BreedRule(2, 1, 0, ("Form Stone",), False, "Lost the war, and found the bottle."),
    "Goblin": BreedRule(1, 1, 0, ("Small",), True, "Has been kicked for the last time."),
    "Ratfolk": BreedRule(1, 1, 1, ("Resilient",), False, "Was in the slums before they were slums."),
    "Fairy": BreedRule(0, 3, 0, ("Small", "Flying"), False, "A thief with wings and a grudge, and doing well."),
    "Halftroll": BreedRule(3, 1, 0, ("Giant",), False, "Born of slaves. Happiest under a bridge."),
    "Clockwerck-Automat": BreedRule(3, 0, 0, ("Force",), False, "Sold a body, and got a machine in part exchange."),
}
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
DODGES: dict[DodgeName, DodgeRule] = {
    "Grunt": DodgeRule({
        "Kill": "Combat dice succeed on 4+.",
        "Bind": "Holds level + 1 more of a foe's hit dice than others can.",
        "Stand": "AC is better by your level while you hold a passage or cover a retreat.",
    }, (), ("fighting", "climbing")),
    "Trickster": DodgeRule({
        "Sabotage": "Specialised with traps and machines.",
        "Sneak": "Specialised at stealth.",
        "Dirty Fighting": "+1d6 damage from hiding, or on the unaware.",
    }, ("traps", "machines", "stealth"), ("traps", "stealth", "locks")),
    "Whisperer": DodgeRule({
        "Read Magic": "Specialised at reading magic.",
        "Manipulate": "Specialised with magical constructs.",
        "Cast": "A spell costs 3 Affinity a level, not 4.",
    }, ("magic", "constructs"), ("magic", "constructs", "talk")),
    "Crowscare": DodgeRule({
        "Repel": "Drives off demons and the undead.",
        "Activate": "Cleanses a shrine, for 1 Affinity a die, and makes it a haven.",
        "Pray": "Asks for a wonder, within (level + 1) × 100 m of an active shrine.",
    }, (), ("faith", "talk", "recon")),
    "Tinker": DodgeRule({
        "Grind": "Specialised at salvage, and adds level to the parts.",
        "Repair": "Specialised at mending.",
        "Make": "Builds machines that work like spells, from parts.",
    }, ("salvage", "repair"), ("salvage", "machines", "repair", "locks")),
}
SAVES: dict[SaveName, str] = {
    "withstand": "force", "reflex": "surprise", "stomach": "poison and disease",
    "sanity": "horrors", "stress": "keeping cool", "good_will": "the impression you make",
}
TAGS: dict[Tag, str] = {
    "force": "Brute force", "magic": "Magic", "stone": "Stone", "flying": "Flying helps",
    "small": "Small helps", "giant": "Giant helps", "too_small": "Small hinders", "too_big": "Giant hinders",
}
SUBJECTS = (
    "traps", "recon", "locks", "stealth", "climbing", "talk", "fighting", "magic", "constructs",
    "faith", "machines", "repair", "salvage",
)
SCAR_PLACES = ("scalp", "face", "throat", "chest", "back", "arm", "hand", "leg")
STATUSES = ("Scum", "Rabble", "Ruffian", "Cracksman", "Menace", "Public Enemy", "Legend")
# fmt: on
FREE_TRAITS: tuple[Trait, ...] = get_args(Trait)[:12]
BRAIN_SAVES = tuple(SAVES)[3:]
LARGEST_POOL, HIGHEST_LEVEL = 5, 20
