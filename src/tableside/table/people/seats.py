"""Founding a table, arriving at it, and who plays which seat."""

from functools import reduce

import msgspec
from msgspec.structs import replace

from tableside.games.packs import loading, read_packs
from tableside.kit.chance import Chance
from tableside.kit.corrections import OptionsSet
from tableside.kit.options import read_options
from tableside.kit.refusal import Malformed, present, require
from tableside.kit.runner import unfold
from tableside.kit.seating import GM
from tableside.kit.text import fold, quoted
from tableside.table import requests as r
from tableside.table.drafts import Draft, now, reseated
from tableside.table.log import entries as e
from tableside.table.people import tokens
from tableside.table.people.orders import every_order
from tableside.table.state import AnyTable, Person, Roster, Seat
from tableside.table.story import adventures

MOST_PEOPLE = 40
COVER_WAIT = 10 * 60
NO_NARRATOR = "This server has no narrator. Whoever runs it can name one with --narrator."


def require_gm_or_host(table: AnyTable, by: int, does: str) -> None:
    gm = table.roster.seat(GM)
    if not (gm and gm.holder == by):
        require_host(table, by, does)


def found(table: AnyTable, wanted: r.NewTable, chance: Chance, narrator: str = "") -> Draft:
    game, token = table.game, tokens.new_token()
    options = read_options(game, wanted.options)
    _require_name(table, wanted.name)
    role = wanted.role or ("gm" if game.gm_title and wanted.bots is None else "player")
    title = wanted.title or adventures.title_of(game, wanted.adventure) or f"{wanted.name}'s table"
    events: list[e.TableEvent] = [
        e.Founded(title),
        e.InvitationSet(tokens.new_invitation()),
        e.Joined(Person(1, wanted.name)),
        e.KeySet(1, tokens.hashed(token)),
        *([] if wanted.hints else [e.HintsSet(False)]),
    ]
    room = game.most_players - (role == "player")
    if (wanted.bots or 0) > room:
        raise Malformed(f"There is room for at most {room} bots.")
    if role != "watcher":
        host = Person(1, wanted.name)
        events.append(e.SeatSet(_own_seat(table, host, GM if role == "gm" else None)))
    first = 2 if role == "player" else 1
    numbers = [GM] if game.gm_title and role != "gm" else []
    numbers += range(first, first + (wanted.bots or 0))
    events += [e.SeatSet(_bot_seat(table, number)) for number in numbers]
    if wanted.narrator:
        events.append(e.NarratorSet(present(narrator or None, NO_NARRATOR)))
    if wanted.standing_orders:
        events.append(e.OrdersSet(1, every_order(game)))
    rules = [
        OptionsSet(msgspec.to_builtins(options)),
        *adventures.difficulty_set(game, "written", wanted.difficulty),
        *loading(read_packs(game, (("packs", t.encode(errors="replace")) for t in wanted.packs))),
    ]
    state = reduce(game.evolve, rules, table.state)
    draft = reseated(replace(table, state=state), 1, events, chance)
    state = reduce(game.evolve, draft.game, state)
    _, begun = unfold(game, state, adventures.beginning(game, wanted.adventure), chance)
    return replace(draft, game=[*rules, *draft.game, *begun], token=token)


def admit(table: AnyTable, arrival: r.Arrival, chance: Chance) -> Draft:
    tokens.check_invitation(table, arrival.invitation)
    require(len(table.roster.people) < MOST_PEOPLE, f"A table holds at most {MOST_PEOPLE} people.")
    _require_name(table, arrival.name)
    person, token = Person(table.people_ever + 1, arrival.name), tokens.new_token()
    events: list[e.TableEvent] = [e.Joined(person), e.KeySet(person.id, tokens.hashed(token))]
    if arrival.role == "watcher":
        return Draft(person.id, events, token=token)
    events.append(e.SeatSet(_own_seat(table, person, GM if arrival.role == "gm" else None)))
    return replace(reseated(table, person.id, events, chance), token=token)


