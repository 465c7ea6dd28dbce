"""A game's fiction. Its words are chosen as a move is made, and are stored with it."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from tableside.kit.lines import Line
from tableside.kit.records import Event
from tableside.kit.rules import Move
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.voice import Voice


class Storyteller:
    adventure_type: ClassVar[type[Adventure] | None] = None
    """With one, the game's state and view have a `plot`, and `story/adventures` holds its own."""

    def slots(self, state: Any) -> Mapping[str, str]:
        """Words that any line may use now, such as the party's names. They are public."""
        return {}

    def narrate(self, view: Any, move: Move, voice: Voice) -> str:
        """A line for a legal move that is about to be made. A bot says it; a person is offered it."""
        return ""

    def recount(self, before: Any, after: Any, event: Event, voice: Voice) -> Iterable[Line]:
        """What an event comes to in the story, given the states around it."""
        return ()
