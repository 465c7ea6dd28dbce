"""From a `--db` value to an open database."""

from pathlib import Path

from platformdirs import user_data_path

from tableside.store.database import Database, Unavailable
from tableside.store.sqlite import SQLite


def default_location() -> str:
    return str(user_data_path("tableside", appauthor=False) / "tables.db")


def open_database(location: str, *, create: bool = True) -> Database:
    """Opens it, and brings its schema up to date."""
    location = location.strip() or default_location()
    scheme, is_url, rest = location.partition("://")
    database: Database
    if not is_url:
        path = Path(location).expanduser()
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
    database.migrate()
    return database
