"""The log's sentence for each thing that happens at the table."""

from collections.abc import Iterable, Iterator

from msgspec.structs import asdict

from tableside.core.amending import Corrected, OptionsSet
from tableside.core.game import AnyGame
from tableside.core.options import described
from tableside.core.seating import GM, Seated
from tableside.core.story import Line
from tableside.table import entries as e
from tableside.table.state import AnyTable, Roster, Seat

MOST_UNDONE_LINES = 8


def who(roster: Roster, entry: e.AnyEntry) -> str:
    seat = roster.seat(entry.seat)
    if not seat:
        return roster.name(entry.by)
    if entry.by == seat.owner:
        return seat.name
    return f"{roster.name(entry.by) or 'A bot'}, for {seat.name}"


def tell_game_event(
    game: AnyGame, state: object, entry: e.AnyEntry, event: object
) -> Iterable[Line]:
    if isinstance(event, Corrected):
        return [
            Line(
                f"Correction: {event.label} was {event.was}, and is now {event.now}.", "correction"
            )
        ]
    if isinstance(event, OptionsSet):
        before = asdict(game.options(state))
        return [
            Line(
                f"House rule: {option.title} is now “{option.label(event.options[option.key])}”.",
                "correction",
            )
            for option in described(game.options_type)
            if event.options.get(option.key, before[option.key]) != before[option.key]
        ]
    return game.tell(state, event)


def tell_table_event(table: AnyTable, entry: e.AnyEntry, event: e.TableEvent) -> list[Line]:
    return [Line(text, "table") for text in _sentences(table, entry, event)]


def _sentences(table: AnyTable, entry: e.AnyEntry, event: e.TableEvent) -> Iterator[str]:
    roster = table.roster
    actor = roster.name(entry.by)
    match event:
        case e.Joined(joiner) if entry.seq > 1:
            yield f"{joiner.name} arrives."
        case e.KeySet(person) if entry.by and not isinstance(entry.table[0], e.Founded | e.Joined):
            yield f"{actor} issues a new private link for {roster.name(person)}. The old one is dead."
        case e.KeySet(person) if len(entry.table) == 1:
            yield f"The server's operator issues a new private link for {roster.name(person)}."
        case e.InvitationSet() if entry.by and entry.seq > 1:
            yield f"{actor} renews the invitation. The old one is dead."
        case e.Removed(person):
            yield (
                f"{actor} leaves."
                if person == entry.by
                else f"{actor} removes {roster.name(person)}."
            )
        case e.HostingPassed(person):
            yield f"{roster.name(person)} is now the host."
        case e.SeatSet(seat) if entry.seq > 1:
            yield _seating(table, seat)
        case e.SeatCleared(number) if cleared := roster.seat(number):
            yield f"{actor} clears the seat of {cleared.name}."
        case e.PauseSet(paused):
            yield "Play is paused." if paused else "Play resumes."
        case e.SubjectsSet():
            yield "The list of subjects to leave out has changed."
        case e.HintsSet(hints):
            yield f"Odds and hints are {'on' if hints else 'off'}."
        case e.Proposed(proposal):
            yield f"{actor} asks to {proposal.wish}."
        case e.Agreed():
            yield f"{actor} agrees."
        case e.ProposalClosed(why=why) if why:
            yield why
        case e.TookBack(to):
            undone = undone_lines(table, to)
            yield f"{actor} takes back {'this:' if undone else 'a move.'}"
            yield from (f"Undone: {text}" for text in undone[:MOST_UNDONE_LINES])
            if len(undone) > MOST_UNDONE_LINES:
                yield f"Undone: {len(undone) - MOST_UNDONE_LINES} more after that."


def undone_entries(table: AnyTable, to: int) -> tuple[int, ...]:
    """The entries that a take-back undoes. Those that only changed the seating stay."""
    return tuple(
        step.seq
        for step in table.steps
        if step.seq >= to and not all(isinstance(event, Seated) for event in step.events)
    )


def undone_lines(table: AnyTable, to: int) -> list[str]:
    undone = undone_entries(table, to)
    lines = (line for passage in table.story if passage.seq in undone for line in passage.lines)
    return [each.text for each in lines if each.tone != "table"]


def _seating(table: AnyTable, seat: Seat) -> str:
    old, holder = table.roster.seat(seat.number), table.roster.name(seat.holder)
    place = f"the {table.game.gm_title}'s seat" if seat.number == GM else "a seat"
    if not old:
        return f"{seat.name} takes {place}."
    if seat.owner and seat.owner != old.owner:
        return f"{seat.name} takes over from {old.name}."
    if seat.holder and seat.holder == seat.owner:
        return f"{holder} is back in their seat."
    return f"{holder or 'A bot'} now plays for {old.name}."
