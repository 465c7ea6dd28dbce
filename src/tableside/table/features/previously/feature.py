"""A GM's own words for a session, which are stored with the notebook."""

import msgspec

from tableside.kit import GM, Line, Record, require
from tableside.store.buckets import Buckets
from tableside.store.database import Blob
from tableside.table.core.drafts import Draft, quietly
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Passage
from tableside.table.core.tokens import require_proof
from tableside.table.features.notebook.notes import NoteNumber, NoteText

BUCKET = "previously"


class Edit(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    session: NoteNumber
    text: NoteText

    def blob(self) -> Blob:
        return Blob(BUCKET, self.session, "table", None, msgspec.json.encode(self))


decode = msgspec.json.Decoder(Edit).decode


def leader(table: AnyTable) -> int:
    """The GM or, where no person is the GM, the host."""
    gm = table.roster.seat(GM)
    return gm.holder if gm and gm.holder else table.roster.host


def _require_leader(table: AnyTable, by: int, does: str) -> None:
    require(by == leader(table), f"Only {table.roster.name(leader(table))} {does}.")
    if not table.is_gm(by):
        require_proof(table, by)


def edited(buckets: Buckets, session: int) -> str:
    blob = buckets.one(BUCKET, session)
    return decode(blob.body).text if blob else ""


class SessionStarted(TableEvent, tag="session_started"):
    def tell(self, passage: Passage, table: AnyTable, entry: AnyEntry) -> Passage:
        words = f"{table.roster.name(entry.by)} starts a new session."
        return passage.with_lines(Line(words, "table", session="starts"))


class StartSession(Request, tag="start_session"):
    """End this session here, and show everyone “Previously…”."""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        _require_leader(table, by, "starts a session")
        return Draft(by, [SessionStarted()])


class EditPreviously(Request, tag="edit_previously"):
    """Your own words for a session. With none, the table's come back."""

    session: NoteNumber
    text: NoteText = ""

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        _require_leader(table, by, "edits “Previously…”")
        require(0 < self.session <= table.version, "There is no such session.")
        written = Edit(self.session, self.text).blob()
        blob = written if self.text else Blob(BUCKET, self.session)
        return quietly(blob)


def _checked(blob: Blob) -> Blob:
    return decode(blob.body).blob()


FEATURE = Feature(
    requests=(StartSession, EditPreviously), events=(SessionStarted,), buckets=((BUCKET, _checked),)
)
