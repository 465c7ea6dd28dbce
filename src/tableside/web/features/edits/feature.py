"""Changing words that have been said."""

from litestar import get
from litestar.params import FromPath

from tableside.kit import Panel
from tableside.table.core.tokens import require_proof
from tableside.table.features.edits.feature import require_remover, reworded_since, words_at
from tableside.table.features.edits.rewording import Rewording
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Feature, Viewer
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.rendering import draw
from tableside.web.core.site import site_of
from tableside.web.live.sheets import Sheet, sheet_of


class Reworded(Panel):
    template = "edits/reworded.html"

    change: Rewording


def _reworded(viewer: Viewer, since: int) -> dict[str, object]:
    game = viewer.table.game
    changes = [
        {"of": each.of, "gone": not each.text, "html": str(draw(game, Reworded(each)))}
        for each in reworded_since(viewer.table, viewer.person, since)
    ]
    return {"reworded": changes} if changes else {}


@get("/t/{table_id:str}/sheets/words/{seq:int}")
async def words_sheet(request: AnyRequest, at: At, seq: FromPath[int]) -> Sheet:
    store = site_of(request).lobby.store
    table = at.table
    require_proof(table, at.person)
    words = await store.call(words_at, table, at.person, seq, store.database)
    require_remover(table, at.person, words)
    yours = words.writer == at.person
    return sheet_of("edits/reword.html", at, seq=seq, words=words, yours=yours)


FEATURE = Feature(routes=(words_sheet,), scripts=("edits.js",), updates=_reworded)
