"""tableside tables: the operator's tools. They are safe to use while a server runs."""

import shutil
import sys
from collections.abc import Iterable
from contextlib import closing, nullcontext, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryFile
from typing import Annotated

import typer
from rich import box
from rich.table import Table

from tableside.cli.shared import AsJson, Db, MostTables, console, print_json
from tableside.kit.reading import read
from tableside.kit.records import Record
from tableside.kit.refusal import Malformed, present, require
from tableside.kit.text import fold, quoted, tidy
from tableside.store.database import Append, Corrupt, Database
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history, tokens
from tableside.table.core.capacity import require_room_for_table
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import Damaged
from tableside.table.core.landing import land, row_of
from tableside.table.core.seating import KeySet
from tableside.table.features.alerts.service import forget_browsers
from tableside.table.features.archives import copying, importing, sealing
from tableside.table.features.founding.deleting import solo_tables
from tableside.table.features.past import logs

app = typer.Typer(help="List, export, import and delete tables.")

TableId = Annotated[str, typer.Argument(metavar="ID")]
Output = Annotated[Path | None, typer.Option("--output", "-o", help="By default, standard output.")]
Url = Annotated[
    str, typer.Option(envvar="TABLESIDE_PUBLIC_URL", help="The server's address, for links.")
]
HERE = "http://127.0.0.1:8000"


class Listing(Record):
    id: str
    title: str = ""
    game: str = ""
    people: tuple[str, ...] = ()
    played: int | None = None
    """In seconds since 1970."""
    error: str | None = None


@app.callback(invoke_without_command=True)
def default(context: typer.Context, db: Db = "", as_json: AsJson = False) -> None:
    if not context.invoked_subcommand:
        list_tables(db, as_json)
    elif db or as_json:
        raise Malformed(f"Put the options after “{context.invoked_subcommand}”.")


@app.command("list")
def list_tables(db: Db = "", as_json: AsJson = False) -> None:
    """Every table in the database."""
    with closing(open_database(db, create=not db)) as database:
        rows = [_listing(database, table_id) for table_id in database.table_ids()]
    if as_json:
        return print_json(rows)
    grid = Table("Id", "Title", "Game", "People", "Last played", box=box.SIMPLE_HEAD)
    grid.columns[0].no_wrap = True
    for row in sorted(rows, key=lambda row: row.played or 0):
        played = datetime.fromtimestamp(row.played).strftime("%Y-%m-%d %H:%M") if row.played else ""
        grid.add_row(
            row.id, tidy(row.error or row.title), row.game, tidy(", ".join(row.people)), played
        )
    return console.print(grid if rows else "There are no tables yet.")


def _listing(database: Database, table_id: str) -> Listing:
    try:
        table = history.load(database, table_id, FEATURES)
    except (Damaged, Corrupt) as error:
        return Listing(table_id, error=str(error))
    people = tuple(person.name for person in table.roster.people)
    return Listing(
        table_id,
        table.roster.title,
        table.game_key,
        people,
        table.story[-1].at if table.story else None,
    )


@app.command()
def export(table_id: TableId, output: Output = None, db: Db = "") -> None:
    """Write a table's archive. It holds every secret, and no links."""
    with closing(open_database(db, create=not db)) as database, database.transaction(reading=True):
        table = history.load(database, table_id, FEATURES)
        _write(output, copying.copy(database, table, sealing.Sealer(table)))


@app.command("import")
def import_table(
    file: Path, db: Db = "", url: Url = HERE, as_json: AsJson = False, most_tables: MostTables = 0
) -> None:
    """Add a table from an archive, and print everyone's new link."""
    with (
        file.open("rb") as content,
        importing.opened(content, FEATURES, by_operator=True) as arrived,
        closing(open_database(db)) as database,
    ):
        require_room_for_table(database, most_tables)
        require(database.append([arrived.append])[0], "Nothing was imported. Try again.")
    table = arrived.table
    links = {
        table.roster.name(person): url.rstrip("/") + tokens.private_path(table.id, token)
        for person, token in arrived.tokens.items()
    }
    if as_json:
        return print_json({"id": table.id, "links": links})
    return print(
        f"Imported as table {table.id}.",
        *(f"{tidy(name)}: {link}" for name, link in links.items()),
        sep="\n",
    )


@app.command()
def delete(
    table_id: TableId,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
    db: Db = "",
) -> None:
    """Delete a table for good. Each guest's character moves to a solo table."""
    with closing(open_database(db, create=not db)) as database:
        if table_id not in database.table_ids():
            raise history.NoTable
        require(
            yes or (sys.stdin.isatty() and typer.confirm("Delete it for good?")),
            "Nothing was deleted. Add --yes to be sure.",
        )
        solos = []
        with suppress(Damaged, Corrupt):  # No character can be read from it.
            solos = solo_tables(database, history.load(database, table_id, FEATURES))
        database.delete(table_id, solos)
        for solo in solos:
            print(f"A guest's character has moved to table {solo.table_id}.")


@app.command()
def link(table_id: TableId, name: str, db: Db = "", url: Url = HERE) -> None:
    """Issue a new private link, for a host who has lost theirs. The table's log shows it."""
    with closing(open_database(db, create=not db)) as database:
        table, token = history.load(database, table_id, FEATURES), tokens.new_token()
        person = present(
            next((p for p in table.roster.people if fold(p.name) == fold(name)), None),
            f"Nobody there is called {quoted(name)}.",
        )
        entry = land(table, Draft(None, [KeySet(person.id, tokens.hashed(token))])).entry
        require(
            database.append([Append(table_id, [row_of(entry)])])[0],
            "Someone moved just then. Try again.",
        )

        forget_browsers(database, table_id, person.id)
    print(url.rstrip("/") + tokens.private_path(table_id, token))


@app.command()
def chronicle(
    table_id: TableId,
    output: Output = None,
    form: Annotated[
        str, typer.Option("--format", help="markdown or html. By default, as the file's name says.")
    ] = "",
    mechanics: Annotated[bool, typer.Option(help="Keep the dice and cards, in the margin.")] = True,
    chapter: Annotated[int | None, typer.Option(help="One adventure alone, from 1 up.")] = None,
    db: Db = "",
) -> None:
    """Write a table's story."""
    from tableside.paper import chronicle  # Jinja is slow to import, and few commands need it.

    chosen = read(
        chronicle.Format,
        form or ("html" if output and output.suffix.lower() == ".html" else "markdown"),
    )
    with closing(open_database(db, create=not db)) as database:
        _write(
            output,
            [
                chronicle.chronicle(
                    logs.read_log(database, table_id, FEATURES), chosen, mechanics, chapter
                ).encode()
            ],
        )


def _write(output: Path | None, parts: Iterable[bytes]) -> None:
    """Nothing is written until all is ready, so a failure leaves an earlier file as it was."""
    with TemporaryFile() as whole:
        whole.writelines(parts)
        whole.seek(0)
        with output.open("wb") if output else nullcontext(sys.stdout.buffer) as file:
            shutil.copyfileobj(whole, file)
