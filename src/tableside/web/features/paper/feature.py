"""Printed sheets, and the rules on a page."""

from typing import Any

from litestar import Response, get

from tableside.kit.files import Document
from tableside.kit.packs import packs_of
from tableside.kit.reading import read
from tableside.paper import printing
from tableside.web.auth.credentials import At
from tableside.web.core.downloads import attachment
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, fields_of
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.characters.feature import Wanted, document_of


class Printing(Wanted):
    paper: printing.Paper = "a4"
    reference: bool = False
    anyway: bool = False


@get("/t/{table_id:str}/sheet")
async def printed_sheet(request: AnyRequest, at: At) -> Response[Any]:
    site = site_of(request)
    game, wanted = at.table.game, read(Printing, fields_of(request.url.query))
    site.lab_work.spend(at.token)
    blank = (f"{game.key}-{'rules' if wanted.reference else 'sheet'}", None)
    name, character = blank if wanted.at is None else document_of(at, Document.kind, wanted)
    packs = packs_of(at.table.state)
    if wanted.reference:
        printed = await site.work(printing.reference_pdf, game.key, wanted.paper, packs)
    else:
        printed = await site.work(printing.sheet_pdf, game.key, character, wanted.paper, packs)
    if printed.warnings and not wanted.anyway:
        return page(
            "paper/misprint.html", game=game, warnings=printed.warnings, query=request.url.query
        )
    return attachment(printed.pdf, name, "pdf", "application/pdf")


FEATURE = Feature(
    routes=(printed_sheet,),
    controls=(
        Control(slot="before characters", group="files", template="paper/sizes.html"),
        Control(slot="character", group="files", template="paper/filled.html"),
        Control(slot="after characters", group="files", template="paper/blank.html"),
    ),
)
