"""From the bytes of a request or a socket message to plain data."""

from typing import Any
from urllib.parse import parse_qsl

import msgspec
from litestar import Request
from litestar.connection import ASGIConnection

from tableside.kit.reading import nested, read
from tableside.kit.refusal import Malformed
from tableside.table.core.feature import Features
from tableside.table.core.requests import Message
from tableside.table.core.tokens import new_token

AnyRequest = Request[Any, Any, Any]
Connection = ASGIConnection[Any, Any, Any, Any]

MOST_FIELDS = 5000


def from_json(body: bytes | str, kind: Any = Any) -> Any:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed(f"That is not the JSON that was expected: {error}") from None


def fields_of(encoded: str) -> dict[str, Any]:
    try:
        return nested(parse_qsl(encoded, keep_blank_values=True, max_num_fields=MOST_FIELDS))
    except ValueError:
        raise Malformed(f"A form has at most {MOST_FIELDS} fields.") from None


async def form_of(request: AnyRequest) -> dict[str, Any]:
    return fields_of((await request.body()).decode(errors="replace"))


def message_from(features: Features, form: dict[str, Any]) -> Message:
    """A form names its move or request in `_move` or `_request`. `_` marks the envelope."""
    # A button has one name and one value, so it packs the rest of its fields into that.
    if packed := form.pop("_with", ""):
        form |= fields_of(str(packed))
    envelope = {key[1:]: form.pop(key) for key in list(form) if key.startswith("_")}
    for kind in ("move", "request"):
        if kind in envelope:
            envelope[kind] = form | {"type": envelope[kind]}
    return read(
        features.message_type, envelope if "id" in envelope else envelope | {"id": new_token()}
    )


def number_in(text: str | None) -> int | None:
    """An optional number in a URL."""
    return read(int, text) if text else None


def is_api(connection: Connection) -> bool:
    return connection.scope["path"].startswith("/api/")
