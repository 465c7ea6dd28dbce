"""From a `--db` value to an open database."""

from pathlib import Path

from platformdirs import user_data_path

from tableside.store.database import Database, Unavailable
from tableside.store.schema import MIGRATIONS
from tableside.store.sqlite import SQLite


def default_location() -> str:
    return str(user_data_path("tableside", appauthor=False) / "tables.db")


def file_of(location: str) -> Path | None:
    """The SQLite file that a location names, unless it is a URL."""
    return None if "://" in location else Path(location.strip() or default_location()).expanduser()


def open_database(
    location: str, *, create: bool = True, schema: int | None = len(MIGRATIONS)
) -> Database:
    """Opens it, and brings it up to this `schema`. With none, it stays as it is."""
    scheme, _, rest = location.strip().partition("://")
    database: Database
    if path := file_of(location):
        if not create and not path.exists():
            raise Unavailable(f"There is no database at {path}.")
        database = SQLite(path)
    elif scheme.lower() in ("postgresql", "postgres"):
        try:
            from tableside.store.postgres import Postgres
        except ImportError:
            raise Unavailable(
                'PostgreSQL needs its driver: pip install ".[postgres]" in the project.'
            ) from None
        database = Postgres(f"postgresql://{rest}")
    else:
        raise Unavailable("A database is a file's path, or a postgresql:// URL.")
    try:
        if not create:
            _require_ours(database)
        database.migrate(MIGRATIONS[: database.schema() if schema is None else schema])
    except BaseException:
        database.close()
        raise
    return database


def _require_ours(database: Database) -> None:
    database.run("SELECT 1")  # Being out of reach is another matter, with its own message.
    try:
        database.run("SELECT number FROM migrations")
    except Unavailable as error:
        raise Unavailable(f"That is not a Tableside database. {error}") from error
