"""Adventures that are being written. They belong to a writer, and to no table."""

from tableside.kit.records import Record
from tableside.store.database import Database


class StoredDraft(Record):
    id: str
    writer: str
    """The hash of a browser's secret."""
    game: str
    revision: int
    saved: float
    cover: bytes
    """What a list of drafts shows, so that it need not read their bodies."""
    body: bytes = b""


class Shared(Record):
    """A draft as it stood when its writer shared it."""

    draft_id: str
    code: str
    game: str
    file: str


def written_by(database: Database, writer: str) -> list[StoredDraft]:
    """The latest first, without their bodies."""
    sql = "SELECT id, writer, game, revision, saved, cover FROM drafts WHERE writer = ?"
    return [StoredDraft(*row) for row in database.run(f"{sql} ORDER BY saved DESC", writer)]


def one(database: Database, writer: str, draft_id: str) -> StoredDraft | None:
    rows = database.run("SELECT * FROM drafts WHERE id = ? AND writer = ?", draft_id, writer)
    return StoredDraft(*rows[0]) if rows else None


def count(database: Database) -> int:
    return int(database.run("SELECT COUNT(*) FROM drafts")[0][0])


def add(database: Database, draft: StoredDraft) -> None:
    database.run(
        "INSERT INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?)",
        draft.id, draft.writer, draft.game, draft.revision, draft.saved, draft.cover, draft.body,
    )  # fmt: skip


def save(database: Database, draft: StoredDraft) -> bool:
    """False if the stored one is no longer the revision before this."""
    with database.transaction():
        database.run(
            "UPDATE drafts SET revision = ?, saved = ?, cover = ?, body = ?"
            " WHERE id = ? AND revision = ?",
            draft.revision, draft.saved, draft.cover, draft.body, draft.id, draft.revision - 1,
        )  # fmt: skip
        return one(database, draft.writer, draft.id) == draft


def delete(database: Database, draft_id: str) -> None:
    database.run("DELETE FROM drafts WHERE id = ?", draft_id)


def share(database: Database, shared: Shared) -> None:
    """A draft that is shared again keeps its link."""
    database.run(
        "INSERT INTO shared_drafts VALUES (?, ?, ?, ?)"
        " ON CONFLICT (draft_id) DO UPDATE SET file = excluded.file",
        shared.draft_id, shared.code, shared.game, shared.file,
    )  # fmt: skip


def stop_sharing(database: Database, draft_id: str) -> None:
    database.run("DELETE FROM shared_drafts WHERE draft_id = ?", draft_id)


def shared_from(database: Database, draft_id: str) -> Shared | None:
    rows = database.run("SELECT * FROM shared_drafts WHERE draft_id = ?", draft_id)
    return Shared(*rows[0]) if rows else None


def shared_as(database: Database, code: str) -> Shared | None:
    rows = database.run("SELECT * FROM shared_drafts WHERE code = ?", code)
    return Shared(*rows[0]) if rows else None
