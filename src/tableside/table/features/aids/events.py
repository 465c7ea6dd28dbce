"""What a person typed never shares a line with the result, so it cannot pass for one."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from tableside.kit import Line, Record
from tableside.kit.lines import Face
from tableside.kit.story.voice import identity
from tableside.table.core.applying import having_heard
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.state import AnyTable, Passage

PromptKind = Literal["name", "place", "twist"]


class Handful(Record, omit_defaults=True):
    sides: int
    faces: tuple[int, ...]
    minus: bool = False
    dropped: tuple[int, ...] = ()
    """The places in `faces` of those that do not count."""
    added: int = 0
    """How many of the last faces came from explosions."""

    def shown(self) -> Iterator[Face]:
        for at, face in enumerate(self.faces):
            is_added = at >= len(self.faces) - self.added
            yield Face(
                face, self.sides, ("added",) * is_added + ("dropped",) * (at in self.dropped)
            )


class _Aid(TableEvent):
    takes_room = True

    def lines(self, actor: str) -> Iterator[Line]:
        raise NotImplementedError

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        return passage.with_lines(*self.lines(table.roster.name(entry.by)))


class DiceRolled(_Aid, tag="dice_rolled"):
    dice: str
    thrown: tuple[Handful, ...]
    total: int
    purpose: str

    def lines(self, actor: str) -> Iterator[Line]:
        faces = tuple(face for each in self.thrown for face in each.shown())
        if self.purpose:
            yield Line(f"{actor} rolls: “{self.purpose}”", "aid")
        yield Line(f"{actor} rolls {self.dice}, and gets {self.total}.", "aid", faces)


class OracleAnswered(_Aid, tag="oracle_answered"):
    question: str
    odds: int
    rolled: int
    yes: bool

    def lines(self, actor: str) -> Iterator[Line]:
        asked = f": “{self.question}”" if self.question else "."
        yield Line(f"{actor} asks the oracle{asked}", "aid")
        how = f"The odds of a yes were {self.odds}%, and the d100 shows {self.rolled}."
        yield Line(f"{'Yes' if self.yes else 'No'}. {how}", "aid")


class Prompted(_Aid, tag="prompted"):
    kind: PromptKind
    text: str

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return replace(table, heard=having_heard(table, entry.seq, [identity(self.text)]))

    def lines(self, actor: str) -> Iterator[Line]:
        yield Line(f"A {self.kind} for {actor}: {self.text}", "aid")
