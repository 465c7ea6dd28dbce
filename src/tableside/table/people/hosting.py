"""Hosting moves by the host's own act, or after the full wait."""

from tableside.kit.chance import Chance
from tableside.kit.refusal import require
from tableside.kit.text import span
from tableside.table.drafts import Draft, now
from tableside.table.log import entries as e
from tableside.table.people import consent, seats, tokens
from tableside.table.people.proof import FULL_WAIT
from tableside.table.state import AnyTable, Proposal


def pass_on(table: AnyTable, by: int, person: int) -> Draft:
    seats.require_host(table, by, "passes on hosting")
    require(table.roster.name(person) and person != by, "Choose someone else at this table.")
    return Draft(by, [e.HostingPassed(person)])


def claim(table: AnyTable, by: int) -> Draft:
    roster = table.roster
    require(by != roster.host, "You are the host.")
    tokens.require_proof(table, by)
    guests = roster.holders() - {roster.host}
    require(by in guests or not guests, "Only someone with a seat can ask to host.")
    asked = next((p for p in roster.proposals if p.kind == "hosting" and p.by == by), None)
    if not asked:
        asks_to = f"take over hosting from {roster.name(roster.host)}"
        return consent.propose(table, Proposal(table.version + 1, "hosting", by, asks_to, now()))
    hours = -(-(asked.at + FULL_WAIT - now()) // 3600)
    require(hours <= 0, f"The host has {span(60 * hours)} left to answer.")
    return Draft(by, [e.HostingPassed(by)])


def answer_by_presence(table: AnyTable, by: int, _: Chance) -> Draft:
    """For what a host does outside the log. Like any entry of theirs, it ends a claim."""
    is_claimed = any(asked.kind == "hosting" for asked in table.roster.proposals)
    require(is_claimed and by == table.roster.host, "Nobody is asking to take over from you.")
    return Draft(None)
