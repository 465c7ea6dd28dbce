"""All of a browser's characters, and playing solo with one of them."""

from contextlib import suppress
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from msgspec.structs import replace

from tableside.games.adventures import adventures_of
from tableside.kit import Record, Refusal, present
from tableside.kit.game import AnyGame
from tableside.kit.reading import read
from tableside.kit.story import GENERATED
from tableside.kit.story.campaigns import Campaign
from tableside.kit.text import Name, Phrase
from tableside.table.core.requests import Message, Request
from tableside.table.core.state import plot_of
from tableside.table.core.tokens import new_invitation
from tableside.table.features.adventures.feature import StartAdventure
from tableside.table.features.characters.feature import BringFile
from tableside.table.features.founding.new_table import solo_like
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


class Wish(Record):
    head: Name = ""
    """The table whose copy of the character comes, if they differ."""
    adventure: Phrase = ""
    """By default, they go on from where they left off."""
    away: bool = False
    """Whether they must end up at some other table than `head`, which is about to be left."""
    password: Phrase = ""


@post("/t/{table_id:str}/solo")
async def solo_with(request: AnyRequest, table_id: FromPath[str]) -> Response[Any]:
    """With this table's character, at their own table if they have one."""
    wish, played = read(Wish, await form_of(request)), await played_by(request)
    found = (each for each in characters_in(played) if each.at(table_id))
    character = present(next(found, None), "You have no character at that table.")
    head = character.at(wish.head) or (None if character.heads[1:] else character.heads[0])
    solos = (copy for copy in character.copies if copy.played.is_solo)
    solo = next((copy for copy in solos if not (wish.away and copy is head)), None)
    if head and solo and await _goes_on(request, character, head, solo, wish):
        return redirect(f"/t/{solo.played.table.id}")
    locked = site_of(request).is_locked(request)
    if not head or (locked and not wish.password):
        heads, game = [head] if head else character.heads, character.game
        values: dict[str, Any] = {"heads": heads, "wish": wish, "locked": locked}
        return page("front/which.html", game=game, character=character, **values)
    wish = replace(wish, adventure=wish.adventure or next_adventure(character.game, played))
    return await _new_table(request, character, head, (solo or head).played.campaign, wish)


def _message(request: Request) -> Message:
    return Message(new_invitation(), request=request)


async def _goes_on(
    request: AnyRequest, character: Character, head: Copy, solo: Copy, wish: Wish
) -> bool:
    """Between scenes, their own table takes in what they have gained elsewhere."""
    at = await visit(request, solo.played.table.id)
    plot, is_mid_scene = plot_of(at.table.state), at.table.game.is_mid_scene(at.table.state)
    starts = wish.adventure and not (plot.under_way and plot.key == wish.adventure)
    if starts and (plot.under_way or is_mid_scene):
        return False
    if is_mid_scene:
        return solo.digest == head.digest or not wish.head
    wanted: list[Request] = [] if solo.digest == head.digest else [_bringing(character, head)]
    wanted += [StartAdventure(wish.adventure)] if starts else []
    with suppress(Refusal):
        for each in wanted:
            await site_of(request).send(request, at.room, at.token, _message(each))
        return True
    return False


def _bringing(character: Character, head: Copy) -> BringFile:
    return BringFile(*character.bringing(head))


async def _new_table(
    request: AnyRequest, character: Character, head: Copy, campaign: Campaign, wish: Wish
) -> Response[Any]:
    site, at = site_of(request), await visit(request, head.played.table.id)
    wanted = replace(
        solo_like(at.table, at.person),
        password=wish.password,
        adventure=wish.adventure,
        memories=campaign.memories,
    )
    room, token = await site.found(request, wanted)
    try:
        await site.send(request, room, token, _message(_bringing(character, head)))
    except Refusal:
        await site.lobby.delete(room.table.id)
        raise
    return enter(request, room.table.id, token)
