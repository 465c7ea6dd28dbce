"""Every way of failing, as a status and a reason."""

import logging
from typing import Any

from litestar import Response
from litestar.exceptions import HTTPException

from tableside.kit.chance import NeedFaces
from tableside.kit.direction import isolated
from tableside.kit.refusal import Fault, Faults, Malformed, Refusal
from tableside.kit.text import as_sentence, capital
from tableside.store.database import Corrupt, Unavailable
from tableside.table.core.entries import Damaged
from tableside.table.core.history import NoTable
from tableside.table.core.tokens import Stranger
from tableside.table.features.chat.commands import Usage
from tableside.web.core.inputs import AnyRequest, is_api
from tableside.web.core.limits import LARGEST_MESSAGE, TooMuch
from tableside.web.core.rendering import page

EXPECTED = (Refusal, Unavailable, Damaged)

_STATUS = ((Malformed, 400), (Stranger, 403), (NoTable, 404), (TooMuch, 429), (Unavailable, 503))

log = logging.getLogger(__name__)


def status_of(error: Exception) -> int:
    return next((status for kind, status in _STATUS if isinstance(error, kind)), 409)


def explain(error: Exception) -> dict[str, Any]:
    if isinstance(error, Unavailable):
        log.error("%s", error)
        if isinstance(error, Corrupt):
            return {"reason": str(error)}
        # The cause may name the database's host and user, so only the log has it.
        # A commit whose answer was lost may have landed, so this promises nothing either way.
        return {"reason": "The server's database is full or out of reach. Try again shortly."}
    if isinstance(error, NeedFaces):
        dice, sides, _ = error.handfuls[0]
        return {"reason": str(error), "roll": {"dice": dice, "sides": sides}}
    return {"reason": str(error)}


def explain_to_player(error: Exception) -> dict[str, Any]:
    """The same, with what a form shows in place of the reason."""
    if isinstance(error, Faults):
        return explain(error) | {"words": isolated(" ".join(map(_in_words, error.faults)))}
    if isinstance(error, NeedFaces):
        first, *later = (
            {"dice": dice, "sides": sides, "why": isolated(why)}
            for dice, sides, why in error.handfuls
        )
        return explain(error) | {"roll": first | {"later": later}}
    if isinstance(error, Usage):
        return explain(error) | {"help": error.in_lines}
    answer = explain(error)
    return answer | {"reason": isolated(answer["reason"])}


def _in_words(fault: Fault) -> str:
    """A place such as `heist.challenges[1].name` finds a fault in a file. A form has no paths."""
    steps = fault.place.replace("_", " ").split(".")
    if len(steps) > 1 and "[" not in steps[0]:
        del steps[0]  # It names the whole form.
    rows = (step.removesuffix("]").partition("[") for step in steps)
    place = ", ".join(f"{name.removesuffix('s')} {row}" if row else name for name, _, row in rows)
    is_sentence = fault.cause.startswith(("the ", "a ", "each ", "this ", "only "))
    needs_place = place and ("[" in fault.place or not is_sentence)
    words = f"{place}: {fault.cause}" if needs_place else fault.cause
    return as_sentence(capital(words))


def _has_address(request: AnyRequest) -> bool:
    try:
        return bool(request.url)
    except ValueError:
        return False


def respond(request: AnyRequest, error: Exception) -> Response[Any]:
    headers: dict[str, str] = {}
    if isinstance(error, EXPECTED):
        status, body = status_of(error), explain(error)
    elif isinstance(error, HTTPException):
        status, headers = error.status_code, dict(error.headers or {})
        options = getattr(request.scope.get("route_handler"), "opt", None) or {}
        limit = options.get("largest", LARGEST_MESSAGE)
        size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
        too_large = f"The limit is {size}. {options.get('instead', '')}".strip()
        known = {404: "There is no such page.", 413: too_large}
        body = {"reason": known.get(status, error.detail)}
    elif isinstance(error, ValueError) and not _has_address(request):
        status, body = 400, {"reason": "The Host header is malformed."}
    else:
        log.error("A request failed", exc_info=error)
        status, body = 500, {"reason": "Something went wrong on the server. Nothing was changed."}
    if is_api(request) or request.headers.get("accept") == "application/json":
        return Response(body, status_code=status, headers=headers, media_type="application/json")
    return page("pages/sorry.html", status, reason=body["reason"])
