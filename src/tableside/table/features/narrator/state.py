"""What a table remembers of its narrator."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from tableside.kit import Line
from tableside.table.core.entries import AnyEntry, TableEvent, Words
from tableside.table.core.state import AnyTable, Part, Passage, Slice
from tableside.table.features.edits.rewording import Reworded
from tableside.table.features.safety.feature import PauseSet, SubjectsSet
from tableside.table.features.take_backs.feature import TookBack


class NarratorChoice(Slice):
    is_public = True

    narrator: str = ""
    """The model and address that the host has agreed to send the story to, if any."""


class Narrating(Slice):
    told: tuple[tuple[int, int], ...] = ()
    """Each passage of a model's that a take-back can reach, and the last entry that it tells."""
    interrupted: int = 0
    """An answer is dropped if it was asked for before this entry."""
    retelling: tuple[int, int] = (0, 0)
    """The entry that last asked for a passage again, and its time."""
    is_failing: bool = False
    trouble: str = ""
    """Why, until the host has read it."""


class ModelProse(Part, tag="prose"):
    is_story = True

    model: str = ""
    prose: str = ""
    """Plain text, with no markup."""
    tells: tuple[int, ...] = ()
    """The first and last of the entries that it tells."""

    def reworded(self, text: str) -> Self | None:
        return replace(self, prose=text) if text else None


class NarratorSet(TableEvent, tag="narrator_set"):
    """The model and address that the host agrees to. With none, the narrator is off."""

    name: str

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        table = Narrating.change(table, interrupted=entry.seq, is_failing=False, trouble="")
        return NarratorChoice.change(table, narrator=self.name)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        if not (actor := table.roster.name(entry.by)) and not self.name:
            return "The narrator is off until the host agrees to this server's."
        if not self.name:
            return f"{actor} turns the narrator off."
        return (
            f"{actor} turns the narrator on. The public story, the cast, the table's notes and "
            f"the subjects to leave out are sent to the language model {self.name}."
        )


class NarratorFailed(TableEvent, tag="narrator_failed"):
    """For the host alone. With no reason, they have read the last one."""

    why: str

    is_told = False

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Narrating.change(table, trouble=self.why, is_failing=True)


class ModelTold(TableEvent, tag="model_told"):
    """A language model's words for entries `first` to `last`."""

    model: str
    text: str
    first: int
    last: int

    takes_room = True

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        reach = table.steps[0].seq if table.steps else entry.seq
        told = (*Narrating.of(table).told, (entry.seq, self.last))
        in_reach = tuple(pair for pair in told if pair[1] >= reach)
        return Narrating.change(table, told=in_reach, is_failing=False, trouble="")

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        return passage.with_part(ModelProse(self.model, self.text, (self.first, self.last)))

    def words(self, entry: AnyEntry) -> Words:
        return Words(None, "prose", self.text)

    def reworded(self, text: str) -> Self:
        return replace(self, text=text or "…")


class GmAsked(TableEvent, tag="gm_asked"):
    """The entry's narration is a question for the bot GM."""

    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        words = f"{table.roster.name(entry.by)} asks that of the {table.game.gm_title}."
        return passage.with_lines(Line(words, "aid"))


class RetellingAsked(TableEvent, tag="retelling_asked"):
    first: int
    last: int
    replaces: int = 0
    """The passage that gives way, once there is another."""

    is_told = False

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Narrating.change(table, retelling=(entry.seq, entry.at))


def awaited_since(table: AnyTable) -> int:
    """When someone asked or told the narrator something that it has yet to answer, or else 0."""
    if not NarratorChoice.of(table).narrator:
        return 0
    now = Narrating.of(table)
    asked = now.retelling
    for passage in reversed(table.story):
        if ModelProse.of(passage) or any(
            line.tone not in ("aid", "table") for line in passage.lines
        ):
            return asked[1] if asked[0] > max(passage.seq, now.interrupted) else 0
        if passage.narration:
            asked = max(asked, (passage.seq, passage.at))
    return asked[1] if asked[0] > now.interrupted else 0


def interrupting(table: AnyTable, entry: AnyEntry) -> AnyTable:
    """An answer that is on its way may tell what the table has just taken away."""
    for event in entry.table:
        match event:
            case TookBack(to):
                told = tuple(pair for pair in Narrating.of(table).told if pair[1] < to)
                table = Narrating.change(table, told=told, interrupted=entry.seq)
            case PauseSet() | SubjectsSet() | Reworded(kind="narration" | "handout", text=""):
                table = Narrating.change(table, interrupted=entry.seq)
    return table


def undone(table: AnyTable, to: int) -> Iterator[int]:
    return (seq for seq, last in Narrating.of(table).told if last >= to)
