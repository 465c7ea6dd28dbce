"""Cookies: setting them, and finding out whether a browser keeps them."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Any
from urllib.parse import quote

from litestar import Response

from tableside.table.core.tokens import Stranger
from tableside.web.core.inputs import AnyRequest, Connection, fields_of
from tableside.web.core.mount import address, redirect
from tableside.web.core.site import site_of

_PROBE, _HELD, _NAME = "cookies_work", "held_form", "your_name"

_DAY, _MINUTE = 24 * 60 * 60, 60

LONGEST_LIFE = 400 * _DAY


class NoCookies(Stranger):
    def __str__(self) -> str:
        return (
            "This browser is blocking cookies, and Tableside needs one to remember your seat. "
            "Allow cookies for this site, or use another browser, and try again."
        )


def set_cookie(
    response: Response[Any],
    connection: Connection,
    name: str,
    value: str,
    *,
    seconds: int,
    path: str = "/",
) -> Response[Any]:
    # Never Secure on plain HTTP, which is what a LAN has.
    secure = site_of(connection).is_secure(connection)
    response.set_cookie(
        name,
        value,
        max_age=seconds,
        path=address(path),
        httponly=True,
        samesite="lax",
        secure=secure,
    )
    return response


def known_name(connection: Connection) -> str:
    """The name that this browser last sat down under."""
    return connection.cookies.get(_NAME, "")


def keeping_name(response: Response[Any], connection: Connection, name: str) -> Response[Any]:
    return set_cookie(response, connection, _NAME, quote(name), seconds=LONGEST_LIFE)


def probing(response: Response[Any], connection: Connection) -> Response[Any]:
    """If the browser keeps cookies, its next request will have one."""
    return set_cookie(response, connection, _PROBE, "1", seconds=_DAY)


async def hold_form(request: AnyRequest) -> Response[Any]:
    """Put off a form that came with no cookie: it goes into one, for `held_form` to find.

    A 307 would have the form sent again, but not every HTTP client follows one.
    """
    path = request.scope["path"]
    form = urlsafe_b64encode(await request.body()).decode().rstrip("=")
    response = probing(redirect(f"{path}?held=yes"), request)
    return set_cookie(response, request, _HELD, form, seconds=_MINUTE, path=path)


def is_blocked(request: AnyRequest) -> bool:
    """Whether the browser threw away the cookies that `hold_form` has just set."""
    return "held" in request.query_params and not request.cookies


def held_form(request: AnyRequest) -> dict[str, Any] | None:
    """The form that `hold_form` put off, if any."""
    if "held" not in request.query_params:
        return None
    try:
        return fields_of(urlsafe_b64decode(request.cookies[_HELD] + "==").decode(errors="replace"))
    except (KeyError, ValueError):
        return None


def releasing(response: Response[Any], request: AnyRequest) -> Response[Any]:
    """A held form is acted on once."""
    drop_cookie(response, _HELD, request.scope["path"])
    return response


def drop_cookie(response: Response[Any], name: str, path: str = "/") -> None:
    response.delete_cookie(name, path=address(path))
