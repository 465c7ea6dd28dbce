"""Passwords and private links, and what is said of browsers that have neither."""

from contextlib import nullcontext, suppress
from typing import Any

from litestar import Response

from tableside.kit import Panel
from tableside.table.core.requests import Message
from tableside.table.core.room import Receipt
from tableside.table.core.tokens import Stranger
from tableside.table.features.proof.feature import NewLink
from tableside.table.features.proof.passwords import Passwords, SetPassword
from tableside.table.features.proof.proving import LetIn, let_in_as
from tableside.web.auth.credentials import Visit, cookie_token, remember
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import Sending
from tableside.web.features.proof import leavers, links, place


class Standing(Panel):
    template = "proof/notices.html"
    proven: bool
    let_in: tuple[LetIn, ...]
    offers_password: bool


def _standing(viewer: Viewer) -> Standing:
    table, person = viewer.table, viewer.person
    offers_password = Passwords.of(table).offers.get(table.proven(person) or 0, False)
    return Standing(viewer.is_proven, let_in_as(table, person), offers_password)


async def _count_changes(sending: Sending) -> None:
    if isinstance(sending.message.request, SetPassword):
        sending.site.service(place.Prover).changes.spend(sending.sender)


async def _cancelled(request: AnyRequest, table_id: str) -> Response[Any] | None:
    with suppress(Stranger):
        return await place.cancelled_page(request, table_id, await cookie_token(request, table_id))
    return None


def _new_link(
    request: AnyRequest, at: Visit, message: Message, receipt: Receipt
) -> Response[Any] | None:
    if not (receipt.token and isinstance(message.request, NewLink)):
        return None
    person = message.request.person
    response = links.show_links(request, at.table, str(person), [receipt.token])
    return (
        remember(response, request, at.table.id, receipt.token) if person == at.person else response
    )


_STANDING = Live("proof-notices", _standing, lambda table: (table.keys, Passwords.of(table)))

FEATURE = Feature(
    routes=(*place.ROUTES, *leavers.ROUTES, *links.ROUTES),
    controls=(
        Control(slot="notices", group="people", live=_STANDING),
        Control(slot="seats", label="Your place and password", group="seats", sheet="place"),
    ),
    scripts=("unproven.js",),
    service=lambda site: nullcontext(place.Prover(site)),
    sends=_count_changes,
    turns_away=_cancelled,
    answers_form=_new_link,
)
