"""Setting a number by hand."""

from litestar import get

from tableside.kit import GM, Panel
from tableside.kit.corrections import Correctable
from tableside.table.features.corrections.feature import correctable_at, require_corrector
from tableside.table.features.safety.feature import is_paused
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.consent.feature import has_asked
from tableside.web.live.sheets import Sheet, sheet_of, why_not


class Corrector(Panel):
    template = "corrections/opener.html"


def _corrector(viewer: Viewer) -> Corrector | None:
    gm = viewer.table.roster.seat(GM)
    may = viewer.seat is not None and (not gm or gm.holder in (None, viewer.person))
    is_barred = is_paused(viewer.table) or has_asked(viewer, "correction")
    return Corrector() if may and not is_barred else None


@get("/t/{table_id:str}/sheets/correction")
async def correction_sheet(at: At) -> Sheet:
    return sheet_of(
        "corrections/correction.html",
        at,
        numbers=correctable_at(at.table),
        refusal=why_not(require_corrector, at),
    )


@get("/api/tables/{table_id:str}/dials", summary="What can be corrected")
async def view_dials(at: At) -> list[Correctable]:
    return correctable_at(at.table)


FEATURE = Feature(
    routes=(
        correction_sheet,
        view_dials,
    ),
    controls=(Control(slot="menu", live=Live("corrector", _corrector)),),
)