def change_seats(table: AnyTable, by: int, request: r.SeatRequest, chance: Chance) -> Draft:
    roster = table.roster
    own = next((seat for seat in roster.seats if seat.owner == by), None)
    event: e.TableEvent
    match request:
        case r.TakeSeat(number):
            require(not own, "You have a seat. Stand up from it first.")
            event = e.SeatSet(_own_seat(table, Person(by, roster.name(by)), number))
        case r.Stand():
            tokens.require_proof(table, by)
            event = e.SeatSet(_given_up(table, present(own, "You have no seat."), by))
        case r.AddBot(number):
            require_host(table, by, "adds a bot")
            event = e.SeatSet(_bot_seat(table, number))
        case r.ClearSeat(number):
            require_host(table, by, "clears a seat")
            seat = _seat(table, number)
            require(number != GM, f"The game needs a {table.game.gm_title}.")
            require(not seat.owner, f"{seat.name} owns that seat. Remove them first.")
            busy = table.game.in_play(table.state, number)
            require(not busy, f"{seat.name} is in play. Clear the seat when that is over.")
            event = e.SeatCleared(number)
        case r.HandSeat(number, to):
            seat = _seat(table, number)
            is_for_a_bot = to is None and (by == seat.holder or may_cover_host(roster, by, seat))
            if by != seat.owner and not is_for_a_bot:
                require_host(table, by, "hands over someone else's seat")
            require(to is None or roster.name(to), "That person is not at this table.")
            require(to != seat.holder, "That is who plays it now.")
            event = e.SeatSet(replace(seat, holder=to))
    return reseated(table, by, [event], chance)


def may_cover_host(roster: Roster, person: int, seat: Seat) -> bool:
    """Hosting takes days to move, and play must not wait that long for a host who has gone."""
    return seat.holder == roster.host and any(
        asked.kind == "hosting" and asked.by == person and asked.at + COVER_WAIT <= now()
        for asked in roster.proposals
    )


def remove(table: AnyTable, by: int, person: int, chance: Chance) -> Draft:
    if person != by:
        require_host(table, by, "removes someone")
    tokens.require_proof(table, by)
    require(table.roster.name(person), "That person is not at this table.")
    require(person != table.roster.host, "Pass on hosting before you leave.")
    events: list[e.TableEvent] = [
        e.SeatSet(_given_up(table, seat, person))
        for seat in table.roster.seats
        if person in (seat.owner, seat.holder)
    ]
    events.append(e.Removed(person))
    if person != by:  # Or they could walk straight back in.
        events.append(e.InvitationSet(tokens.new_invitation()))
    return reseated(table, by, events, chance)


def require_host(table: AnyTable, person: int, does: str) -> None:
    roster = table.roster
    require(person == roster.host, f"Only the host, {roster.name(roster.host)}, {does}.")
    tokens.require_proof(table, person)


def _require_name(table: AnyTable, name: str) -> None:
    if not fold(name):
        raise Malformed("Type a name, so that the table knows who you are.")
    bots = [table.game.seat_name(seat) for seat in range(table.game.most_players + 1)]
    taken = {fold(other) for other in (*bots, *(person.name for person in table.roster.people))}
    require(fold(name) not in taken, f"The name {quoted(name)} is taken here. Choose another.")


def _seat(table: AnyTable, number: int) -> Seat:
    return present(table.roster.seat(number), "There is no such seat.")


def _vacancy(table: AnyTable, number: int | None) -> int:
    game = table.game
    if number == GM:
        require(game.gm_title, f"{game.title} has no GM.")
        return GM
    empty = [n for n in range(1, game.most_players + 1) if not table.roster.seat(n)]
    require(empty, f"All {game.most_players} players' seats are taken. You can still watch.")
    require(number is None or number in empty, "There is no such seat.")
    return number or empty[0]


def _own_seat(table: AnyTable, person: Person, number: int | None) -> Seat:
    if seat := table.roster.seat(number):
        require(not seat.owner, f"That seat is {seat.name}'s.")
    return Seat(seat.number if seat else _vacancy(table, number), person.name, person.id, person.id)


def _bot_seat(table: AnyTable, number: int | None) -> Seat:
    require(not table.roster.seat(number), "That seat is taken.")
    number = _vacancy(table, number)
    return Seat(number, table.game.seat_name(number))


def _given_up(table: AnyTable, seat: Seat, person: int) -> Seat:
    holder = None if seat.holder == person else seat.holder
    if seat.owner != person:
        return replace(seat, holder=holder)
    figures = table.game.figures(table.game.view(table.state, None))
    has_played = any(step.by == person for step in table.steps)
    left = has_played or any(figure.seat == seat.number for figure in figures)
    return Seat(seat.number, table.game.seat_name(seat.number), None, holder, left)
