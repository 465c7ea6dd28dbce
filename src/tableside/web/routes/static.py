"""Scripts and stylesheets, ours and the games'."""

from litestar import Response, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware

from tableside.web.rendering import STATIC, STATIC_FILES

# Not the system's own table, which on Windows may call a script plain text.
_TYPES = {"css": "text/css", "js": "text/javascript", "png": "image/png", "svg": "image/svg+xml"}
_FOR_EVER = CacheControlHeader(max_age=365 * 24 * 60 * 60, immutable=True)
_GZIP = DefineMiddleware(CompressionMiddleware, config=CompressionConfig(backend="gzip"))


@get(STATIC + "/{name:path}", cache_control=_FOR_EVER, middleware=[_GZIP])
async def static_file(name: str) -> Response[bytes]:
    if not (content := STATIC_FILES.get(name.removeprefix("/"))):
        raise NotFoundException
    return Response(content, media_type=_TYPES[name.rpartition(".")[2]])


ROUTES = [static_file]
