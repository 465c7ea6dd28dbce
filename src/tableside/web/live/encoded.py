"""Views for programs. What is public in them is encoded once for the table."""

import msgspec
from msgspec.structs import replace

from tableside.table.core.state import AnyTable
from tableside.table.core.views import seat_view

encode = msgspec.json.Encoder(enc_hook=str).encode


class Encoded:
    def __init__(self) -> None:
        self._latest: dict[str, tuple[object, msgspec.Raw]] = {}

    def view(self, table: AnyTable, person: int, seat: int | None, since: int) -> object:
        view = seat_view(table, person, seat, since)
        own = replace(view.view, board=self._once("board", view.view.board))
        return replace(view, view=own, table=self._once("table", view.table))

    def _once(self, name: str, value: object) -> msgspec.Raw:
        latest = self._latest.get(name)
        if not latest or (latest[0] is not value and latest[0] != value):
            latest = self._latest[name] = (value, msgspec.Raw(encode(value)))
        return latest[1]
