"""Whispering, and editing or withdrawing what has been said."""

from msgspec.structs import replace

from tableside.kit import Record, present, require
from tableside.kit.refusal import Malformed
from tableside.kit.text import fold, quoted
from tableside.store.database import Database
from tableside.table import requests as r
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.log.words import latest_rewordings
from tableside.table.notebook.notes import LONGEST_NOTE, shelves_of
from tableside.table.notebook.sharing import withdrawn
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable, WordsKind

LONGEST_SAID, LONGEST_NAME = 2000, 40
USAGE = "whisper NAME WORDS"
_NO_WORDS = "There are no such words in the story."


class Words(Record):
    writer: int | None
    kind: WordsKind
    text: str
    between: tuple[int, ...] = ()
    """The two people of a whisper."""
    note: int = 0
    """The note of a handout."""

    @property
    def most(self) -> int:
        return LONGEST_NOTE if self.kind == "handout" else LONGEST_SAID


def typed_whisper(table: AnyTable, text: str) -> r.Whisper | None:
    """“/whisper Bo Meet me outside”, where a name may have spaces in it."""
    command, *words = text.split(" ")
    if fold(command) != "/whisper":
        return None
    ids = {fold(person.name): person.id for person in table.roster.people}
    for end in range(min(len(words), LONGEST_NAME), 0, -1):
        if to := ids.get(fold(" ".join(words[:end]).rstrip(":,"))):
            return r.Whisper(to, " ".join(words[end:]).strip())
    raise Malformed("After /whisper, type the name of a person at this table, and then your words.")


def whisper(table: AnyTable, by: int, request: r.Whisper) -> Draft:
    require(request.text, "Type something first.")
    require_proof(table, by)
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
    require_proof(table, by)
    words, text = words_at(table, by, request.seq, database), ""
    if isinstance(request, r.EditWords):
        require(words.writer == by, "You can edit only your own words.")
        require(text := request.text, "Type something first, or withdraw the words.")
        require(text != words.text, "That changes nothing.")
        require(
            len(text) <= words.most,
            f"That is {len(text):,} characters, and the most is {words.most:,}.",
        )
    else:
        require_remover(table, by, words)
    by_another = words.writer != by and words.kind != "prose"
    event = e.Reworded(request.seq, words.kind, text, by_another, words.between)
    if words.note and not text:
        shelves = shelves_of(database, table, by)
        return Draft(by, [event], kept=[*withdrawn(table, by, request.seq, words.note, shelves)])
    return Draft(None if words.between else by, [event])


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
    if latest := dict(table.last_reworded).get(seq):
        text = latest_rewordings([_entry(table, latest, database)])[seq].text
        require(text, "Those words have been withdrawn.")
        return replace(words, text=text)
    return words


def _entry(table: AnyTable, seq: int, database: Database) -> e.AnyEntry:
    return e.decode(table.game, database.page(table.id, seq - 1)[0].body)


def _words_in(entry: e.AnyEntry) -> Words:
    for event in entry.table:
        match event:
            case e.Whispered():
                return Words(event.by, "chat", event.text, event.between)
            case e.Said():
                return Words(entry.by, "chat", event.text)
            case e.ModelTold():
                return Words(None, "prose", event.text)
            case e.HandedOut():
                return Words(entry.by, "handout", event.text, note=event.note)
    require(entry.narration, _NO_WORDS)
    return Words(entry.by, "narration", entry.narration)
