"""How an event reads in the log. Lines are public: every seat gets the same ones."""

from typing import Literal

from tableside.kit.records import Record

# A "cue" is what players are answering, so the page keeps it in sight on their move.
Tone = Literal["session", "scene", "story", "cue", "plain", "good", "bad", "table", "correction"]


class Face(Record):
    """A die as it lies. `marks` are words such as "hit", "bonus" or "lost"."""

    shows: int
    sides: int = 6
    marks: tuple[str, ...] = ()


class Line(Record, omit_defaults=True):
    text: str
    tone: Tone = "plain"
    dice: tuple[Face, ...] = ()
    card: str = ""
