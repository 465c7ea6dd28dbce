"""Who a browser really is. Anyone's say-so gives back a seat; only proof opens what is private."""

from tableside.kit import Record, present, require
from tableside.table.core import tokens
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.seating import keys_of
from tableside.table.core.state import AnyTable, Key
from tableside.table.features.proof.keys import Proved, WaitRefused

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


def refuse_wait(table: AnyTable, key: str) -> Draft:
    known = present(tokens.key_with(table, key), "That link is no longer known here.")
    require(known.standing == "retired", "There is nothing to refuse.")
    return Draft(None, [WaitRefused(known.person)])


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
    return bool(known and known.person == person and known.is_own)


def proved(table: AnyTable, person: int, replaces: int = 0) -> Draft:
    """The token is a new one, as whoever vouched for the last may have a copy of it."""
    require(table.roster.name(person), "That person is not at this table.")
    token = tokens.new_token()
    return Draft(person, [Proved(person, tokens.hashed(token), replaces)], token=token)
