"""tableside backup"""

from contextlib import closing
from typing import Annotated

import typer

from tableside.cli.shared import Db
from tableside.kit.text import count
from tableside.store.copying import copy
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
    with closing(open_database(db, create=False)) as source:
        try:
            with closing(open_database(target)) as into:
                copied = copy(source, into)
        except BaseException:
            if new_file and new_file.exists():  # It would pass for a backup with no tables.
                new_file.unlink()
            raise
    print(f"Copied {count(copied, 'table')}.")
