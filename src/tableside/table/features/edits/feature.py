"""Who may change which words."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from tableside.kit import present, require
from tableside.kit.text import tidy
from tableside.store.database import Database
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, Words, decode
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.chat.commands import refuse_as_words
from tableside.table.features.edits.rewording import Edits, Reworded, Rewording, latest_rewordings

LongText = Annotated[str, Meta(max_length=10_000, extra={"spaced": True})]
_NO_WORDS = "There are no such words in the story."


class EditWords(Request, tag="edit_words"):
    """Change your narration, chat, whisper or handout in passage `seq`."""

    seq: int
    text: LongText

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        refuse_as_words(self.text)
        words = _own_words(asking, self.seq)
        require(words.writer == asking.by, "You can edit only your own words.")
        text = self.text if words.kind == "handout" else tidy(self.text, lines=True)
        require(text, "Type something first, or withdraw the words.")
        require(text != words.text, "That changes nothing.")
        require(
            len(text) <= words.most,
            f"That is {len(text):,} characters, and the most is {words.most:,}.",
        )
        event = Reworded(self.seq, words.kind, text, between=words.between)
        return Draft(None if words.between else asking.by, [event])


class WithdrawWords(Request, tag="withdraw_words"):
    """Take your words out of passage `seq` for good or, as the host, anyone's public words."""

    seq: int

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by, words = asking.table, asking.by, _own_words(asking, self.seq)
        require_remover(table, by, words)
        by_another = words.writer != by and words.kind != "prose"
        entry, buckets = _entry(table, self.seq, _log(asking)), asking.buckets
        blobs = [row for each in entry.table for row in each.withdrawn(table, entry, by, buckets)]
        event = Reworded(self.seq, words.kind, "", by_another, words.between)
        return Draft(None if words.between else by, [event], blobs=blobs)


def _log(asking: Asking) -> Database:
    return present(asking.database, "This table has no log.")


def _own_words(asking: Asking, seq: int) -> Words:
    require_proof(asking.table, asking.by)
    return words_at(asking.table, asking.by, seq, _log(asking))


def require_remover(table: AnyTable, person: int, words: Words) -> None:
    if words.kind == "prose":
        has_say = person in table.roster.holders() or table.is_host(person)
        require(has_say, "Take a seat to remove the narrator's words.")
    elif words.writer != person:
        require(not words.between, "Only its writer withdraws a whisper.")
        require(table.is_host(person), "Only their writer or the host removes words.")


def words_at(table: AnyTable, reader: int, seq: int, database: Database) -> Words:
    """The words of a passage as they now stand, however old it is."""
    require(1 <= seq <= table.version, _NO_WORDS)
    words = _words_in(_entry(table, seq, database))
    # A whisper between others is refused in the same words as an entry that has none.
    require(not words.between or table.proven(reader) in words.between, _NO_WORDS)
    if latest := Edits.of(table).latest.get(seq):
        text = latest_rewordings([_entry(table, latest, database)])[seq].text
        require(text, "Those words have been withdrawn.")
        return replace(words, text=text)
    return words


def _entry(table: AnyTable, seq: int, database: Database) -> AnyEntry:
    return decode(table, database.page(table.id, seq - 1)[0].body)


def _words_in(entry: AnyEntry) -> Words:
    for event in entry.table:
        if words := event.words(entry):
            return words
    require(entry.narration, _NO_WORDS)
    return Words(entry.by, "narration", entry.narration)


def reworded_since(table: AnyTable, reader: int | None, since: int) -> Sequence[Rewording]:
    return [
        each
        for each in Edits.of(table).recent
        if each.seq > since and (not each.between or table.proven(reader) in each.between)
    ]


def reworded(table: AnyTable, person: int | None, since: int) -> Sequence[Rewording]:
    """Changes to the words of passages, in a view of what is new."""
    return reworded_since(table, person, since) if since else ()


FEATURE = Feature(
    requests=(EditWords, WithdrawWords), events=(Reworded,), slices=(Edits,), in_views=(reworded,)
)
