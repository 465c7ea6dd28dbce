"""Arriving at a table, and who plays which seat."""

from collections.abc import Sequence

from msgspec.structs import replace

from tableside.kit import GM, Chance, Malformed, Record, Seated, present, require
from tableside.kit.text import fold, quoted
from tableside.table.core import tokens
from tableside.table.core.drafts import Draft, played_out
from tableside.table.core.entries import Blank, TableEvent
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Arrival, Asking, Request
from tableside.table.core.seating import (
    BotRetried,
    Founded,
    InvitationSet,
    Joined,
    KeySet,
    Removed,
    RosterEvent,
    SeatCleared,
    SeatSet,
    after_clearing,
)
from tableside.table.core.state import AnyTable, Person, Seat
from tableside.table.core.tokens import require_proof

MOST_PEOPLE = 40


class TakeSeat(Request, tag="take_seat"):
    """Take a new player's seat, or seat `number` if nobody owns it. The GM's is 0."""

    number: int | None = None

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        require(not _owned(asking), "You have a seat. Stand up from it first.")
        return seated(asking, own_seat(table, Person(by, table.roster.name(by)), self.number))


class Stand(Request, tag="stand"):
    """Give up your seat to a bot, and watch."""

    def decide(self, asking: Asking) -> Draft:
        require_proof(asking.table, asking.by)
        own = present(_owned(asking), "You have no seat.")
        return seated(asking, _given_up(asking.table, own, asking.by))


class AddBot(Request, tag="add_bot"):
    number: int | None = None

    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "adds a bot")
        return seated(asking, bot_seat(asking.table, self.number))


class ClearSeat(Request, tag="clear_seat"):
    number: int

    def decide(self, asking: Asking) -> Draft:
        table = asking.table
        require_host(table, asking.by, "clears a seat")
        seat = _seat(table, self.number)
        require(seat.number != GM, f"The game needs a {table.game.gm_title}.")
        require(not seat.owner, f"{seat.name} owns that seat. Remove them first.")
        busy = table.game.in_play(table.state, seat.number)
        require(not busy, f"{seat.name} is in play. Clear the seat when that is over.")
        return reseated(table, asking.by, [SeatCleared(seat.number)], asking.chance)


class HandSeat(Request, tag="hand_seat"):
    """Have person `to`, or a bot, play a seat. Its owner can always take it back."""

    number: int
    to: int | None = None

    def decide(self, asking: Asking) -> Draft:
        table, by, seat = asking.table, asking.by, _seat(asking.table, self.number)
        if by != seat.owner and not (self.to is None and by == seat.holder):
            require_host(table, by, "hands over someone else's seat")
        require(self.to is None or table.roster.name(self.to), "That person is not at this table.")
        require(self.to != seat.holder, "That is who plays it now.")
        return seated(asking, replace(seat, holder=self.to))


class RetryBot(Request, tag="retry_bot"):
    """Have a bot that is stuck try its move again."""

    def decide(self, asking: Asking) -> Draft:
        return Draft(asking.by, [BotRetried(present(asking.table.stuck, "No bot is stuck."))])


class Remove(Request, tag="remove"):
    person: int

    def decide(self, asking: Asking) -> Draft:
        table, by, person = asking.table, asking.by, self.person
        if person != by:
            require_host(table, by, "removes someone")
        require_proof(table, by)
        require(table.roster.name(person), "That person is not at this table.")
        require(person != table.roster.host, "Pass on hosting before you leave.")
        theirs = (seat for seat in table.roster.seats if person in (seat.owner, seat.holder))
        events = [*(SeatSet(_given_up(table, seat, person)) for seat in theirs), Removed(person)]
        if person != by:  # Or they could walk straight back in.
            events.append(InvitationSet(tokens.new_invitation()))
        return reseated(table, by, events, asking.chance)


class RenewInvitation(Request, tag="renew_invitation"):
    def decide(self, asking: Asking) -> Draft:
        require_host(asking.table, asking.by, "renews the invitation")
        return Draft(asking.by, [InvitationSet(tokens.new_invitation())])


SEATS = Feature(
    requests=(TakeSeat, Stand, AddBot, ClearSeat, HandSeat, RetryBot, Remove, RenewInvitation),
    events=(
        Founded,
        Joined,
        Removed,
        SeatSet,
        SeatCleared,
        KeySet,
        InvitationSet,
        BotRetried,
        Blank,
    ),
    after_entry=after_clearing,
)
"""What no table can do without."""


def seated(asking: Asking, seat: Seat) -> Draft:
    return reseated(asking.table, asking.by, [SeatSet(seat)], asking.chance)


def reseated(table: AnyTable, by: int, events: Sequence[TableEvent], chance: Chance) -> Draft:
    """A draft of these events, with the game told who sits where after them."""
    roster = table.roster
    for event in events:
        roster = event.changed(roster) if isinstance(event, RosterEvent) else roster
    return replace(played_out(table, by, [Seated(roster.players())], chance), table=events)


def require_gm_or_host(table: AnyTable, by: int, does: str) -> None:
    if not table.is_gm(by):
        require_host(table, by, does)


def _owned(asking: Asking) -> Seat | None:
    return next((seat for seat in asking.table.roster.seats if seat.owner == asking.by), None)


class Former(Record):
    """Someone who left the table, and the player's seat that they last owned."""

    person: Person
    seat: int | None


def admit(table: AnyTable, arrival: Arrival, chance: Chance, was: Former | None = None) -> Draft:
    """Whoever comes back under the name that they left with is the same person again."""
    tokens.check_invitation(table, arrival.invitation)
    require(len(table.roster.people) < MOST_PEOPLE, f"A table holds at most {MOST_PEOPLE} people.")
    require_name(table, arrival.name)
    if was and (fold(was.person.name) != fold(arrival.name) or table.roster.name(was.person.id)):
        was = None
    person = Person(was.person.id if was else table.people_ever + 1, arrival.name)
    token = tokens.new_token()
    events: list[TableEvent] = [Joined(person), KeySet(person.id, tokens.hashed(token))]
    if arrival.role == "watcher":
        return Draft(person.id, events, token=token)
    old = table.roster.seat(was.seat) if was else None
    number = GM if arrival.role == "gm" else old.number if old and not old.owner else None
    events.append(SeatSet(own_seat(table, person, number)))
    return replace(reseated(table, person.id, events, chance), token=token)


def require_host(table: AnyTable, person: int, does: str) -> None:
    roster = table.roster
    require(person == roster.host, f"Only the host, {roster.name(roster.host)}, {does}.")
    tokens.require_proof(table, person)


def require_name(table: AnyTable, name: str) -> None:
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


def own_seat(table: AnyTable, person: Person, number: int | None) -> Seat:
    if seat := table.roster.seat(number):
        require(not seat.owner, f"That seat is {seat.name}'s.")
    return Seat(seat.number if seat else _vacancy(table, number), person.name, person.id, person.id)


def bot_seat(table: AnyTable, number: int | None) -> Seat:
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
