"""Proposals and their answers. The feature that asks carries out what is agreed."""

from collections.abc import Callable
from itertools import filterfalse
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from tableside.kit import Record, Refusal, present, require
from tableside.kit.corrections import Corrected
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.moves import require_in_play
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seating import Removed
from tableside.table.core.state import AnyTable, Roster, Slice
from tableside.table.core.tokens import require_proof


class Proposal(Record):
    """Something that needs other people's agreement. `id` is the entry that asked."""

    id: int
    kind: Literal["take_back", "correction", "hosting"]
    by: int
    asks_to: str = field(name="wish")
    at: int
    to: int = 0
    """The entry that a take-back would return to just before."""
    correction: Corrected | None = None
    agreed: tuple[int, ...] = ()

    def voters(self, roster: Roster) -> set[int]:
        """No guest has a vote on hosting, as one person can take any number of names."""
        return ({roster.host} if self.kind == "hosting" else roster.holders()) - {self.by}

    def unheard(self, roster: Roster) -> list[str]:
        return [roster.name(each) for each in sorted(self.voters(roster) - set(self.agreed))]


class Proposals(Slice):
    is_public = True

    proposals: tuple[Proposal, ...] = ()


def proposals(table: AnyTable, kind: str = "") -> tuple[Proposal, ...]:
    found = Proposals.of(table).proposals
    return tuple(asked for asked in found if asked.kind == kind) if found and kind else found


def without(table: AnyTable, is_over: Callable[[Proposal], bool]) -> AnyTable:
    return Proposals.change(table, proposals=tuple(filterfalse(is_over, proposals(table))))


class Proposed(TableEvent, tag="proposed"):
    proposal: Proposal

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Proposals.change(table, proposals=(*proposals(table), self.proposal))

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(entry.by)} asks to {self.proposal.asks_to}."


class Agreed(TableEvent, tag="agreed"):
    proposal: int
    person: int

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return Proposals.change(table, proposals=tuple(
            replace(asked, agreed=(*asked.agreed, self.person)) if asked.id == self.proposal else asked
            for asked in proposals(table)
        ))  # fmt: skip

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return f"{table.roster.name(entry.by)} agrees."


class ProposalClosed(TableEvent, tag="proposal_closed"):
    proposal: int
    why: str = ""

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        return without(table, lambda asked: asked.id == self.proposal)

    def sentence(self, table: AnyTable, entry: AnyEntry) -> str:
        return self.why


class Answer(Request, tag="answer"):
    proposal: int
    agree: bool

    def decide(self, asking: Asking) -> Draft:
        table, by, roster = asking.table, asking.by, asking.table.roster
        asked = next((each for each in proposals(table) if each.id == self.proposal), None)
        asked = present(asked, "That request has already been settled.")
        if by == asked.by:
            require(not self.agree, "Somebody else must agree.")
            return Draft(
                by, [ProposalClosed(asked.id, f"{roster.name(by)} withdraws the request.")]
            )
        require(
            by in asked.voters(roster),
            f"Only the host, {roster.name(roster.host)}, answers that."
            if asked.kind == "hosting"
            else "Only people with a seat have a say.",
        )
        if not self.agree:
            return Draft(by, [ProposalClosed(asked.id, f"{roster.name(by)} says no.")])
        require(by not in asked.agreed, "You have already agreed.")
        if asked.correction:
            require_in_play(table)
        if asked.kind == "hosting":
            require_proof(table, by)
        return Draft(by, [Agreed(asked.id, by)])


def propose(table: AnyTable, asked: Proposal) -> Draft:
    twice = any((p.by, p.kind) == (asked.by, asked.kind) for p in proposals(table))
    require(not twice, "You have asked already. Wait for an answer, or withdraw that request.")
    return Draft(asked.by, [Proposed(asked)])


def lapsed(table: AnyTable, draft: Draft, kind: str, why: str) -> Draft:
    """The draft, closing every proposal of a kind that it does not itself answer."""
    answered = {e.proposal for e in draft.table if isinstance(e, ProposalClosed | Agreed)}
    closed = [ProposalClosed(p.id, why) for p in proposals(table, kind) if p.id not in answered]
    return replace(draft, table=[*closed, *draft.table]) if closed else draft


def settled(asked: Proposal, decide: Callable[[], Draft]) -> Draft:
    """Play may have moved on since it was asked for."""
    try:
        draft = decide()
    except Refusal as refusal:
        return Draft(None, [ProposalClosed(asked.id, f"The request lapses. {refusal}")])
    return replace(draft, table=[ProposalClosed(asked.id), *draft.table])


def _after_leaving(table: AnyTable, entry: AnyEntry) -> AnyTable:
    if Removed not in map(type, entry.table):
        return table
    return without(table, lambda asked: not table.roster.name(asked.by))


FEATURE = Feature(
    requests=(Answer,),
    events=(Proposed, Agreed, ProposalClosed),
    slices=(Proposals,),
    after_entry=_after_leaving,
    is_due=proposals,
)
