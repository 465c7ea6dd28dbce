"""The adventure editor. It has pages of its own, and needs no table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tableside.store.database import Unavailable
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import Site
from tableside.web.features.editor import playing, sharing, starting, trials, writing
from tableside.web.features.editor.desk import Desk, Editor


@asynccontextmanager
async def _service(site: Site) -> AsyncIterator[Editor]:
    yield Editor()


async def _on_front(request: AnyRequest) -> dict[str, object]:
    with suppress(Unavailable):
        return {"drafts": await Desk(request).shelf()}
    return {"drafts": []}


FEATURE = Feature(
    routes=(*starting.ROUTES, *writing.ROUTES, *playing.ROUTES, *trials.ROUTES, *sharing.ROUTES),
    controls=(
        Control(slot="game links", label="Write your own", template="editor/link.html"),
        Control(slot="shelf", label="Your adventures", template="editor/on_shelf.html"),
        Control(slot="adventure sheet", label="Edit it", template="editor/from_table.html"),
        Control(slot="plan", label="Open in the editor", template="editor/from_plan.html"),
        Control(slot="prepared", label="Open the editor", template="editor/beside_plans.html"),
    ),
    service=_service,
    on_front=_on_front,
)
