"""Fold entries into a table. Nothing here decides, rolls or puts anything into words."""

from collections.abc import Iterable

from msgspec.structs import replace

from tableside.kit.lines import Narrated
from tableside.kit.seating import GM, Seated
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.plotting import AdventureBegan, AdventureUnsealed, LeadFollowed
from tableside.kit.story.voice import REMEMBERED
from tableside.table.log import entries as e
from tableside.table.log.keys import evolve_keys
from tableside.table.narrator.folding import evolve_narrating
from tableside.table.notebook.drafting import with_logged
from tableside.table.notebook.gallery import evolve_gallery
from tableside.table.state import AnyTable, Met, Orders, Roster, Step, plot_of

# Stored take-backs rely on this reach, so it may grow but never shrink.
TAKE_BACK_REACH = 100
LINES_REMEMBERED = 600


def fold(table: AnyTable, entries: Iterable[e.AnyEntry]) -> AnyTable:
    """Apply stored entries, which may be damaged."""
    for entry in entries:
        if entry.seq != table.version + 1:
            raise e.Damaged(f"This table's log is damaged: entry {table.version + 1} is missing.")
        try:
            table = apply(table, entry)
        except Exception as error:
            raise e.Damaged(f"This table's log is damaged at entry {entry.seq}.") from error
    return table


def apply(table: AnyTable, entry: e.AnyEntry) -> AnyTable:
    game = table.game
    for happening in entry.table:
        table = evolve_table(table, happening)
        if type(happening) is e.PreparationPassed and table.adventure_by == entry.by:
            table = replace(table, adventure_by=happening.to)
    if entry.table and type(entry.table[0]) is not e.Said:
        table = replace(table, notebook_edition=entry.seq)
    if entry.clocks:
        table = replace(table, clocks=entry.clocks)

    state, base, steps = table.state, table.base, table.steps
    for event in entry.game:
        state = game.evolve(state, event)
        if type(event) is LeadFollowed:
            met = _after_meeting(table.met, plot_of(state).adventure, event.scene)
            table = replace(table, met=met, notebook_edition=entry.seq)
        elif type(event) is AdventureBegan:
            is_gm = (gm := table.roster.seat(GM)) and gm.holder == entry.by
            owner = entry.by if is_gm and event.key == "own" else None
            left = (*table.adventures_left, (entry.seq, table.adventure_by))[-TAKE_BACK_REACH:]
            table = replace(table, adventure_by=owner, adventures_left=left)
    if any(isinstance(happening, e.SeatCleared) for happening in entry.table):
        base, steps = state, ()  # Earlier moments need the seat that has gone.
    elif entry.game and type(entry.game[0]) is AdventureUnsealed:
        base, steps = state, ()  # Earlier moments have only its outline.
    elif entry.game:
        by = None if isinstance(entry.game[0], Seated) or entry.seq == 1 else entry.by
        steps = (*steps, Step(entry.seq, by, entry.revealed, entry.game))
        if len(steps) > TAKE_BACK_REACH:
            for event in steps[0].events:
                base = game.evolve(base, event)
            steps = steps[1:]

    heard = table.heard
    words = [entry.narration, *[event.text for event in entry.game if type(event) is Narrated]]
    if entry.table:
        words += [event.text for event in entry.table if type(event) is e.Prompted]
    if any(words):
        heard = (*heard, *(each[:REMEMBERED] for each in words if each))[-LINES_REMEMBERED:]
    table = replace(
        table, state=state, base=base, steps=steps, version=entry.seq, heard=heard, stuck=None
    )
    return with_logged(table, entry)


def _after_meeting(met: tuple[Met, ...], adventure: Adventure | None, at: int) -> tuple[Met, ...]:
    if not adventure:
        return met
    scene = adventure.scenes[at]
    new = [Met(r.name, "person", r.about, r.figure.look) for r in adventure.cast_of(scene)]
    if place := adventure.place_of(scene):
        new.append(Met(place.name, "place", place.about))
    return tuple({each.name: each for each in (*met, *new)}.values())


def rewound(table: AnyTable, to: int) -> AnyTable:
    """The table with its game as it was just before entry `to`."""
    steps = tuple(step for step in table.steps if step.seq < to)
    game, state = table.game, table.base
    for step in steps:
        for event in step.events:
            state = game.evolve(state, event)
    owner = next((was for seq, was in table.adventures_left if seq >= to), table.adventure_by)
    left = tuple(each for each in table.adventures_left if each[0] < to)
    return replace(table, state=state, steps=steps, adventure_by=owner, adventures_left=left)


def evolve_table(table: AnyTable, event: e.TableEvent) -> AnyTable:
    if (narrating := evolve_narrating(table, event)) is not table.narrating:
        table = replace(table, narrating=narrating)
    table = evolve_keys(table, event)
    match event:
        case e.TookBack(to):
            return rewound(table, to)
        case e.Reworded(of):
            others = (pair for pair in table.last_reworded if pair[0] != of)
            return replace(table, last_reworded=(*others, (of, table.version + 1)))
        case e.PictureShown() | e.PictureRemoved():
            return replace(table, gallery=evolve_gallery(table.gallery, event))
        case e.Joined(joiner):
            table = replace(table, people_ever=joiner.id)
    return replace(table, roster=evolve_roster(table.roster, event))


def evolve_roster(roster: Roster, event: e.TableEvent) -> Roster:
    match event:
        case e.Founded(title):
            return replace(roster, title=title)
        case e.Joined(joiner):
            return replace(roster, people=(*roster.people, joiner))
        case e.Removed(person):
            people = tuple(other for other in roster.people if other.id != person)
            proposals = tuple(asked for asked in roster.proposals if asked.by != person)
            return replace(roster, people=people, proposals=proposals)
        case e.HostingPassed(person):
            proposals = tuple(asked for asked in roster.proposals if asked.kind != "hosting")
            return replace(roster, host=person, proposals=proposals)
        case e.SeatSet(seat):
            seats = [*(other for other in roster.seats if other.number != seat.number), seat]
            return replace(roster, seats=tuple(sorted(seats, key=lambda each: each.number)))
        case e.SeatCleared(number):
            return replace(roster, seats=tuple(s for s in roster.seats if s.number != number))
        case e.PauseSet(paused):
            return replace(roster, paused=paused)
        case e.SubjectsSet(subjects):
            return replace(roster, subjects=subjects)
        case e.DeadlineSet(minutes):
            return replace(roster, deadline=minutes)
        case e.NarratorSet(name):
            return replace(roster, narrator=name)
        case e.HintsSet(hints):
            return replace(roster, hints=hints)
        case e.OrdersSet(person, keys):
            others = [each for each in roster.orders if each.person != person]
            return replace(roster, orders=(*others, *([Orders(person, keys)] if keys else [])))
        case e.Proposed(proposal):
            return replace(roster, proposals=(*roster.proposals, proposal))
        case e.Agreed(number, person):
            return replace(roster, proposals=tuple(
                replace(asked, agreed=(*asked.agreed, person)) if asked.id == number else asked
                for asked in roster.proposals
            ))  # fmt: skip
        case e.ProposalClosed(number):
            return replace(roster, proposals=tuple(p for p in roster.proposals if p.id != number))
    return roster
