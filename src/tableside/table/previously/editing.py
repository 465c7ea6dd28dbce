"""A GM's own words for a session, which are shelved with the notebook."""

import msgspec

from tableside.kit import GM, Record, require
from tableside.store.database import Kept
from tableside.store.shelves import Shelves
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.notebook import requests as r
from tableside.table.notebook.notes import NoteNumber, NoteText, reader_at
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable

SHELF = "previously"


class Edit(Record):
    """Stored as it is. Add fields with defaults, and never change a meaning."""

    session: NoteNumber
    text: NoteText

    def kept(self) -> Kept:
        return Kept(SHELF, self.session, "table", None, msgspec.json.encode(self))


decode = msgspec.json.Decoder(Edit).decode


def leader(table: AnyTable) -> int:
    """The GM or, where no person is the GM, the host."""
    gm = table.roster.seat(GM)
    return gm.holder if gm and gm.holder else table.roster.host


def _require_leader(table: AnyTable, by: int, does: str) -> None:
    require(by == leader(table), f"Only {table.roster.name(leader(table))} {does}.")
    if not reader_at(table, by).is_gm:
        require_proof(table, by)


def start_session(table: AnyTable, by: int) -> Draft:
    _require_leader(table, by, "starts a session")
    return Draft(by, [e.SessionStarted()])


def edit(table: AnyTable, by: int, request: r.EditPreviously) -> Draft:
    _require_leader(table, by, "edits “Previously…”")
    require(0 < request.session <= table.version, "There is no such session.")
    written = Edit(request.session, request.text).kept()
    kept = written if request.text else Kept(SHELF, request.session)
    return Draft(None, [e.NotebookChanged()], kept=[kept])


def edited(shelves: Shelves, session: int) -> str:
    kept = shelves.one(SHELF, session)
    return decode(kept.body).text if kept else ""
