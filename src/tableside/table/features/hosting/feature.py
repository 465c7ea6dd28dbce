"""Hosting moves by the host's own act, or after the full wait."""

from msgspec.structs import replace

from tableside.kit import Chance, present, require
from tableside.kit.text import span
from tableside.table.core import tokens
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seats import require_host, seated
from tableside.table.core.state import AnyTable
from tableside.table.features.consent.feature import Proposal, lapsed, proposals, propose, without
from tableside.table.features.proof.proving import FULL_WAIT, can_be_reached, let_in_as
from tableside.table.features.safety.feature import PauseSet, SubjectsSet

COVER_WAIT = 10 * 60


class HostingPassed(TableEvent, tag="hosting_passed"):
    person: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        table = without(table, lambda asked: asked.kind == "hosting")
        return replace(table, roster=replace(table.roster, host=self.person))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(self.person)} is now the host."


class PassHosting(Request, tag="pass_hosting"):
    person: int

    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "passes on hosting")
        name = asking.table.roster.name(self.person)
        require(name and self.person != asking.by, "Choose someone else at this table.")
        # A browser that was let in may be the only one that they still have.
        require(
            can_be_reached(asking.table, self.person) and not let_in_as(asking.table, self.person),
            f"{name} cannot host until they have proved who they are, under “Your place”, "
            "or shut out any browser that was let in as them.",
        )
        return Draft(asking.by, [HostingPassed(self.person)])


class ClaimHosting(Request, tag="claim_hosting"):
    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        roster = table.roster
        require(by != roster.host, "You are the host.")
        tokens.require_proof(table, by)
        guests = roster.holders() - {roster.host}
        require(by in guests or not guests, "Only someone with a seat can ask to host.")
        asked = _claim(table, by)
        if not asked:
            asks_to = f"take over hosting from {roster.name(roster.host)}"
            return propose(table, Proposal(table.version + 1, "hosting", by, asks_to, now()))
        hours = -(-(asked.at + FULL_WAIT - now()) // 3600)
        require(hours <= 0, f"The host has {span(60 * hours)} left to answer.")
        return Draft(by, [HostingPassed(by)])


class CoverHost(Request, tag="cover_host"):
    """Ten minutes after you asked to host, have a bot play seat `number`, which the host holds."""

    number: int

    def decide(self, asking: Asking) -> Draft:
        roster, asked = asking.table.roster, _claim(asking.table, asking.by)
        require(
            asked and asked.at + COVER_WAIT <= now(),
            "First ask to take over hosting, and give the host ten minutes to answer.",
        )
        held = (seat for seat in roster.held_by(roster.host) if seat.number == self.number)
        seat = present(next(held, None), "The host is not playing that seat.")
        return seated(asking, replace(seat, holder=None))


def _claim(table: AnyTable, person: int) -> Proposal | None:
    return next((asked for asked in proposals(table, "hosting") if asked.by == person), None)


def lapsing(table: AnyTable, by: int, draft: Draft) -> Draft:
    """Anything that the host does ends a claim, even if its entry names nobody."""
    if not proposals(table) or HostingPassed in map(type, draft.table):
        return draft
    if any(isinstance(event, PauseSet | SubjectsSet) for event in draft.table):
        # Whoever it was, or this would tell who had used a safety tool.
        why = "The host may be here, so the request to take over lapses."
        return lapsed(table, draft, "hosting", why)
    why = "The host is here, so the request to take over lapses."
    return lapsed(table, draft, "hosting", why) if by == table.roster.host else draft


def _amend(asking: Asking, draft: Draft) -> Draft:
    return lapsing(asking.table, asking.by, draft)


def answered_by_presence(table: AnyTable, by: int) -> Draft:
    """For what a host does outside the log."""
    draft = lapsing(table, by, Draft(None))
    require(draft.table, "Nobody is asking to take over from you.")
    return draft


def _agreed(table: AnyTable, chance: Chance) -> Draft | None:
    host = table.roster.host
    asked = next((each for each in proposals(table, "hosting") if host in each.agreed), None)
    return Draft(host, [HostingPassed(asked.by)]) if asked else None


FEATURE = Feature(
    requests=(PassHosting, ClaimHosting, CoverHost),
    events=(HostingPassed,),
    amends=_amend,
    follows=_agreed,
)
