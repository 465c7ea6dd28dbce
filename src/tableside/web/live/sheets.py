"""A sheet opens over a table's page, and is drawn when it is asked for."""

from collections.abc import Callable

from tableside.kit import Record
from tableside.kit.refusal import Refusal
from tableside.table.core.state import AnyTable
from tableside.web.auth.credentials import Visit
from tableside.web.core.inputs import Connection, number_in
from tableside.web.core.rendering import render


class Sheet(Record):
    html: str


def sheet_of(template: str, at: Visit, **values: object) -> Sheet:
    return Sheet(render(template, at.table.game, table_id=at.table.id, at=at, **values))


def wanted_seat(connection: Connection) -> int | None:
    return number_in(connection.query_params.get("seat"))


def why_not(check: Callable[[AnyTable, int], object], at: Visit) -> str:
    """The reason to show in place of a control that would be refused."""
    try:
        check(at.table, at.person)
    except Refusal as refusal:
        return str(refusal)
    return ""
