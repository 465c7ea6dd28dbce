"""What a browser has played, at all its tables. A table is read again only once it has changed."""

from collections import OrderedDict
from contextlib import suppress

from tableside.kit import Record
from tableside.kit.files import Document
from tableside.kit.game import AnyGame
from tableside.kit.story.campaigns import Campaign, Chapter
from tableside.store.database import Corrupt
from tableside.table.core import history, tokens
from tableside.table.core.entries import Damaged
from tableside.table.core.state import plot_of
from tableside.table.features.characters.careers import (
    Career,
    chapters_of,
    character_at,
    is_on_stage,
    mark_of,
    own_seat_of,
)
from tableside.web.auth.credentials import Visit, seats_of, visit
from tableside.web.core.inputs import AnyRequest
from tableside.web.core.site import site_of
from tableside.web.features.front.listing import Listed, listed

_MOST_KEPT = 5000


class Played(Record):
    """One person's part in one table."""

    table: Listed
    version: int
    at: int
    adventure: str
    """The title of the latest."""
    campaign: Campaign
    is_solo: bool
    character: Document | None
    is_on_stage: bool
    career: Career
    chapters: tuple[Chapter, ...]
    """Those that their character was in."""
    told: set[str]
    """The keys of the adventures whose story this table has heard."""


class PlayedCache(OrderedDict[tuple[str, str], Played]):
    """By table and key. Whatever cancels a key changes its table's version."""


def _played(at: Visit, when: int) -> Played:
    table, seat = at.table, own_seat_of(at.table, at.person)
    plot, career = plot_of(table.state), mark_of(table, seat or 0).career
    return Played(
        listed(at, when), table.version, when, plot.title, plot.campaign, len(table.roster.people) == 1,
        character_at(table, seat), is_on_stage(table, seat), career, chapters_of(table, career),
        {*(each.key for each in plot.campaign.chapters), *table.game.told_otherwise(table.state)},
    )  # fmt: skip


async def played_by(request: AnyRequest, game: AnyGame | None = None) -> list[Played]:
    """The latest first."""
    site, seats = site_of(request), await seats_of(request)
    store, cache = site.lobby.store, site.service(PlayedCache)
    heads = await store.call(store.database.heads, list(filter(tokens.is_table_id, seats)))
    keys = {each: (each, tokens.hashed(seats[each])) for each in seats if each in heads}
    known = {each: cache[key] for each, key in keys.items() if key in cache}
    stale = [each for each in keys if each not in known or known[each].version != heads[each]]
    for table_id, when in (await store.call(history.last_played, store.database, stale)).items():
        known.pop(table_id, None)
        # The list of tables says what is wrong with any of these.
        with suppress(Damaged, Corrupt, tokens.Stranger, history.NoTable):
            known[table_id] = _played(await visit(request, table_id, seats[table_id]), when)
    for table_id, each in known.items():
        cache[keys[table_id]] = each
        cache.move_to_end(keys[table_id])
    while len(cache) > _MOST_KEPT:
        cache.popitem(last=False)
    found = (known[each] for each in reversed(keys) if each in known)
    return sorted((each for each in found if game in (None, each.table.game)), key=lambda x: -x.at)


def adventures_begun(played: list[Played]) -> set[str]:
    return {key for each in played for key in (*each.told, each.table.adventure)}
