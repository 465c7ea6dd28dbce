"""What a seat is being asked, in the story's words, and its answers."""

from collections.abc import Sequence
from typing import Any

from tableside.kit.records import Record


class Choice(Record, omit_defaults=True):
    text: str
    move: Any
    """The best move for it, which can be sent as it stands."""
    takes: str = ""
    """What it takes under the rules, such as "Brain, stealth"."""
    risks: str = ""
    chance: float | None = None
    """Of its going well, if that is left to chance."""


class Prompt(Record):
    question: str = ""
    choices: Sequence[Choice] = ()
