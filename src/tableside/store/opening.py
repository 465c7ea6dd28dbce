"""From a `--db` value to an open database."""

from pathlib import Path

from platformdirs import user_data_path

from tableside.store.database import Database
from tableside.store.sqlite import SQLite


def default_location() -> str:
    return str(user_data_path("tableside", appauthor=False) / "tables.db")


def open_database(location: str) -> Database:
    database = SQLite(Path(location).expanduser())
    database.migrate()
    return database
