"""Whispering, and editing or withdrawing what has been said."""

from tableside.kit import present, require
from tableside.kit.text import fold, quoted
from tableside.store.database import Database
from tableside.table import requests as r
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.state import AnyTable, WordsKind

LONGEST_SAID = 2000
_NO_WORDS = "There are no such words in the story."


def whisper(table: AnyTable, by: int, request: r.Whisper) -> Draft:
    require(request.text, "Type something first.")
    wanted, people = fold(str(request.to)), table.roster.people
    named = [p.id for p in people if fold(p.name) == wanted and isinstance(request.to, str)]
    to = present(
        next(iter([p.id for p in people if str(p.id) == wanted] or named), None),
        f"There is no person {quoted(str(request.to))} at this table. Bots hear no whispers.",
    )
    require(to != by, "Whisper to someone else. To keep words for yourself, write a note.")
    # The entry names nobody, so that not even the clocks show who has spoken.
    return Draft(None, [e.Whispered(by, to, request.text)])


def reword(
    table: AnyTable, by: int, request: r.EditWords | r.WithdrawWords, database: Database
) -> Draft:
    writer, kind, between = _words_in(_entry(table, request.seq, database))
    # A whisper between others is refused in the same words as an entry that has none.
    require(not between or by in between, _NO_WORDS)
    require(request.seq not in table.withdrawn, "Those words have been withdrawn.")
    text = ""
    if isinstance(request, r.EditWords):
        require(writer == by, "You can edit only your own words.")
        require(text := request.text, "Type something first, or withdraw the words.")
        require(
            kind == "handout" or len(text) <= LONGEST_SAID,
            f"That is {len(text):,} characters, and the most is {LONGEST_SAID:,}.",
        )
    else:
        require(
            writer == by or (by == table.roster.host and not between),
            "Only its writer withdraws a whisper."
            if between
            else "Only their writer or the host removes words.",
        )
    event = e.Reworded(request.seq, kind, text, writer != by, between)
    return Draft(None if between else by, [event])


def _entry(table: AnyTable, seq: int, database: Database) -> e.AnyEntry:
    require(1 <= seq <= table.version, _NO_WORDS)
    return e.decode(table.game, database.page(table.id, seq - 1)[0].body)


def _words_in(entry: e.AnyEntry) -> tuple[int | None, WordsKind, tuple[int, ...]]:
    """Who wrote an entry's words, what they are, and whom they are between if they are private."""
    for event in entry.table:
        match event:
            case e.Whispered():
                return event.by, "chat", event.between
            case e.Said():
                return entry.by, "chat", ()
            case e.HandedOut():
                return entry.by, "handout", ()
    require(entry.narration, _NO_WORDS)
    return entry.by, "narration", ()
