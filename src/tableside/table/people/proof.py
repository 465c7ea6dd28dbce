"""Who a browser really is. Anyone's say-so gives back a seat; only proof opens what is private."""

import secrets

from tableside.kit.records import Record
from tableside.kit.refusal import present, require
from tableside.table.drafts import Draft, now
from tableside.table.log import entries as e
from tableside.table.log.keys import keys_of
from tableside.table.people import passwords, seats, tokens
from tableside.table.state import AnyTable, Key

WAIT_DAYS = 8
"""Longer than a week, so that someone who comes each week is sure to be told."""
FULL_WAIT = WAIT_DAYS * 24 * 60 * 60


class LetIn(Record):
    """A browser or link that is you by someone else's say-so."""

    id: int
    opens_at: int
    """When it may have your private things, unless you shut it out. 0 is never."""


def let_in_as(table: AnyTable, person: int | None) -> tuple[LetIn, ...]:
    vouched = (key for key in keys_of(table, table.proven(person)) if key.standing == "vouched")
    return tuple(LetIn(key.id, key.opens_at) for key in vouched)


def can_be_reached(table: AnyTable, person: int) -> bool:
    """Whether they have a link of their own. Until they do, their alerts are held."""
    return any(key.standing == "proven" for key in keys_of(table, person))


def new_link(table: AnyTable, by: int, person: int) -> Draft:
    token = tokens.new_token()
    if person == by:
        tokens.require_proof(table, by)
        return Draft(by, [e.KeySet(by, tokens.hashed(token))], token=token)
    seats.require_host(table, by, "issues a new link")
    require(table.roster.name(person), "That person is not at this table.")
    return Draft(by, [e.KeyVouched(person, tokens.hashed(token), now() + FULL_WAIT)], token=token)


def shut_out(table: AnyTable, by: int, number: int) -> Draft:
    tokens.require_proof(table, by)
    require(any(each.id == number for each in let_in_as(table, by)), "It has already gone.")
    return Draft(by, [e.KeyShutOut(by, number)])


def refuse_wait(table: AnyTable, key: str) -> Draft:
    known = present(tokens.key_with(table, key), "That link is no longer known here.")
    require(known.standing == "retired", "There is nothing to refuse.")
    return Draft(None, [e.WaitRefused(known.person)])


def has_waited(key: Key) -> bool:
    return 0 < key.opens_at <= now()


def after_waiting(table: AnyTable, key: str) -> Draft:
    known = tokens.live_key(table, key)
    require(has_waited(known), "This browser's wait is not over.")
    return proved(table, known.person, known.id)


def token_in(typed: str) -> str:
    """A private link, or just the token that it ends with."""
    return typed.strip().partition("?")[0].rstrip("/").rpartition("/")[2]


def is_own_link(table: AnyTable, person: int, typed: str) -> bool:
    """A cancelled link counts, so ask this only of a browser that has been let in."""
    known = tokens.key_with(table, tokens.hashed(token_in(typed)))
    return bool(known and known.person == person and known.standing != "vouched")


def is_password(table: AnyTable, person: int, typed: str) -> bool:
    """It takes as long with no password, so that nobody learns who has one."""
    known = table.passwords.get(person)
    digest = passwords.digest_of(typed, known.salt if known else "")
    return bool(known and secrets.compare_digest(digest, known.digest))


def proved(table: AnyTable, person: int, replaces: int = 0) -> Draft:
    """The token is a new one, as whoever vouched for the last may have a copy of it."""
    require(table.roster.name(person), "That person is not at this table.")
    token = tokens.new_token()
    return Draft(person, [e.Proved(person, tokens.hashed(token), replaces)], token=token)
