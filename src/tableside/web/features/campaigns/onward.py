"""What a table's page offers from all that its browser has played, which no live panel knows."""

from collections.abc import Callable
from typing import Literal

from litestar import get

from tableside.games.adventures import adventures_of
from tableside.kit import Panel, Record, Refusal
from tableside.kit.packs import packs_of
from tableside.kit.story import GENERATED
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.state import AnyTable, plot_of
from tableside.table.core.views import has_just_ended, prompt_for
from tableside.table.features.adventures.feature import require_replayer, require_starter
from tableside.table.features.characters.careers import character_at, figures_at_ending, own_seat_of
from tableside.table.features.characters.feature import require_bringer
from tableside.web.auth.credentials import At, Visit
from tableside.web.core.feature import Live, Viewer
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.mount import address
from tableside.web.core.site import site_of
from tableside.web.features.front.characters import characters_in
from tableside.web.features.front.played import Played, played_by
from tableside.web.live.sheets import sheet_of, wanted_seat, why_not

_OFFERED = 2
"""Characters, above the game's own answers. The rest are a tap away."""


class Cue(Panel):
    """The page's script asks for `onward` whenever this changes."""

    template = "campaigns/cue.html"

    step: Literal["ending", "character", "next"]
    key: str


class Onward(Record):
    html: str
    found: str = ""
    portrait: str = ""


def _may(check: Callable[[AnyTable, int], None], table: AnyTable, person: int | None) -> bool:
    try:
        check(table, person or 0)
    except Refusal:
        return False
    return True


def _is_asked(table: AnyTable, person: int | None, seat: int | None) -> bool:
    return bool(prompt_for(table, view_for(table, person, seat)).choices)


def _still_choosing(table: AnyTable) -> list[str]:
    held = (seat for seat in table.roster.seats if seat.holder)
    return [table.roster.name(s.holder) for s in held if _is_asked(table, s.holder, s.number)]


def _cue(viewer: Viewer) -> Cue | None:
    table, person, seat = viewer.table, viewer.person, viewer.seat
    is_own = bool(seat) and seat == own_seat_of(table, person)
    has_ended = has_just_ended(table)
    has_none = is_own and table.game.character_type and not character_at(table, seat)
    if has_none and _may(require_bringer, table, person):
        return Cue("character", str(has_ended))
    if not has_ended:
        return None
    if table.stopped or table.game.is_mid_scene(table.state) or _is_asked(table, person, seat):
        return Cue("ending", "")
    return Cue("next", str((table.roster.host, table.roster.holders(), _still_choosing(table))))


def _moments(table: AnyTable) -> object:
    """Within a scene, only someone's coming or going can change a cue."""
    game = table.game
    if game.is_mid_scene(table.state) and not plot_of(table.state).ending:
        return [figure.seat for figure in game.figures(game.view(table.state, None))]
    return table.version


CUE = Live("campaign-cue", _cue, _moments)


def endings_found(played: list[Played], key: str, title: str) -> int:
    """Generated adventures share a key, as do people's own, so those go by their titles."""
    chapters = (chapter for each in played for chapter in each.campaign.chapters)
    return len({each.ending for each in chapters if (each.key, each.title) == (key, title)})


def _next(at: Visit, played: list[Played], shelves: dict[str, object]) -> str:
    table, game, plot = at.table, at.table.game, plot_of(at.table.state)
    ended = {key for each in played for key in each.told}
    return sheet_of(
        "campaigns/next.html",
        at,
        **shelves,
        plot=plot,
        unplayed=[key for key in adventures_of(game) if key not in ended],
        generated=GENERATED if game.parts(packs_of(table.state)) else "",
        no_starting=why_not(require_starter, at),
        no_replaying=why_not(require_replayer, at),
        choosers=[p.name for p in table.roster.people if _may(require_starter, table, p.id)],
        slower=_still_choosing(table),
    ).html


@get("/t/{table_id:str}/onward")
async def onward(request: AnyRequest, at: At) -> Onward:
    table, game, plot = at.table, at.table.game, plot_of(at.table.state)
    seat = seat_played(table, at.person, wanted_seat(request))
    if not (cue := _cue(Viewer(table, at.person, seat))):
        return Onward("")
    played, html = await played_by(request, game), ""
    if cue.step == "character":
        characters = characters_in(played)
        html = sheet_of("campaigns/offered.html", at, characters=characters, most=_OFFERED).html
    elif cue.step == "next":
        more = [await f.on_front(request) for f in site_of(request).features.each if f.on_front]
        html = _next(at, played, {key: value for each in more for key, value in each.items()})
    found = ""
    if plot.ending and plot.ending.of:
        number = min(endings_found(played, plot.key, plot.title), plot.ending.of)
        found = f"Ending {number} of {plot.ending.of} found"
    look = next((each.look for each in figures_at_ending(table) if seat and each.seat == seat), "")
    return Onward(html, found, look and address(f"/portrait/{game.key}/{look}"))
