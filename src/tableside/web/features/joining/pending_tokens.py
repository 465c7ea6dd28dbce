"""A token that opens nothing until someone lets its browser back in.

The invitation's page hands it out, so that two taps on “That's me” make one request.
"""

import re
from typing import Any

from litestar import Response

from tableside.table.core.tokens import new_token
from tableside.web.auth.cookies import LONGEST_LIFE, drop_cookie, set_cookie
from tableside.web.core.inputs import Connection

_COOKIE = "spare_token"


def _path(table_id: str) -> str:
    return f"/t/{table_id}/join"


def pending_token(connection: Connection) -> str:
    token = connection.cookies.get(_COOKIE, "")
    return token if re.fullmatch(r"[A-Za-z0-9_-]{32}", token) else ""


def with_pending_token(
    response: Response[Any], connection: Connection, table_id: str
) -> Response[Any]:
    token = pending_token(connection) or new_token()
    return set_cookie(
        response, connection, _COOKIE, token, seconds=LONGEST_LIFE, path=_path(table_id)
    )


def without_pending_token(response: Response[Any], table_id: str) -> Response[Any]:
    """Once used, it must not be offered again: the host may have cancelled it since."""
    drop_cookie(response, _COOKIE, _path(table_id))
    return response
