"""Where the two accounts of the game differ."""

from typing import Annotated, Any

from tableside.games.capes.characters import Reading
from tableside.kit.options import option
from tableside.kit.records import Record


def _either(title: str, explanation: str, summary: str, published: str) -> Any:
    return option(title, explanation, {"summary": summary, "published": published})


# fmt: off
class Options(Record):
    inspiration: Annotated[Reading, _either(
        "Inspirations", "What spending an Inspiration takes, and what it can do.",
        "An action; sets any die", "A free extra; only raises",
    )] = "summary"
    powers: Annotated[Reading, _either(
        "Powers", "How often a super trait can be used.", "Any number of times", "Once a page",
    )] = "summary"
    roller_reacts: Annotated[Reading, _either(
        "The roller reacts", "Whether you may react to your own roll.", "No", "Yes",
    )] = "summary"
    splitting: Annotated[Reading, _either(
        "Splitting", "Who may split a die, and how many dice a side can have.",
        "A staker; staked Debt + 1", "Any ally; staked Debt",
    )] = "summary"
    starter_moves: Annotated[Reading, _either(
        "The Starter moves", "When going first passes to the left.", "Each scene", "Each page too",
    )] = "summary"
    drives: Annotated[Reading, _either(
        "Drives", "How Drives are ranked. This is fixed once the first scene starts.",
        "Ranked 1, 2, 3…", "Any five, totalling 9",
    )] = "summary"
# fmt: on


PRESETS = {
    name: dict.fromkeys(Options.__struct_fields__, name) for name in ("summary", "published")
}
