"""Where the two accounts of the game differ."""

from typing import Annotated, Any

from tableside.games.capes.characters.character import Reading
from tableside.kit import Record, option


def _either(title: str, explanation: str, summary: str, published: str) -> Any:
    return option(title, explanation, {"summary": summary, "published": published})


_Inspirations = _either(
    "Inspirations",
    "What spending an Inspiration takes, and what it can do.",
    "An action; sets any die",
    "A free extra; only raises",
)
_Powers = _either(
    "Powers", "How often a super trait can be used.", "Any number of times", "Once a page"
)
_RollerReacts = _either("The roller reacts", "Whether you may react to your own roll.", "No", "Yes")
_Splitting = _either(
    "Splitting",
    "Who may split a die, and how many dice a side can have.",
    "A staker; staked Debt + 1",
    "Any ally; staked Debt",
)
_StarterMoves = _either(
    "The Starter moves", "When going first passes to the left.", "Each scene", "Each page too"
)
_Drives = _either(
    "Drives",
    "How Drives are ranked. This is fixed once the first scene starts.",
    "Ranked 1, 2, 3…",
    "Any five, totalling 9",
)


class Options(Record):
    inspiration: Annotated[Reading, _Inspirations] = "summary"
    powers: Annotated[Reading, _Powers] = "summary"
    roller_reacts: Annotated[Reading, _RollerReacts] = "summary"
    splitting: Annotated[Reading, _Splitting] = "summary"
    starter_moves: Annotated[Reading, _StarterMoves] = "summary"
    drives: Annotated[Reading, _Drives] = "summary"


PRESETS = {
    name: dict.fromkeys(Options.__struct_fields__, name) for name in ("summary", "published")
}
