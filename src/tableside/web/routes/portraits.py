"""Portraits, each fetched once. An address says all there is to draw, and holds no secret."""

from litestar import Response, get
from litestar.datastructures import CacheControlHeader

from tableside.games import find_game
from tableside.kit.portraits.looks import read_look

_A_WEEK = CacheControlHeader(max_age=7 * 24 * 60 * 60)


@get("/portrait/{key:str}/{look:str}", cache_control=_A_WEEK)
async def portrait(key: str, look: str) -> Response[str]:
    return Response(find_game(key).portrait(*read_look(look)), media_type="image/svg+xml")


ROUTES = [portrait]
