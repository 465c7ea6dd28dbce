"""Fold entries into a table. Nothing here decides, rolls or puts anything into words."""

from collections.abc import Iterable

from msgspec.structs import replace

from tableside.kit.lines import Narrated
from tableside.kit.seating import GM, Seated
from tableside.kit.story.adventures import Adventure
from tableside.kit.story.plotting import AdventureBegan, LeadFollowed
from tableside.kit.story.voice import REMEMBERED
from tableside.table.log import entries as e
from tableside.table.narrator.folding import evolve_narrating
from tableside.table.notebook.gallery import evolve_gallery
from tableside.table.state import AnyTable, Met, Orders, Roster, Step, plot_of

# Stored take-backs rely on this reach, so it may grow but never shrink.
TAKE_BACK_REACH = 100
LINES_REMEMBERED = 600
MOST_KEYS = 10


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
            table = replace(table, adventure_by=entry.by if is_gm and event.key == "own" else None)
    if any(isinstance(happening, e.SeatCleared) for happening in entry.table):
        base, steps = state, ()  # Earlier moments need the seat that has gone.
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
    return replace(
        table, state=state, base=base, steps=steps, version=entry.seq, heard=heard, stuck=None
    )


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
    return replace(table, state=state, steps=steps)


def evolve_table(table: AnyTable, event: e.TableEvent) -> AnyTable:
    if (narrating := evolve_narrating(table, event)) is not table.narrating:
        table = replace(table, narrating=narrating)
    match event:
        case e.TookBack(to):
            return rewound(table, to)
        case e.Reworded(of):
            others = (pair for pair in table.last_reworded if pair[0] != of)
            return replace(table, last_reworded=(*others, (of, table.version + 1)))
        case e.InvitationSet(code):
            return replace(table, invitation=code, knocks=())
        case e.Knocked(knock):
            recent = (other for other in table.knocks if other.until > knock.at)
            return replace(table, knocks=(*recent, knock))
        case e.PictureShown() | e.PictureRemoved():
            return replace(table, gallery=evolve_gallery(table.gallery, event))
        case e.KnockAnswered():
            return _answered(table, event)
        case e.KeySet(person) | e.Removed(person):
            keys = tuple(pair for pair in table.keys if pair[0] != person)
            new = ((person, event.key),) if isinstance(event, e.KeySet) else ()
            knocks = tuple(
                replace(k, closed=True) if k.person == person else k for k in table.knocks
            )
            table = replace(table, keys=keys + new, knocks=knocks)
        case e.Joined(joiner):
            table = replace(table, people_ever=joiner.id)
    return replace(table, roster=evolve_roster(table.roster, event))


def _answered(table: AnyTable, event: e.KnockAnswered) -> AnyTable:
    knock = next(each for each in table.knocks if each.id == event.knock)
    knocks = tuple(replace(each, closed=True) if each is knock else each for each in table.knocks)
    keys = table.keys
    if event.let_in:
        theirs = [*(pair for pair in keys if pair[0] == knock.person), (knock.person, knock.key)]
        keys = (*(pair for pair in keys if pair[0] != knock.person), *theirs[-MOST_KEYS:])
    return replace(table, keys=keys, knocks=knocks)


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
