"""The fixed lists that pages and sheets draw on, and the game's terms."""

from tableside.games.capes.characters import HEROIC, VILLAINOUS
from tableside.games.capes.conflicts import shared_out
from tableside.games.capes.kits import DRIVE_RANKS, PERSONAS, POWER_SETS, SETS

__all__ = [
    "DRIVE_RANKS",
    "HEROIC",
    "PERSONAS",
    "POWER_SETS",
    "SETS",
    "TERMS",
    "VILLAINOUS",
    "shared_out",
]

TERMS = {
    "Conflict": "An index card with a die for each side. Whoever wins it says how it turns out.",
    "Goal": "A conflict in which someone tries something. Blue is for it, and Red is against.",
    "Event": "A conflict about something that will happen. The winner says what comes of it. Anyone may veto a new one.",
    "Control": "The side with the highest total has control, and the last word in narration. A tie is nobody's.",
    "Page": "A round: claims, then one action for each character, then claimed conflicts resolve.",
    "Starter": "The player who goes first. The part passes to the left.",
    "Claim": "A bet that a side will lead when the page ends. If it does, you win the conflict. Your first claim on a page is free.",
    "Trait": "Rolls a die that shows its rank or less. A mundane trait works once a scene. A super one works again, and adds 1 Debt each time.",
    "Reaction": "After someone accepts a roll, you may roll that same die once, with a trait of your own.",
    "Debt": "What using powers costs. Stake it to split dice, and to be rid of it. Too much of it drags your dice down.",
    "Drive": "What a character stands for. Debt rests on Drives, and a Drive's rank is the most it can hold safely, or stake.",
    "Overdrawn": "A Drive holds more Debt than its rank. Each page, your best die is rolled, and kept only if it falls.",
    "Stake": "Debt put on a side. If the side wins it becomes Story Tokens for the losers. If it loses it comes back doubled.",
    "Split": "With Debt staked, one die becomes several that share its pips. Each can then be rolled higher.",
    "Schism": "Breaking away with some of your stake and part of a die, to start a new side.",
    "Ally": "A character is allied with the side they last raised or staked on, and can claim no other.",
    "Story Token": "Buys a further claim, action or character. You earn them by losing conflicts that others staked on.",
    "Inspiration": "A saved die, from an earlier conflict. Spend it to set a die to its rank.",
    "Exemplar": "A character who embodies one of your Drives. When you share a scene, your standing conflict can be added free.",
    "Comics Code": "The table's list of things that never happen. A winner who would break it gloats instead.",
    "Gloat": "Turn your highest dice to 1, for a Story Token each. The conflict stays on the table.",
}  # fmt: skip
