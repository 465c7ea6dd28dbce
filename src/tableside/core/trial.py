"""What one run of a simulation is, in a game's own terms."""

from collections.abc import Sequence
from typing import Any, ClassVar

from tableside.core.chance import Chance
from tableside.core.records import Record


class Trial(Record, frozen=True):
    """A game's subclass has a field for each thing that a simulation of it can be told."""

    measures: ClassVar[dict[str, str]] = {}
    """What is counted in each run. A name that ends in `_rate` counts 0 or 1."""

    def check(self, players: int) -> None:
        """Raise `Refusal` if this cannot be run with so many players."""

    def arrivals(self, players: int) -> Sequence[Any]:
        """Events that set the stage, once the bots are seated."""
        return ()

    def move(self, view: Any, chance: Chance) -> Any:
        """A move to make in place of the bot's, if the trial has one."""
        return None

    def is_over(self, state: Any, events: Sequence[Any]) -> bool:
        """Whether a move with these events has ended the run."""
        raise NotImplementedError

    def measure(self, state: Any, events: Sequence[Any]) -> dict[str, int]:
        """The counts of a finished run, from its last state and all its events."""
        raise NotImplementedError
