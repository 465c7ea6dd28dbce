"""Cookies go with requests from any site, so the ones that other sites make are refused."""

from urllib.parse import urlsplit

from tableside.table.core import tokens
from tableside.web.core.inputs import Connection, is_api
from tableside.web.core.site import site_of


def require_own_origin(connection: Connection) -> None:
    origin, settings = connection.headers.get("origin"), site_of(connection).settings
    ours = (connection.headers.get("host"), urlsplit(settings.public_url).netloc or None)
    if origin is not None and origin.partition("://")[2] not in ours:
        raise tokens.Stranger("That request came from another site.")


async def guard_origin(connection: Connection, _: object) -> None:
    """Guards every route. A socket checks for itself, as it must open before it can say why."""
    if connection.scope.get("method", "GET") != "GET" and not is_api(connection):
        require_own_origin(connection)
