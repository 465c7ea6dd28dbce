"""Taking over from a host who has gone."""

from contextlib import suppress

from tableside.kit import Panel
from tableside.kit.refusal import Refusal
from tableside.table.core import tokens
from tableside.table.core.room import Room
from tableside.table.core.state import Roster
from tableside.table.features.consent.feature import Proposal, proposals
from tableside.table.features.hosting.feature import COVER_WAIT, answered_by_presence
from tableside.table.features.proof.proving import FULL_WAIT
from tableside.web.core.feature import Control, Feature, Live, Viewer
from tableside.web.features.consent.feature import has_asked


class Claims(Panel):
    template = "hosting/claims.html"
    roster: Roster
    proposals: tuple[Proposal, ...]
    you: int | None
    proven: bool

    @property
    def waits(self) -> tuple[int, int]:
        """How long after asking to host someone can cover the host's seat, and take over."""
        return COVER_WAIT, FULL_WAIT


class Claim(Panel):
    template = "hosting/claim.html"


def _claims(viewer: Viewer) -> Claims | None:
    asked = proposals(viewer.table, "hosting")
    return Claims(viewer.table.roster, asked, viewer.person, viewer.is_proven) if asked else None


def _claim(viewer: Viewer) -> Claim | None:
    roster = viewer.table.roster
    has_standing = viewer.seat is not None or not set(roster.holders()) - {roster.host}
    may = viewer.is_proven and not viewer.is_hosting and not has_asked(viewer, "hosting")
    return Claim() if may and has_standing else None


async def seen_at(room: Room, person: int) -> None:
    """For something that a person does outside the log. A host's ends a takeover."""
    if proposals(room.table):
        with suppress(Refusal):
            await room.commit(tokens.new_token(), lambda t, _: answered_by_presence(t, person))


FEATURE = Feature(
    controls=(
        Control(
            slot="notices",
            label="Hosting",
            group="people",
            live=Live("hosting-notices", _claims, proposals),
        ),
    ),
    panels=(Live("claim-hosting", _claim, proposals),),
)
