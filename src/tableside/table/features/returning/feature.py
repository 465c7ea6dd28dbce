"""Getting back in from another browser: one person asks, and another lets them in."""

import secrets
from collections.abc import Sequence

from tableside.kit import Record, Refusal, present, require
from tableside.table.core import tokens
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Roster
from tableside.table.features.proof.proving import FULL_WAIT
from tableside.table.features.returning.knocks import (
    Knock,
    KnockAnswered,
    Knocked,
    Knocks,
    after_entry,
)

HOUR = 60 * 60
LIFE = 24 * HOUR
MOST_WAITING = 5
MOST_AN_HOUR = 12
_COLOURS = ("amber", "black", "blue", "golden", "green", "pink", "purple", "silver")
_CREATURES = (
    "badger", "camel", "dolphin", "falcon", "gecko", "heron", "koala", "lobster",
    "moose", "otter", "panda", "rabbit", "spider", "tiger", "walrus", "zebra",
)  # fmt: skip


class AlreadyAsking(Refusal):
    """This browser is waiting for an answer."""


class Returner(Record):
    """A knock, as those who can answer it see it."""

    id: int
    person: int
    word: str


def approvers(roster: Roster, person: int) -> set[int]:
    """The person counts too, as a browser of theirs that still works has the private link."""
    return {roster.host, person, *(roster.holders() if person == roster.host else ())}


def is_waiting(knock: Knock) -> bool:
    return not knock.closed and now() < knock.until


def knock_with(table: AnyTable, key: str) -> Knock | None:
    return next((knock for knock in reversed(Knocks.of(table).recent) if knock.key == key), None)


def returners(table: AnyTable, approver: int | None) -> tuple[Returner, ...]:
    return tuple(
        Returner(knock.id, knock.person, knock.word)
        for knock in Knocks.of(table).recent
        if is_waiting(knock) and _may_answer(table, approver, knock)
    )


def ask(table: AnyTable, invitation: str, person: int, key: str) -> Draft:
    tokens.check_invitation(table, invitation)
    waiting = [knock for knock in Knocks.of(table).recent if is_waiting(knock)]
    if any(knock.key == key for knock in waiting):
        raise AlreadyAsking("You have asked already.")
    require(table.roster.name(person), "That person is not at this table.")
    require(
        len(waiting) < MOST_WAITING,
        f"{MOST_WAITING} requests to get back in are waiting, which is the limit. "
        "Ask the host to answer them.",
    )
    require(
        sum(now() - knock.at < HOUR for knock in Knocks.of(table).recent) < MOST_AN_HOUR,
        f"A table takes {MOST_AN_HOUR} requests to get back in an hour. "
        "Try later, or ask the host for a new private link.",
    )
    words = {f"{colour} {creature}" for colour in _COLOURS for creature in _CREATURES}
    word = secrets.choice(sorted(words - {knock.word for knock in waiting}))
    knock = Knock(table.version + 1, person, word, key, now(), now() + LIFE)
    return Draft(None, [Knocked(knock)])


def withdraw(table: AnyTable, key: str) -> Draft:
    knock = knock_with(table, key)
    knock = _still_waiting(table, knock.id if knock else 0)
    return Draft(None, [KnockAnswered(knock.id, knock.person, let_in=False)])


def _may_answer(table: AnyTable, by: int | None, knock: Knock) -> bool:
    """Letting a guest in is hosting, which takes proof."""
    is_hosting = by == table.roster.host != knock.person
    return by in approvers(table.roster, knock.person) and (not is_hosting or table.is_host(by))


def _still_waiting(table: AnyTable, number: int) -> Knock:
    found = next((k for k in Knocks.of(table).recent if k.id == number and is_waiting(k)), None)
    return present(found, "That request has been answered, or has lapsed.")


class AnswerReturn(Request, tag="answer_return"):
    """Let in, or turn down, one of those in your view's `returning`."""

    id: int
    let_in: bool

    def decide(self, asking: Asking) -> Draft:
        table, by = asking.table, asking.by
        roster, knock = table.roster, _still_waiting(table, self.id)
        require(
            _may_answer(table, by, knock),
            "Only someone with a seat lets the host back in."
            if knock.person == roster.host
            else f"Only the host, {roster.name(roster.host)}, lets someone back in.",
        )
        is_own_word = table.proven(by) == knock.person
        opens_at = now() + FULL_WAIT if self.let_in and not is_own_word else 0
        return Draft(by, [KnockAnswered(knock.id, knock.person, self.let_in, opens_at)])


def returning(table: AnyTable, person: int | None, since: int) -> Sequence[Returner]:
    """Those who ask to get back in, and whom you can let in."""
    return returners(table, person)


FEATURE = Feature(
    requests=(AnswerReturn,),
    events=(Knocked, KnockAnswered),
    slices=(Knocks,),
    in_views=(returning,),
    after_entry=after_entry,
)
