"""Whom a table is waiting for, and which of those waits are new."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.kit import Record
from tableside.kit.text import series
from tableside.table.core.state import AnyTable
from tableside.table.core.views import waits_for
from tableside.table.features.consent.feature import Proposal, proposals
from tableside.table.features.deadlines.breaks import is_on_a_break
from tableside.table.features.deadlines.state import Clocks
from tableside.table.features.proof import proving
from tableside.table.features.returning.feature import returners


class Waiting(Record, omit_defaults=True):
    """One wait for one person: for their move, or for their answer to a request."""

    person: int
    about: str
    words: str
    asks: tuple[tuple[int, str], ...] = ()
    """For a move: each seat, and what it is to do."""
    alerted: float = 0
    reached: bool = False
    """Whether they had anywhere to be alerted."""
    reminded: bool = False
    resting: bool = False
    """Play is on a break, or its deadline rests, so there is no hurry."""
    due: int = 0


def waiting_now(table: AnyTable) -> list[Waiting]:
    roster, found = table.roster, []
    resting = Clocks.of(table).resting or is_on_a_break(table)
    clocks = () if Clocks.of(table).paused_at else Clocks.of(table).running
    for person in (each.id for each in roster.people):
        name = roster.name(person)
        if waits := waits_for(table, person):
            to = series(dict.fromkeys(wait.to.replace("their ", "your ") for wait in waits))
            asks = tuple((wait.seat, wait.to) for wait in waits)
            words = f"Your move, {name}: {to}."
            due = min((clock.due for clock in clocks if clock.person == person), default=0)
            found.append(Waiting(person, f"{person} move", words, asks, resting=resting, due=due))
        for asked in proposals(table):
            if _has_a_say(table, asked, person):
                words = f"{roster.name(asked.by)} asks to {asked.asks_to}. Do you agree, {name}?"
                due = next((clock.due for clock in clocks if clock.proposal == asked.id), 0)
                found.append(Waiting(person, f"{person} request {asked.id}", words, due=due))
        for other in proving.let_in_as(table, person):
            if other.opens_at:
                words = f"Another browser has been let in as you, {name}. If it is not yours, shut it out."
                found.append(Waiting(person, f"{person} request {other.id}", words))
        for knock in returners(table, person):
            if knock.person != person:
                words = f"Someone asks to get back in as {roster.name(knock.person)}."
                found.append(Waiting(person, f"{person} request {knock.id}", words))
    return found


def _has_a_say(table: AnyTable, asked: Proposal, person: int) -> bool:
    is_held = asked.correction and table.stopped
    return person in asked.voters(table.roster) and person not in asked.agreed and not is_held


def carried_on(table: AnyTable, seen: int, before: Sequence[Waiting]) -> list[Waiting]:
    """Today's waits. One that has gone on since entry `seen` keeps its record of alerts."""
    earlier = {wait.about: wait for wait in before}
    return [
        replace(wait, alerted=was.alerted, reached=was.reached, reminded=was.reminded)
        if (was := earlier.get(wait.about)) and not _came_round(table, seen, was, wait)
        else wait
        for wait in waiting_now(table)
    ]


def _came_round(table: AnyTable, seen: int, was: Waiting, wait: Waiting) -> bool:
    """Bots can answer a move and hand the turn back between two looks, so go step by step.

    A turn of several moves is one wait: what their own move asks of them next is not news.
    """
    if not wait.asks:
        return False
    moved = any(step.seq > seen and step.by == wait.person for step in table.steps)
    if was.resting and not (wait.resting or moved):
        return True  # Someone has played on, and a clock may now be running.
    if not table.steps or table.steps[-1].seq <= seen:
        return not set(wait.asks) <= set(was.asks)
    seats = {seat.number for seat in table.roster.held_by(wait.person)}
    game, state, asks = table.game, table.base, set(was.asks)
    for step in table.steps:
        for event in step.events:
            state = game.evolve(state, event)
        if step.seq > seen:
            after = {(each.seat, each.to) for each in game.waiting_on(state) if each.seat in seats}
            if after - asks and not (asks and step.by == wait.person):
                return True
            asks = after
    return False
