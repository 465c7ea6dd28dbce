"""A GM's copy of the table's adventure."""

import msgspec
from litestar import Response, get

from tableside.kit import present
from tableside.table.core.tokens import require_proof
from tableside.table.features.adventures.feature import Adventures, whole_adventure
from tableside.web.credentials import visit
from tableside.web.inputs import AnyRequest
from tableside.web.rendering import page


@get("/t/{table_id:str}/adventure")
async def read_adventure(request: AnyRequest, table_id: str) -> Response[str]:
    at = await visit(request, table_id)
    if at.person == Adventures.of(at.table).owner:
        require_proof(at.table, at.person)
    adventure = present(
        whole_adventure(at.table, at.person), "Only its GM reads an adventure ahead."
    )
    written = msgspec.to_builtins(adventure)
    return page(
        "pages/adventure.html", game=at.table.game, id=table_id, adventure=written, cover=adventure
    )


ROUTES = [read_adventure]
