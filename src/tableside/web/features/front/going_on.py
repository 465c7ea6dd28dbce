"""All of a browser's characters, and playing solo with one of them."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath

from tableside.games.adventures import adventures_of
from tableside.kit import Refusal, present
from tableside.kit.files import write_document
from tableside.kit.game import AnyGame
from tableside.kit.packs import packs_of
from tableside.kit.story import GENERATED
from tableside.table.core.requests import Message
from tableside.table.core.tokens import new_invitation
from tableside.table.features.characters.feature import BringFile
from tableside.table.features.founding.new_table import NewTable
from tableside.web.auth.credentials import enter, visit
from tableside.web.core.inputs import AnyRequest, form_of
from tableside.web.core.mount import redirect
from tableside.web.core.rendering import page
from tableside.web.core.site import site_of
from tableside.web.features.front.characters import Character, Copy, characters_in
from tableside.web.features.front.played import Played, adventures_begun, played_by


def next_adventure(game: AnyGame, played: list[Played]) -> str:
    """The first that this browser has not played, or else a new one."""
    begun = adventures_begun([each for each in played if each.table.game is game])
    unplayed = (key for key in adventures_of(game) if key not in begun)
    return next(unplayed, "") or (
        GENERATED if game.parts() else next(iter(adventures_of(game)), "")
    )


@get("/characters")
async def all_characters(request: AnyRequest) -> Response[str]:
    return page("front/characters.html", characters=characters_in(await played_by(request)))


@post("/t/{table_id:str}/solo")
async def solo_with(request: AnyRequest, table_id: FromPath[str]) -> Response[Any]:
    """With this table's character. `head` is the table whose copy comes, if they differ."""
    form, played = await form_of(request), await played_by(request)
    found = (each for each in characters_in(played) if each.at(table_id))
    character = present(next(found, None), "You have no character at that table.")
    head = character.at(str(form.get("head")))
    head = head or (None if character.heads[1:] else character.heads[0])
    solos = (copy for copy in character.copies if copy.played.is_solo)
    solo = next((copy for copy in solos if not (form.get("away") and copy is head)), None)
    if head and solo and await _goes_on(request, character, head, solo, bool(form.get("away"))):
        return redirect(f"/t/{solo.played.table.id}")
    locked = site_of(request).is_locked(request)
    if not head or (locked and not form.get("password")):
        values = {"heads": [head] if head else character.heads, "away": form.get("away")}
        return page(
            "front/which.html", game=character.game, character=character, locked=locked, **values
        )
    adventure = next_adventure(character.game, played)
    return await _new_campaign(request, character, head, adventure, str(form.get("password", "")))


def _bringing(character: Character, head: Copy) -> Message:
    return Message(new_invitation(), request=BringFile(*character.bringing(head)))


async def _goes_on(
    request: AnyRequest, character: Character, head: Copy, solo: Copy, is_parting: bool
) -> bool:
    """At their own table, which takes in what they have gained elsewhere, between scenes."""
    at = await visit(request, solo.played.table.id)
    if solo.digest == head.digest:
        return True
    if at.table.game.is_mid_scene(at.table.state):
        return not is_parting
    with suppress(Refusal):
        await site_of(request).send(request, at.room, at.token, _bringing(character, head))
        return True
    return False


async def _new_campaign(
    request: AnyRequest, character: Character, head: Copy, adventure: str, password: str
) -> Response[Any]:
    site, game = site_of(request), character.game
    at, message = await visit(request, head.played.table.id), _bringing(character, head)
    wanted = NewTable(
        game.key, at.table.roster.name(at.person), role="player", password=password,
        bots=max(game.fewest_players - 1, min(2, game.most_players - 1)), adventure=adventure,
        difficulty="fair", standing_orders=True, memories=head.played.campaign.memories,
        packs=tuple(write_document(game.key, pack) for pack in packs_of(at.table.state)),
    )  # fmt: skip
    room, token = await site.found(request, wanted)
    try:
        await site.send(request, room, token, message)
    except Refusal:
        await site.lobby.delete(room.table.id)
        raise
    return enter(request, room.table.id, token)
