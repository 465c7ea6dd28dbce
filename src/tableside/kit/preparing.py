"""What a seat keeps ready for later. Plans are stored in the notebook, outside the game's state."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from tableside.kit.records import Record, Tagged
from tableside.kit.refusal import Refusal, require
from tableside.kit.rules import Move
from tableside.kit.story.adventures import MOST_SCENES, Adventure, Ending, Scene

A = TypeVar("A", bound=Adventure)


class Use(Record):
    """A button under a plan. Its move need not be in the rulebook, but its events must be."""

    label: str
    """It names the use in a request too, so a tap never does something other than it said."""
    move: Move
    sure: str = ""
    """What to ask first."""
    has_button: bool = True
    """Otherwise only a program can ask for it."""


class Plan(Tagged):
    """One prepared thing. Its tag is the players' word for it. It is stored, as an event is."""

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def summary(self) -> str:
        return ""

    def check(self) -> None:
        """Raise `Refusal` if it is not fit to keep."""

    def uses(self, view: Any) -> Sequence[Use]:
        """The one that starts it comes first. Give them even when they are not legal."""
        raise NotImplementedError


class Preparation:
    """In a game with a GM, the GM prepares. In any other, each player does."""

    plan_types: ClassVar[tuple[type[Plan], ...]]

    def in_editor(self, view: Any) -> Plan | None:
        """What the seat has drafted with the game's own moves."""
        return None

    def from_file(self, text: str) -> Plan:
        raise Refusal("This game prepares nothing from a file.")

    def adventure(self, name: str, plans: Sequence[Any]) -> Adventure:
        raise Refusal("This game has no adventure files.")

    @staticmethod
    def headline(text: str) -> str:
        """Short enough for a scene's title."""
        return shorten(text, 80, placeholder="…")

    @staticmethod
    def in_order(adventure: A, endings: dict[str, Ending]) -> A:
        """Each scene leads to the next. The last is "won", "lost" or just "played" to an ending."""
        count = len(adventure.scenes)
        require(count <= MOST_SCENES, f"An adventure holds {MOST_SCENES} scenes, not {count}.")
        scenes: list[Scene] = []
        for number, scene in enumerate(adventure.scenes, 1):
            when = (f"played:{scenes[-1].key}",) if scenes else ()
            scenes.append(replace(scene, key=f"scene-{number}", when=when))
        ends = (replace(end, when=(f"{how}:{scenes[-1].key}",)) for how, end in endings.items())
        return replace(adventure, scenes=tuple(scenes), endings=tuple(ends))
