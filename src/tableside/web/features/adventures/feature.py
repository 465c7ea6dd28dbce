"""The table's adventure, and a GM's copy of it."""

from functools import partial

from litestar import Response, get

from tableside.kit import present
from tableside.table.core.seats import require_gm_or_host
from tableside.table.core.state import plot_of
from tableside.table.core.tokens import require_proof
from tableside.table.features.adventures.feature import (
    require_starter,
    whole_adventure,
)
from tableside.table.features.adventures.owning import Adventures, is_sealed
from tableside.table.features.adventures.updating import may_update
from tableside.table.features.narrator.feature import has_bot_gm
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.adventures.reading import Reader
from tableside.web.live.sheets import Sheet, sheet_of, why_not


@get("/t/{table_id:str}/adventure")
async def read_adventure(at: At) -> Response[str]:
    if at.person == Adventures.of(at.table).owner:
        require_proof(at.table, at.person)
    adventure = present(
        whole_adventure(at.table, at.person), "Only its GM reads an adventure ahead."
    )
    return page(
        "adventures/adventure.html",
        game=at.table.game,
        id=at.table.id,
        adventure=adventure,
        whole=Reader(adventure).whole,
    )


@get("/t/{table_id:str}/sheets/adventure")
async def adventure_sheet(request: AnyRequest, at: At) -> Sheet:
    table, features = at.table, site_of(request).features.each
    more = [await each.on_adventure(request, at) for each in features if each.on_adventure]
    return sheet_of(
        "adventures/sheet.html",
        at,
        **{name: value for each in more for name, value in each.items()},
        plot=plot_of(table.game.view(table.state, None)),
        may_read=bool(whole_adventure(table, at.person)),
        may_update=may_update(table, at.person) and not is_sealed(table),
        is_sealed=is_sealed(table),
        is_mid_scene=table.game.is_mid_scene(table.state),
        no_directing=why_not(partial(require_gm_or_host, does="changes this"), at),
        no_starting=why_not(require_starter, at),
        has_bot_gm=has_bot_gm(table),
    )


FEATURE = Feature(
    routes=(
        read_adventure,
        adventure_sheet,
    ),
    controls=(
        Control(
            slot="menu", template="adventures/opener.html", suits=lambda game: game.adventure_type
        ),
    ),
)
