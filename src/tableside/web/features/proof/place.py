"""“Your place”: a password, proving who you are, and what a cancelled link can still do."""

from contextlib import suppress
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from tableside.kit.files import write_document
from tableside.kit.reading import read
from tableside.kit.refusal import Refusal, require
from tableside.kit.text import Phrase
from tableside.store.buckets import Buckets, Reader
from tableside.table.core import history, tokens
from tableside.table.core.room import Room
from tableside.table.core.seats import Former
from tableside.table.core.state import AnyTable, Key, Person
from tableside.table.features.characters.careers import character_left, own_seat_of
from tableside.table.features.notebook import notes
from tableside.table.features.past import logs
from tableside.table.features.preparation import drafting, prepared
from tableside.table.features.proof import proving
from tableside.table.features.proof.passwords import SHORTEST, Passwords
from tableside.table.features.returning.coming_back import ComingBack
from tableside.web.auth.credentials import At, Visit, cookie_token, enter
from tableside.web.core.downloads import attachment
from tableside.web.core.errors import status_of
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.limits import Rate
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import Site, site_of
from tableside.web.live.sheets import Sheet, sheet_of

MOST_GUESSES = 10


class Prover:
    """Checks passwords and old links, no faster than a person would try them."""

    def __init__(self, site: Site) -> None:
        self.coming_back = ComingBack(site.lobby.store, site.work)
        self.changes = Rate(MOST_GUESSES, "changes of password")
        self._guesses = Rate(MOST_GUESSES, "tries at one person's password")

    async def prove(self, room: Room, person: int, typed: str, holding: Key | None = None) -> str:
        self._guesses.spend(f"{room.table.id} {person}")
        return await self.coming_back.prove(room, person, typed, holding)


async def _place(request: AnyRequest, at: Visit) -> dict[str, Any]:
    return {
        "id": at.table.id,
        "key": at.key,
        "name": at.table.roster.name(at.person),
        "has_password": at.table.proven(at.person) in Passwords.of(at.table).known,
        "has_sealed": await site_of(request)
        .service(Prover)
        .coming_back.has_sealed(at.table, at.person),
        "has_waited": proving.has_waited(at.key),
        "shortest": SHORTEST,
    }


@get("/t/{table_id:str}/sheets/place")
async def place_sheet(request: AnyRequest, at: At) -> Sheet:
    return sheet_of("proof/place.html", at, **await _place(request, at))


@get("/t/{table_id:str}/prove")
async def prove_page(table_id: FromPath[str]) -> Redirect:
    """The address of a refused form, which a person may open again."""
    return redirect(f"/t/{table_id}")


@post("/t/{table_id:str}/prove")
async def prove(request: AnyRequest, at: At) -> Response[Any]:
    site = site_of(request)
    form = await form_of(request)
    try:
        if "password" in form:
            token = await site.service(Prover).prove(
                at.room, at.person, read(Phrase, form["password"]), at.key
            )
        else:
            waited = await at.room.commit(
                tokens.new_token(), lambda table, _: proving.after_waiting(table, at.key.hash)
            )
            token = waited.token
    except Refusal as refusal:
        values = await _place(request, at) | {"reason": refusal}
        return page("proof/prove.html", status_of(refusal), at.table.game, **values)
    return enter(request, at.table.id, token)


async def enter_with_proof(request: AnyRequest, at: Visit) -> Response[Any]:
    """A browser that has just been let in may still hold a link of the same person's."""
    token = at.token
    with suppress(tokens.Stranger):
        held = await cookie_token(request, at.table.id)
        if at.key.standing == "vouched" and proving.is_own_link(at.table, at.person, held):
            token = await site_of(request).service(Prover).prove(at.room, at.person, held, at.key)
    return enter(request, at.table.id, token)


async def cancelled_page(request: AnyRequest, table_id: str, token: str) -> Response[Any] | None:
    """Tells the holder of a link that the host has replaced it, in time for them to refuse."""
    table = (await site_of(request).lobby.room(table_id)).table
    key = tokens.key_with(table, tokens.hashed(token))
    if not key or key.is_live:
        return None
    if not table.roster.name(key.person):
        return page("proof/removed.html", 403, table.game, id=table.id, token=token)
    waits = (each.opens_at for each in proving.let_in_as(table, key.person))
    opens_at = min(filter(None, waits), default=0)
    values = {"id": table.id, "token": token, "opens_at": opens_at}
    return page(
        "proof/cancelled.html", 403, table.game, name=table.roster.name(key.person), **values
    )


@post("/t/{table_id:str}/seat/{token:str}/refuse")
async def refuse(request: AnyRequest, table_id: FromPath[str], token: FromPath[str]) -> Redirect:
    site = site_of(request)
    room, key = await site.lobby.room(table_id), tokens.hashed(token)
    with suppress(Refusal):  # The page says how things stand.
        await room.commit(tokens.new_token(), lambda table, _: proving.refuse_wait(table, key))
    return redirect(tokens.private_path(table_id, token))


async def _log_of(request: AnyRequest, table: AnyTable) -> logs.Log:
    store = site_of(request).lobby.store
    bodies = await store.call(
        lambda: list(history.bodies(store.database, table.id, 0, table.version))
    )
    return logs.Log(table.id, table.game_key, table.features, bodies)


def _as_they_left(log: logs.Log, person: int) -> Former | None:
    found = None
    for table in logs.moments(log):
        if name := table.roster.name(person):
            found = Former(Person(person, name), own_seat_of(table, person))
    return found


async def former_self(request: AnyRequest, table_id: str, invitation: str) -> Former | None:
    """Who this browser was, if they have left. Joining replaces the link that they left with."""
    table = (await site_of(request).lobby.room(table_id, fresh=False)).table
    tokens.check_invitation(table, invitation)
    with suppress(tokens.Stranger):
        key = tokens.key_with(table, tokens.hashed(await cookie_token(request, table_id)))
        if key and not table.roster.name(key.person):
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
        require(archive.namelist(), "You had no character or private things at that table.")
        if character and len(archive.namelist()) == 1:
            alone = archive.read("character.toml")
            return attachment(alone, character.name, "toml", "application/toml")
    return attachment(file.getvalue(), table.roster.title, "zip", "application/zip")


ROUTES = (
    place_sheet,
    prove_page,
    prove,
    refuse,
    left_behind,
)
