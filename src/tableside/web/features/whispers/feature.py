"""Words for one other person."""

from litestar import get

from tableside.table.core.tokens import require_proof
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.live.sheets import Sheet, sheet_of


@get("/t/{table_id:str}/sheets/whisper")
async def whisper_sheet(at: At) -> Sheet:
    require_proof(at.table, at.person)
    others = [(each.id, each.name) for each in at.table.roster.people if each.id != at.person]
    return sheet_of("whispers/whisper.html", at, others=others)


FEATURE = Feature(
    routes=(whisper_sheet,),
    scripts=("whispers.js",),
    controls=(Control(slot="chat", label="Whisper", group="story", sheet="whisper"),),
)
