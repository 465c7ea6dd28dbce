"""How an event reads in the log. Lines are public: every seat gets the same ones."""

from typing import Literal

from tableside.kit.records import Event, Record

Heading = Literal["title", "session", "scene", "ending"]
# "story" is fiction. A "cue" is what players are answering, so the page keeps it in sight.
# An "aid" is free dice, the oracle or a prompt.
Tone = Literal[
    Heading, "story", "lesson", "cue", "plain", "good", "bad", "table", "correction", "aid"
]


class Face(Record):
    """A die as it lies. `marks` are words such as "hit", "bonus" or "lost"."""

    shows: int
    sides: int = 6
    marks: tuple[str, ...] = ()

    @property
    def in_words(self) -> str:
        """For where it cannot be drawn."""
        return " ".join([str(self.shows), *(m for m in self.marks if m in ("added", "dropped"))])


class Line(Record, omit_defaults=True):
    text: str
    tone: Tone = "plain"
    dice: tuple[Face, ...] = ()
    card: str = ""
    chip: str = ""
    """The same in a word or two, such as "+2", for the page to show until it is tapped."""
    moment: str = ""
    """A headline, such as "A scar", for something that deserves a pause."""
    result: bool = False
    """Whether it says how a scene, or a contest in one, came out. A table's webhook is told."""
    stays: bool = False
    """The turn shows it unfolded, in whoever's move it comes."""
    befalls: int | None = None
    """The seat whose character this happens to. A recap tells their player, if a bot was covering."""
    session: Literal["", "starts", "ends"] = ""
    """A game marks the line that "ends" its session. The next then opens with the next scene."""
    plainly: str = ""
    """A result without its numbers, for a chronicle with the mechanics off."""
    apart: bool = False
    """In a chronicle, a new paragraph starts here."""
    mark: str = ""
    """A name that `strikes` can use. A lesson that has one is shown only in its own turn."""
    strikes: tuple[str, ...] = ()
    """Earlier lines with these marks leave the chronicle, with the rest of their passages."""


class Narrated(Event, tag="narrated"):
    """Words that were chosen for the event before. They change nothing."""

    text: str
    tone: Tone = "story"
    mark: str = ""
