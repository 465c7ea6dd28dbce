"""tableside backup"""

from contextlib import closing
from typing import Annotated

import typer

from tableside.cli.shared import Db
from tableside.core.text import count
from tableside.store.copying import copy
from tableside.store.opening import open_database


def backup(
    target: Annotated[
        str, typer.Argument(help="A new SQLite file, or an empty PostgreSQL database.")
    ],
    db: Db = "",
) -> None:
    """Make a consistent copy of the database, while people play. The copy can be served as it is."""
    with closing(open_database(db, create=False)) as source, closing(open_database(target)) as into:
        print(f"Copied {count(copy(source, into), 'table')}.")
