"""Scripts and stylesheets, ours and the games'."""

from litestar import Response, get
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException

from tableside.web.rendering import STATIC, STATIC_FILES

# Not the system's own table, which on Windows may call a script plain text.
_TYPES = {"css": "text/css", "js": "text/javascript", "png": "image/png", "svg": "image/svg+xml"}
_FOR_EVER = CacheControlHeader(max_age=365 * 24 * 60 * 60, immutable=True)


@get(STATIC + "/{name:path}", cache_control=_FOR_EVER)
async def static_file(name: str) -> Response[bytes]:
    if not (content := STATIC_FILES.get(name.removeprefix("/"))):
        raise NotFoundException
    return Response(content, media_type=_TYPES[name.rpartition(".")[2]])


ROUTES = [static_file]
