"""A table's own content."""

from typing import Any

from litestar import Response, get
from litestar.params import FromPath

from tableside.kit.files import write_document
from tableside.kit.packs import packs_of
from tableside.kit.refusal import require
from tableside.web.auth.credentials import At
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Control, Feature
from tableside.web.live.sheets import Sheet, sheet_of


@get("/t/{table_id:str}/packs/{place:int}")
async def pack_file(at: At, place: FromPath[int]) -> Response[Any]:
    table = at.table
    packs = packs_of(table.state)
    require(0 <= place < len(packs), "This table has no such pack.")
    pack = packs[place]
    return attachment(write_document(table.game_key, pack), pack.name, "toml", "application/toml")


@get("/t/{table_id:str}/sheets/packs")
async def packs_sheet(at: At) -> Sheet:
    return sheet_of(
        "packs/packs.html", at, packs=packs_of(at.table.state), hosting=at.table.is_host(at.person)
    )


FEATURE = Feature(
    routes=(
        pack_file,
        packs_sheet,
    ),
    controls=(
        Control(
            slot="menu",
            label="Packs: your own content",
            group="files",
            sheet="packs",
            suits=lambda game: game.pack_type,
        ),
    ),
)
