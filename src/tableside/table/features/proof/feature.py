"""New links, and shutting out a browser that is not yours."""

from collections.abc import Sequence

from tableside.kit import require
from tableside.table.core import tokens
from tableside.table.core.clock import now
from tableside.table.core.drafts import Draft
from tableside.table.core.feature import Feature
from tableside.table.core.requests import Asking, Request
from tableside.table.core.seating import KeySet
from tableside.table.core.seats import require_host
from tableside.table.core.state import AnyTable
from tableside.table.core.tokens import require_proof
from tableside.table.features.proof.keys import KeyShutOut, KeyVouched, Proved, WaitRefused
from tableside.table.features.proof.passwords import (
    DeclinePassword,
    PasswordOffered,
    Passwords,
    PasswordSet,
    SetPassword,
    offering,
)
from tableside.table.features.proof.proving import FULL_WAIT, LetIn, let_in_as


class NewLink(Request, tag="new_link"):
    person: int

    def decide(self, asking: Asking) -> Draft:
        table, by, token = asking.table, asking.by, tokens.new_token()
        if self.person == by:
            require_proof(table, by)
            return Draft(by, [KeySet(by, tokens.hashed(token))], token=token)
        require_host(table, by, "issues a new link")
        require(table.roster.name(self.person), "That person is not at this table.")
        vouched = KeyVouched(self.person, tokens.hashed(token), now() + FULL_WAIT)
        return Draft(by, [vouched], token=token)


class ShutOut(Request, tag="shut_out"):
    """End one of the browsers or links in your view's `let_in`."""

    id: int

    def decide(self, asking: Asking) -> Draft:
        require_proof(asking.table, asking.by)
        others = let_in_as(asking.table, asking.by)
        require(any(each.id == self.id for each in others), "It has already gone.")
        return Draft(asking.by, [KeyShutOut(asking.by, self.id)])


def let_in(table: AnyTable, person: int | None, since: int) -> Sequence[LetIn]:
    return let_in_as(table, person)


FEATURE = Feature(
    requests=(NewLink, ShutOut, SetPassword, DeclinePassword),
    events=(KeyVouched, Proved, KeyShutOut, WaitRefused, PasswordSet, PasswordOffered),
    slices=(Passwords,),
    in_views=(let_in,),
    amends=offering,
)
