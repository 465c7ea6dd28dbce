"""What the log's events do to a table's keys, knocks and passwords."""

from collections.abc import Iterable

from msgspec.structs import replace

from tableside.table.log import entries as e
from tableside.table.state import AnyTable, Key

MOST_KEYS = 10
"""Of each standing, so that vouched keys never push out a person's own."""


def evolve_keys(table: AnyTable, event: e.TableEvent) -> AnyTable:
    seq = table.version + 1
    match event:
        case e.InvitationSet(code):
            return replace(table, invitation=code, knocks=())
        case e.Knocked(knock):
            recent = (other for other in table.knocks if other.until > knock.at)
            return replace(table, knocks=(*recent, knock))
        case e.KnockAnswered():
            return _answered(table, event)
        case e.KeySet(person, key):
            return _with_keys(_without_knocks(table, person), person, [Key(seq, person, key)])
        case e.Removed(person):
            passwords = {who: each for who, each in table.passwords.items() if who != person}
            return _with_keys(_without_knocks(replace(table, passwords=passwords), person), person)
        case e.KeyVouched(person, key, opens_at):
            old = [
                replace(each, standing="retired") if each.is_live else each
                for each in keys_of(table, person)
                if each.standing != "vouched"
            ]
            table = _with_keys(_without_knocks(table, person), person, old)
            return _with_new(table, Key(seq, person, key, "vouched", opens_at))
        case e.Proved(person, key, replaces):
            # The person is here, so nobody else has anything to wait for.
            rest = [
                replace(each, opens_at=0)
                for each in keys_of(table, person)
                if each.is_live and each.id != replaces
            ]
            return _with_new(_with_keys(table, person, rest), Key(seq, person, key))
        case e.KeyShutOut(person, number):
            return _with_keys(table, person, (k for k in keys_of(table, person) if k.id != number))
        case e.WaitRefused(person):
            return _with_keys(table, person, (
                replace(each, opens_at=0) if each.is_live else replace(each, standing="refusing")
                for each in keys_of(table, person)
            ))  # fmt: skip
        case e.PasswordSet(person, password):
            passwords = table.passwords | {person: password}
            return replace(table, passwords=passwords, offers=table.offers | {person: False})
        case e.PasswordOffered(person, declined):
            return replace(table, offers=table.offers | {person: not declined})
        case e.Unsealed(things):
            return replace(table, unsealed=table.unsealed.union(things))
    return table


def keys_of(table: AnyTable, person: int | None) -> list[Key]:
    return [key for key in table.keys if key.person == person]


def _with_keys(table: AnyTable, person: int, keys: Iterable[Key] = ()) -> AnyTable:
    """An archive's keys are blank, and are not kept."""
    others = (key for key in table.keys if key.person != person)
    return replace(table, keys=(*others, *(key for key in keys if key.hash)))


def _with_new(table: AnyTable, new: Key) -> AnyTable:
    keys = keys_of(table, new.person)
    if any(key.standing == "refusing" for key in keys):
        new = replace(new, opens_at=0)  # Or the host could ask again until they missed one.
    oldest = [key for key in keys if key.standing == new.standing][: 1 - MOST_KEYS]
    return _with_keys(table, new.person, [*(key for key in keys if key not in oldest), new])


def _without_knocks(table: AnyTable, person: int) -> AnyTable:
    knocks = (
        replace(each, closed=True) if each.person == person else each for each in table.knocks
    )
    return replace(table, knocks=tuple(knocks))


def _answered(table: AnyTable, event: e.KnockAnswered) -> AnyTable:
    knock = next(each for each in table.knocks if each.id == event.knock)
    knocks = tuple(replace(each, closed=True) if each is knock else each for each in table.knocks)
    table = replace(table, knocks=knocks)
    if not event.let_in:
        return table
    key = Key(table.version + 1, knock.person, knock.key)
    if event.opens_at:
        key = replace(key, standing="vouched", opens_at=event.opens_at)
    return _with_new(table, key)
