"""The adventure editor. It has pages of its own, and needs no table."""

from contextlib import nullcontext, suppress

from tableside.store.database import Unavailable
from tableside.web.auth.credentials import Visit
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.features.editor import playing, sharing, starting, trials, writing
from tableside.web.features.editor.desk import Desk, Editor


async def _on_front(request: AnyRequest) -> dict[str, object]:
    with suppress(Unavailable):
        return {"drafts": await Desk(request).shelf()}
    return {"drafts": []}


async def _on_adventure(request: AnyRequest, at: Visit) -> dict[str, object]:
    return {"may_rewrite": bool(await starting.to_rewrite(Desk(request), at))}


FEATURE = Feature(
    routes=(*starting.ROUTES, *writing.ROUTES, *playing.ROUTES, *trials.ROUTES, *sharing.ROUTES),
    controls=(
        Control(slot="game links", template="editor/link.html"),
        Control(slot="shelf", template="editor/on_shelf.html"),
        Control(slot="adventure sheet", template="editor/from_table.html"),
        Control(slot="plan", template="editor/from_plan.html"),
        Control(slot="prepared", template="editor/beside_plans.html"),
    ),
    service=lambda site: nullcontext(Editor()),
    on_front=_on_front,
    on_adventure=_on_adventure,
)
