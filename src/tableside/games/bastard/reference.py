"""The fixed lists and sums that pages and sheets draw on, and the game's terms."""

from tableside.games.bastard.fighting import armour_class
from tableside.games.bastard.heists import Challenge
from tableside.games.bastard.kinds import BREEDS, DODGES, FREE_TRAITS, SAVES, TAGS, TRAITS
from tableside.games.bastard.rolling import effort_of
from tableside.games.bastard.sessions import xp_for
from tableside.games.bastard.targets import difficulty, handful, save_target, shortfall, successes
from tableside.games.bastard.telling import wish_words
from tableside.games.bastard.wishes import spell_cost

__all__ = [
    "BREEDS", "DODGES", "FREE_TRAITS", "SAVES", "TAGS", "TERMS", "TRAITS", "armour_class", "difficulty",
    "effort_of", "handful", "save_target", "shortfall", "spell_cost", "successes", "wish_words", "xp_for",
]  # fmt: skip

BLANK_CHALLENGE = Challenge("")
TERMS = {
    "Grinder": "Your character: an outlaw who raids dungeons for lost technology.",
    "Skipper": "The game master.",
    "Handle": "A street name.",
    "Breed": "A people, such as goblins or dwarves.",
    "Dodge": "A class. It brings three specials.",
    "Status": "The name of a level. Everyone starts as Scum.",
    "Pool": "Brawn and Brain are pools of dice. Bet as many as you like; each 1 you roll takes one away.",
    "Difficulty": "The successes that a task needs. Each static on its subject takes 1 off.",
    "Static": "A die that you set on a subject while planning. It lowers that subject's difficulty for the whole crew, and you roll it too.",
    "Share": "Add dice from your own pool to someone's task. All successes count together.",
    "Bonus die": "A 6 in your first throw brings one more die, marked +.",
    "Luck": "Each 6 gives 1. Spend it for a success, to keep a lost die, or to pay off Owed.",
    "Owed": "With no Luck, you can still buy a success or keep a die. You owe 1, and the Skipper gets 1 Threat.",
    "Threat": "What the crew's owing gives the Skipper. House: each adds 1 to a difficulty, or 1d6 to a foe's damage.",
    "Save": "A roll to escape harm: d20 plus the save's value. Luck or owing adds a d6.",
    "Health": "Below 0, each hit scars you and may knock you out. Past −10 you are dying.",
    "Affinity": "What spells are paid with: 4 for each of their levels.",
    "Taint": "What body modifications cost. It lowers the Affinity that you can use.",
    "AC": "Armour class. Lower is better. House: it starts at 9.",
    "Bind": "Hold some of a foe's hit dice. House: it takes no action, and a foe that is fully bound attacks only its binders.",
    "Echo": "House: when a weapon's die shows its top face, roll it again and add.",
    "Stash": "House: the salvaged parts that the crew shares. The Fence trades for them.",
    "Tally": "When a session closes, the crew's Luck less its Owed raises or lowers its XP.",
    "House": "The game was published unfinished. House marks what Tableside supplies; the rest is the author's.",
}  # fmt: skip
