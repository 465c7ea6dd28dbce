"""What a person missed, and what is asked of them, when they come back."""

from litestar import get
from litestar.params import FromPath

from tableside.kit import Chance, Record
from tableside.kit.refusal import Refusal, require
from tableside.table.core.moves import seat_played
from tableside.table.core.requests import Asking, Message
from tableside.table.core.state import AnyTable
from tableside.table.core.views import public_facts, status_on_return, waits_for
from tableside.table.features.consent.feature import Answer, Proposal, proposals
from tableside.table.features.proof.proving import let_in_as
from tableside.table.features.returning.feature import returners
from tableside.web.auth.credentials import At
from tableside.web.core.feature import Control, Feature
from tableside.web.core.inputs import AnyRequest, number_in
from tableside.web.core.rendering import render
from tableside.web.core.site import site_of
from tableside.web.features.away.recap import Recap
from tableside.web.features.previously.feature import previously_of
from tableside.web.live.sheets import wanted_seat


class Welcome(Record):
    html: str
    is_pressing: bool
    """Whether to show it however short the absence was."""


class Question(Record):
    asked: Proposal
    may_agree: bool
    may_refuse: bool


@get("/t/{table_id:str}/sheets/away/{seen:str}")
async def welcome(request: AnyRequest, at: At, seen: FromPath[str]) -> Welcome:
    query = request.query_params
    table, told = at.table, number_in(query.get("told")) or 0
    recap = Recap.of(table, number_in(seen) or 0, at.person, told)
    questions, returning = _questions(table, at.person), returners(table, at.person)
    previously = await previously_of(site_of(request), at) if "previously" in query else None
    require(
        recap.in_your_name or recap.happenings or questions or returning or previously,
        "Nothing has happened since you left.",
    )
    seat = seat_played(table, at.person, wanted_seat(request))
    status, _ = status_on_return(table, seat)
    html = render(
        "away/welcome.html",
        table.game,
        table_id=table.id,
        version=table.version,
        roster=public_facts(table),
        you=at.person,
        recap=recap,
        status=status,
        elsewhere=[wait for wait in waits_for(table, at.person) if wait.seat != seat],
        covered=[s for s in table.roster.seats if s.owner == at.person and s.holder != at.person],
        questions=questions,
        returning=returning,
        let_in=let_in_as(table, at.person),
        previously=previously,
    )
    return Welcome(html, bool(recap.in_your_name) or any(q.asked.id > told for q in questions))


def _questions(table: AnyTable, person: int) -> list[Question]:
    """The requests that await this person's answer."""

    def may(asked: Proposal, *, agree: bool) -> bool:
        try:
            Answer(asked.id, agree).decide(Asking(table, person, Message("trial"), Chance(0)))
        except Refusal:
            return False
        return True

    questions = (
        Question(asked, may(asked, agree=True), may(asked, agree=False))
        for asked in proposals(table)
        if person not in (asked.by, *asked.agreed)
    )
    return [each for each in questions if each.may_agree or each.may_refuse]


FEATURE = Feature(
    routes=(welcome,),
    controls=(Control(slot="device", template="away/attention.html"),),
    scripts=("away.js",),
)
