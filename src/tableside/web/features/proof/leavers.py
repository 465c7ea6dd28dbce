"""What someone who has left can still do: take their things, or join again as who they were."""

from contextlib import suppress
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from litestar import Response, get
from litestar.params import FromPath

from tableside.kit.files import write_document
from tableside.kit.refusal import require
from tableside.store.buckets import Buckets, Reader
from tableside.table.core import tokens
from tableside.table.core.seats import Former
from tableside.table.core.state import AnyTable, Person
from tableside.table.features.characters.careers import character_at, character_left, own_seat_of
from tableside.table.features.notebook import notes
from tableside.table.features.past import logs
from tableside.table.features.preparation import drafting, prepared
from tableside.web.auth.credentials import cookie_token
from tableside.web.core.downloads import attachment
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of


async def _log_of(request: AnyRequest, table: AnyTable) -> logs.Log:
    store = site_of(request).lobby.store
    return await store.call(logs.log_of, store.database, table)


def _as_they_left(log: logs.Log, person: int) -> Former | None:
    found = seat = None
    for table in logs.moments(log):
        if name := table.roster.name(person):
            seat = own_seat_of(table, person) or seat  # They may have stood up before they left.
            found = Former(Person(person, name), seat)
    return found


async def former_self(request: AnyRequest, table_id: str, invitation: str) -> Former | None:
    """Who this browser was, if they have left. Joining replaces the link that they left with."""
    table = (await site_of(request).lobby.room(table_id, fresh=False)).table
    tokens.check_invitation(table, invitation)
    with suppress(tokens.Stranger):
        key = tokens.key_with(table, tokens.hashed(await cookie_token(request, table_id)))
        if key and key.is_own and not table.roster.name(key.person):
            log = await _log_of(request, table)
            return await site_of(request).aside(_as_they_left, log, key.person)
    return None


@get("/t/{table_id:str}/seat/{token:str}/things")
async def left_behind(
    request: AnyRequest, table_id: FromPath[str], token: FromPath[str]
) -> Response[Any]:
    """The character of someone who has left, what they wrote privately, and no one else's words."""
    lobby = site_of(request).lobby
    table = (await lobby.room(table_id)).table
    key = tokens.key_with(table, tokens.hashed(token))
    if not key or table.roster.name(key.person):
        raise tokens.Stranger("That is not the link of someone who has left this table.")
    buckets = Buckets(lobby.store.database, table.id, Reader(key.person))
    own = await lobby.store.call(lambda: [k for k in buckets if k.owner == key.person])
    own = own if key.is_own else []
    log = await _log_of(request, table)
    character = await site_of(request).aside(character_left, logs.moments(log), key.person)
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        if character:
            archive.writestr("character.toml", write_document(table.game_key, character))
        for blob in (each for each in own if each.readers != "table"):
            if blob.bucket in (notes.BUCKET, notes.RESCUED):
                note = notes.decode(blob.body)
                archive.writestr(
                    f"{blob.bucket}-{blob.number}.md", f"# {note.title}\n\n{note.text}\n"
                )
            elif blob.bucket == notes.PICTURES:
                archive.writestr(f"note-{blob.number}.webp", blob.body)
            elif blob.bucket in (prepared.BUCKET, drafting.BUCKET):
                archive.writestr(f"{blob.bucket}-{blob.number}.json", blob.body)
        require(archive.namelist(), "This link has nothing to download from that table.")
        if character and len(archive.namelist()) == 1:
            alone = archive.read("character.toml")
            return attachment(alone, character.name, "toml", "application/toml")
    return attachment(file.getvalue(), table.roster.title, "zip", "application/zip")


@get("/t/{table_id:str}/seat/{token:str}/character")
async def character_as_moved(
    request: AnyRequest, table_id: FromPath[str], token: FromPath[str]
) -> Response[Any]:
    """So that a host cannot take a character away by cancelling a link and deleting the table."""
    table = (await site_of(request).lobby.room(table_id)).table
    key = tokens.key_with(table, tokens.hashed(token))
    if not (key and key.is_inherited):
        raise tokens.Stranger("That is not a link from a table that was deleted.")
    moments = logs.moments(await _log_of(request, table))
    characters = (character_at(each, own_seat_of(each, key.person)) for each in moments)
    first = await site_of(request).aside(lambda: next(filter(None, characters)))
    return attachment(write_document(table.game_key, first), first.name, "toml", "application/toml")


ROUTES = (left_behind, character_as_moved)
