"""A whisper is a passage that only its two people read."""

import re
from itertools import islice
from typing import Annotated, Self

import msgspec
from msgspec.structs import astuple, replace

from tableside.kit import Malformed, present, require
from tableside.kit.lines import Line
from tableside.kit.text import Name, Prose, fold, quoted
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent, Words
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seating import keys_of
from tableside.table.core.state import AnyTable, Part, Passage
from tableside.table.core.telling import with_aside
from tableside.table.core.tokens import require_proof
from tableside.table.features.chat.feature import Narrate, Say

_TYPED = re.compile(r" *[/／\\]{1,3} *w(?:hisper)?\b(?!/)[:,]?\s*", re.IGNORECASE)
_STRAY = re.compile(r"(?<!\S)[/／\\]{1,3} ?w(?:hisper)?[:,]?\s+", re.IGNORECASE)
_LONGEST_NAME = 40


class Hearer(Part, tag="hearer"):
    to: str = ""
    """The name of the one who is whispered to. The words are in `chat`."""


def hearer_of(passage: Passage) -> str:
    return hearer.to if (hearer := Hearer.of(passage)) else ""


class Whispered(TableEvent, tag="whispered"):
    by: int
    to: int
    text: str
    was: int = 0
    """For one that was carried in an archive: its first entry, and then its time."""
    at: Annotated[int, msgspec.Meta(ge=0, le=2**34)] = 0

    takes_room = True

    @property
    def between(self) -> tuple[int, ...]:
        return tuple(sorted((self.by, self.to)))

    is_told = False

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        name = table.roster.name
        newest = [key for key in keys_of(table, self.to) if key.is_live][-1:]
        is_locked = any(key.standing == "vouched" for key in newest)
        locked = f"{name(self.to)}'s new browser hides this until they prove who they are."
        return with_aside(table, Passage(
            entry.seq, self.at or entry.at, name(self.by), chat=self.text, by=self.by,
            between=self.between, parts=(Hearer(name(self.to)),),
            lines=(Line(locked, "table", stays=True),) if is_locked else (),
        ))  # fmt: skip

    def only_for(self) -> tuple[int, ...]:
        return self.between

    def words(self, entry: AnyEntry) -> Words:
        return Words(self.by, "chat", self.text, self.between)

    def reworded(self, text: str) -> Self:
        return replace(self, text=text or "…")


class Whisper(Request, tag="whisper"):
    """Words for one person alone. `to` is their id, or their name."""

    to: int | Name
    text: Prose

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        require(self.text, "Type something first.")
        require_proof(table, by)
        wanted, people = fold(str(self.to)), table.roster.people
        named = [p.id for p in people if fold(p.name) == wanted and isinstance(self.to, str)]
        to = present(
            next(iter([p.id for p in people if str(p.id) == wanted] or named), None),
            f"There is no person {quoted(str(self.to))} at this table. Bots hear no whispers.",
        )
        require(to != by, "Whisper to someone else. To keep words for yourself, write a note.")
        # The entry names nobody, so that not even the clocks show who has spoken.
        return Draft(None, [Whispered(by, to, self.text)])


def _typed(asking: Asking, text: str) -> Draft | None:
    """“/whisper Bo Meet me outside”, where a name may have spaces in it."""
    if not (found := _TYPED.match(text)):
        return None
    if whisper := _addressed(asking.table, text[found.end() :]):
        return whisper.decide(asking)
    raise Malformed("After /whisper, type the name of a person at this table, and then your words.")


def _addressed(table: AnyTable, text: str) -> Whisper | None:
    words = text.split(" ", _LONGEST_NAME)
    ids = {fold(person.name): person.id for person in table.roster.people}
    for end in range(min(len(words), _LONGEST_NAME), 0, -1):
        if to := ids.get(fold(" ".join(words[:end]).rstrip(":,"))):
            return Whisper(to, " ".join(words[end:]).strip())
    return None


def _has_whisper(table: AnyTable, text: str) -> bool:
    """After other words it needs a name, since “/w” can also be short for “with”."""
    strays = (text[found.end() :][:200] for found in islice(_STRAY.finditer(text), 20))
    return bool(_TYPED.match(text)) or any(_addressed(table, rest) for rest in strays)


def _refuse_strays(asking: Asking) -> None:
    """Typed in any other place, a whisper would be read out."""
    message, request = asking.message, asking.message.request
    if isinstance(request, Say | Narrate) and _TYPED.match(request.text):
        return
    values = [message.move, message.narration, request and astuple(request)]
    while values:
        value = values.pop()
        if isinstance(value, dict | list | tuple):
            values += value.values() if isinstance(value, dict) else value
        elif value and isinstance(value, str) and _has_whisper(asking.table, value):
            raise Malformed(
                "That looks like a whisper, so nothing was sent. To whisper, start the chat box "
                "with /whisper NAME, or press Tell with no move."
            )


FEATURE = Feature(
    requests=(Whisper,),
    events=(Whispered,),
    parts=(Hearer,),
    checks=_refuse_strays,
    command=_typed,
    usage=("Or, to one person", "whisper NAME WORDS"),
)
