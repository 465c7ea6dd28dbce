"""A table's campaign: who comes to it, what it has played and remembers, and what it plays next."""

from litestar import get

from tableside.kit.text import fold
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.state import plot_of
from tableside.table.features.campaigns.feature import require_keeper, written_memories
from tableside.table.features.characters.feature import require_bringer
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest
from tableside.web.features.campaigns.onward import CUE, endings_found, onward
from tableside.web.features.front.characters import characters_in
from tableside.web.features.front.played import played_by
from tableside.web.live.sheets import Sheet, sheet_of, why_not


@get("/t/{table_id:str}/sheets/campaign")
async def campaign_sheet(request: AnyRequest, at: At) -> Sheet:
    plot, played = plot_of(at.table.state), await played_by(request, at.table.game)
    no_keeping = why_not(require_keeper, at)
    kept = {fold(each.key) for each in plot.campaign.memories}
    written = () if no_keeping else written_memories(at.table)
    return sheet_of(
        "campaigns/campaign.html",
        at,
        plot=plot,
        found=[endings_found(played, each.key, each.title) for each in plot.campaign.chapters],
        no_keeping=no_keeping,
        written={each.key: each.text for each in written if fold(each.key) not in kept},
    )


@get("/t/{table_id:str}/sheets/your-characters")
async def characters_sheet(request: AnyRequest, at: At) -> Sheet:
    table, seat = at.table, seat_played(at.table, at.person, None)
    characters = characters_in(await played_by(request, table.game))
    return sheet_of(
        "campaigns/characters.html",
        at,
        characters=[
            each
            for each in characters
            if not (here := each.at(table.id)) or [h.digest for h in each.heads] != [here.digest]
        ],
        replacing=table.game.replacing_question(view_for(table, at.person, seat)),
        no_bringing=why_not(require_bringer, at),
    )


FEATURE = Feature(
    routes=(onward, campaign_sheet, characters_sheet),
    controls=(
        Control(slot="dock", label="What next", live=CUE),
        Control(
            slot="tabs", label="The campaign", sheet="campaign", suits=lambda g: g.adventure_type
        ),
        Control(
            slot="menu",
            label="Play another of your characters",
            group="seats",
            sheet="your-characters",
            suits=lambda game: game.character_type,
        ),
    ),
    scripts=("onward.js",),
)
