"""Scripts, stylesheets and icons: the shared ones, the features' and the games'."""

import hashlib
from pathlib import Path

from litestar import Response, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.middleware import DefineMiddleware
from litestar.middleware.compression import CompressionMiddleware
from litestar.params import FromPath

from tableside.games import all_games
from tableside.web.core.bundling import bundled
from tableside.web.core.feature import WebFeatures
from tableside.web.core.mount import address

WEB = Path(__file__).parent.parent
# Not the system's own table, which on Windows may call a script plain text.
_TYPES = {"css": "text/css", "js": "text/javascript", "png": "image/png", "svg": "image/svg+xml"}

_FOR_EVER = CacheControlHeader(max_age=365 * 24 * 60 * 60, immutable=True)

GZIP = DefineMiddleware(CompressionMiddleware, config=CompressionConfig(backend="gzip"))


_STYLES_BEFORE = ("base.css", "pieces.css", "story.css", "stage.css", "table.css", "beat.css")
_STYLES_AFTER = ("menu.css", "wide.css", "pages.css", "plain.css")


def _files_in(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in sorted(folder.glob("static/*"))}


SHARED = _files_in(WEB / "core")
OF_FEATURES = {folder.name: _files_in(folder) for folder in sorted(WEB.glob("features/*"))}
OF_GAMES = {
    f"games/{game.key}.css": path.read_bytes()
    for game in all_games()
    if (path := game.folder / "ui/style.css").exists()
}
_CONTENT = (body for files in (SHARED, OF_GAMES, *OF_FEATURES.values()) for body in files.values())
# The address names the files' content, so that an upgrade never meets a cached old script.
STATIC = f"/static/{hashlib.sha256(b''.join(_CONTENT)).hexdigest()[:8]}"


def asset(name: str) -> str:
    return address(f"{STATIC}/{name}")


def assets_of(features: WebFeatures) -> dict[str, bytes]:
    """In one folder, with one stylesheet for every page, and one script for a table's."""
    own = {
        name: body for each in features.by_name for name, body in OF_FEATURES.get(each, {}).items()
    }
    files = SHARED | OF_GAMES | own
    styles = (*_STYLES_BEFORE, *(name for name in own if name.endswith(".css")), *_STYLES_AFTER)
    files["site.css"] = b"\n".join(files.pop(name) for name in styles)
    scripts = (name for each in features.each for name in each.scripts)
    files["features.js"] = bundled(files, ("sheets.js", *scripts))
    return files


def static_route(features: WebFeatures) -> HTTPRouteHandler:
    files = assets_of(features)

    @get(STATIC + "/{name:path}", cache_control=_FOR_EVER, middleware=[GZIP])
    async def static_file(name: FromPath[str]) -> Response[bytes]:
        if not (content := files.get(name.removeprefix("/"))):
            raise NotFoundException
        return Response(content, media_type=_TYPES[name.rpartition(".")[2]])

    return static_file
