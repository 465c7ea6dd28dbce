"""Uploading pictures, and fetching those that a person may see."""

import asyncio
from contextlib import nullcontext
from zlib import crc32

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.kit import GM, Panel
from tableside.kit.reading import read
from tableside.store.buckets import Buckets, Reader
from tableside.table.core import tokens
from tableside.table.core.requests import Message, reader_at
from tableside.table.core.room import Receipt
from tableside.table.core.state import AnyTable
from tableside.table.features.notebook import quotas
from tableside.table.features.notebook.notes import NoteNumber
from tableside.table.features.pictures import encoding, gallery
from tableside.table.features.pictures.feature import NO_PICTURE, AddPicture, Placing, portrayable
from tableside.table.features.pictures.files import LARGEST_UPLOAD
from tableside.table.features.pictures.gallery import Gallery, picture_on
from tableside.web.auth.credentials import SCREEN_COOKIE, At, Visit, bearer, visit
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.core.inputs import AnyRequest, fields_of
from tableside.web.core.limits import MOST_UPLOADS, SECONDS_TO_UPLOAD, Rate, TooMuch
from tableside.web.core.mount import address
from tableside.web.core.site import site_of
from tableside.web.live.sheets import Sheet, sheet_of

_LARGEST = LARGEST_UPLOAD

_SPECTATOR = Reader(person=-1)


class Uploads:
    def __init__(self, per_minute: int) -> None:
        self.rate, self.running = Rate(per_minute, "pictures"), 0


async def _upload(request: AnyRequest, at: Visit) -> Receipt:
    site, placing = site_of(request), read(Placing, fields_of(request.url.query))
    uploads = site.service(Uploads)
    uploads.rate.spend(f"{at.table.id} {at.person}")
    if uploads.running >= MOST_UPLOADS:
        raise TooMuch(f"The server takes {MOST_UPLOADS} pictures at a time. Try again shortly.")
    uploads.running += 1
    try:
        upload = await asyncio.wait_for(request.body(), SECONDS_TO_UPLOAD)
        picture = await site.work(encoding.as_webp, upload, bool(placing.portrait))
    except TimeoutError:
        raise TooMuch(f"A picture has {SECONDS_TO_UPLOAD} seconds to arrive. Try again.") from None
    finally:
        uploads.running -= 1
    # A slow upload can outlast its room's stay in memory, or its sender's place at the table.
    room = await site.lobby.room(at.table.id)
    return await room.send(at.token, Message(placing.id, request=AddPicture(placing, picture)))


async def _onlooker(request: AnyRequest, table_id: str) -> tuple[AnyTable, Reader]:
    """A person, by token or cookie, or else the shared screen."""
    token = bearer(request) if "authorization" in request.headers else None
    try:
        at = await visit(request, table_id, token)
    except tokens.Stranger:
        table = (await site_of(request).lobby.room(table_id)).table
        if tokens.same(request.cookies.get(SCREEN_COOKIE, ""), tokens.screen_code(table)):
            return table, _SPECTATOR
        raise
    return at.table, reader_at(at.table, at.person)


@get("/t/{table_id:str}/pictures/{number:str}")
async def picture(
    request: AnyRequest, table_id: FromPath[str], number: FromPath[str]
) -> Response[bytes]:
    """A secret picture is answered exactly as one that never was."""
    (table, reader), store = await _onlooker(request, table_id), site_of(request).lobby.store
    buckets = Buckets(store.database, table.id, reader)
    if not (blob := await store.call(picture_on, buckets, read(NoteNumber, number))):
        return Response(NO_PICTURE.encode(), status_code=404, media_type="text/plain")
    # The browser asks each time, since a picture can be removed or made secret.
    headers = {"cache-control": "private, no-cache", "etag": f'"{crc32(blob.body):x}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(b"", status_code=304, headers=headers, media_type="image/webp")
    return Response(blob.body, headers=headers, media_type="image/webp")


@get("/t/{table_id:str}/pictures/gallery.css")
async def gallery_styles(request: AnyRequest, table_id: FromPath[str]) -> Response[str]:
    """Puts photos in place of drawn portraits, and hides what was removed.

    As a stylesheet, it reaches every game's panels and old passages, and costs a move nothing.
    """
    table, _ = await _onlooker(request, table_id)
    rules = [
        f'img[src$="/{look}"] {{ content: url("{address(gallery.address(table.id, each.number))}"); }}'
        for each in Gallery.of(table).shown
        for look in each.looks
    ]
    rules += (
        f'.picture:has([src="{address(gallery.address(table.id, number))}"]) {{ display: none; }}'
        for number in Gallery.of(table).gone
    )
    return Response("\n".join(rules), media_type="text/css")


@post(
    "/t/{table_id:str}/pictures",
    status_code=200,
    request_max_body_size=_LARGEST,
    largest=_LARGEST,
)
async def upload_from_page(request: AnyRequest, at: At) -> Receipt:
    return await _upload(request, at)


@post(
    "/api/tables/{table_id:str}/pictures",
    status_code=200,
    summary="Add a picture to a note, a character or the story",
    request_max_body_size=_LARGEST,
    largest=_LARGEST,
    takes=bytes,
    query=Placing,
)
async def upload_picture(request: AnyRequest, at: At) -> Receipt:
    return await _upload(request, at)


@get("/t/{table_id:str}/sheets/pictures")
async def pictures_sheet(at: At) -> Sheet:
    table = at.table
    shown, hosting = Gallery.of(table).shown, table.is_host(at.person)
    return sheet_of(
        "pictures/pictures.html",
        at,
        is_seated=at.person in table.roster.holders(),
        figures=portrayable(table, at.person),
        removable=[each for each in shown if hosting or each.by == at.person],
        most=quotas.MOST_PICTURES,
        largest_picture=_LARGEST,
    )


class GalleryStyles(Panel):
    template = "pictures/gallery.html"

    table_id: str
    edition: int


def _edition(table: AnyTable) -> int:
    return Gallery.of(table).edition


def _gallery(viewer: Viewer) -> GalleryStyles | None:
    return GalleryStyles(viewer.table.id, edition) if (edition := _edition(viewer.table)) else None


class Backdrop(Panel):
    template = "pictures/backdrop.html"

    picture: str


def _backdrop(table: AnyTable) -> Backdrop | None:
    """The latest picture that the GM has shown in this scene. With no GM, it is the host's."""
    gm = table.roster.seat(GM)
    shower = (gm and gm.holder) or table.roster.host
    shown = (each for each in Gallery.of(table).shown if each.by == shower and not each.looks)
    theirs = {gallery.address(table.id, each.number) for each in shown}
    for passage in reversed(table.story if theirs else ()):
        if (part := gallery.Pictured.of(passage)) and part.picture in theirs:
            return Backdrop(part.picture)
        if any(line.tone in ("scene", "title") for line in passage.lines):
            break
    return None


_BACKDROP = Live("own-backdrop", lambda viewer: _backdrop(viewer.table), _backdrop)

FEATURE = Feature(
    routes=(
        picture,
        gallery_styles,
        upload_from_page,
        upload_picture,
        pictures_sheet,
    ),
    controls=(
        Control(slot="backdrop", label="A picture of the place", live=_BACKDROP),
        Control(slot="status", label="Photos", live=Live("gallery", _gallery, _edition)),
        Control(slot="menu", label="Pictures and portraits", group="story", sheet="pictures"),
    ),
    scripts=("pictures.js",),
    service=lambda site: nullcontext(Uploads(site.settings.move_rate)),
)
