"""tableside backup"""

from contextlib import closing
from typing import Annotated

import typer

from tableside.cli.shared import Db
from tableside.kit.text import count
from tableside.store.copying import copy
from tableside.store.database import Unavailable
from tableside.store.opening import file_of, open_database


def backup(
    target: Annotated[
        str, typer.Argument(help="A new SQLite file, or an empty PostgreSQL database.")
    ],
    db: Db = "",
) -> None:
    """Make a consistent copy of the database, while people play. The copy can be served as it is."""
    file = file_of(target)
    new_file = file if file and not file.exists() else None
    lost: list[str] = []
    with closing(open_database(db, create=False, schema=None)) as source:
        try:
            if new_file:  # A copy is as private as its original.
                original = file_of(db)
                new_file.parent.mkdir(parents=True, exist_ok=True)
                new_file.touch(original.stat().st_mode & 0o666 | 0o600 if original else 0o600)
            with closing(open_database(target, schema=source.schema())) as into:
                copied = copy(source, into, lost.append)
        except BaseException:
            if new_file and new_file.exists():  # It would pass for a backup with no tables.
                new_file.unlink()
            raise
    print(f"Copied {count(copied, 'table')}.")
    for each in lost:
        print(f"Could not read {each}.")
    if lost:
        raise Unavailable("The database has a corrupt page. The copy holds all that could be read.")
