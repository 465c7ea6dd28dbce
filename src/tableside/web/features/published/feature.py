"""An author's own adventures on the front page, and a word on playing with friends."""

from collections.abc import Sequence
from typing import Any

from litestar import Response, get, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from tableside.games import game_of_file
from tableside.games.adventures import read_adventure
from tableside.kit import Record
from tableside.kit.files import open_document
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.story import Adventure
from tableside.table.features.founding.new_table import NewTable
from tableside.web.auth.cookies import keeping_name, known_name
from tableside.web.auth.credentials import enter
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of


class Featured(Record):
    game: AnyGame
    adventure: Adventure
    text: str


class Showcase:
    def __init__(self, texts: Sequence[str]) -> None:
        games = [game_of_file(open_document(text)[0]) for text in texts]
        pairs = zip(games, texts, strict=True)
        self.each = [Featured(game, read_adventure(game, text), text) for game, text in pairs]


def _featured(request: AnyRequest, number: int) -> Featured:
    each = site_of(request).service(Showcase).each
    if not 0 < number <= len(each):
        raise NotFoundException
    return each[number - 1]


@get("/featured/{number:int}")
async def ask_name(request: AnyRequest, number: FromPath[int]) -> Response[str]:
    one = _featured(request, number)
    return page("published/start.html", 200, one.game, one=one, name=known_name(request))


@post("/featured/{number:int}")
async def start(request: AnyRequest, number: FromPath[int]) -> Response[Any]:
    one = _featured(request, number)
    fields = await form_of(request) | {"game": one.game.key, "adventure_text": one.text}
    room, token = await site_of(request).found(request, wanted := read(NewTable, fields))
    return keeping_name(enter(request, room.table.id, token), request, wanted.name)


async def _on_front(request: AnyRequest) -> dict[str, object]:
    return {"featured": site_of(request).service(Showcase).each}


FEATURE = Feature(
    routes=(ask_name, start),
    controls=(
        Control(slot="head", template="published/head.html"),
        Control(slot="front top", template="published/featured.html"),
        Control(slot="front foot", template="published/friends.html"),
    ),
    on_front=_on_front,
)
