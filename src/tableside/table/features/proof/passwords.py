"""A person's password for their place at a table. Only a slow hash of it is stored."""

import secrets
import unicodedata

from msgspec.structs import replace

from tableside.kit import Malformed, Record, require
from tableside.kit.text import Phrase, plain_marks, tidy
from tableside.table.core.drafts import Draft
from tableside.table.core.entries import AnyEntry, TableEvent
from tableside.table.core.requests import Asking, Request
from tableside.table.core.state import AnyTable, Slice
from tableside.table.core.tokens import require_proof

SHORTEST = 6


class Password(Record):
    salt: str
    digest: str


class Passwords(Slice):
    known: dict[int, Password] = {}
    offers: dict[int, bool] = {}
    """Whoever has been offered one, and whether they have yet to answer."""


class Unexported(TableEvent):
    """Told to nobody, and left out of archives."""

    is_told = False

    def exported(self) -> None:
        return None


class PasswordSet(Unexported, tag="password_set"):
    person: int
    password: Password

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        was = Passwords.of(table)
        known, offers = (
            was.known | {self.person: self.password},
            was.offers | {self.person: False},
        )
        return Passwords.change(table, known=known, offers=offers)


class PasswordOffered(Unexported, tag="password_offered"):
    person: int
    declined: bool = False

    def apply(self, table: AnyTable, entry: AnyEntry) -> AnyTable:
        offers = Passwords.of(table).offers | {self.person: not self.declined}
        return Passwords.change(table, offers=offers)


class SetPassword(Request, tag="set_password"):
    """With it, you can get back in from any browser, and nobody need approve."""

    password: Phrase

    is_slow = True

    def decide(self, asking: Asking) -> Draft:
        require_proof(asking.table, asking.by)
        if len(self.password) < SHORTEST:
            raise Malformed(f"A password has at least {SHORTEST} characters. A few words are best.")
        salt = secrets.token_hex(16)
        return Draft(None, [PasswordSet(asking.by, Password(salt, digest_of(self.password, salt)))])


class DeclinePassword(Request, tag="decline_password"):
    """Put away the page's offer of a password."""

    def decide(self, asking: Asking) -> Draft:
        require(is_offered(asking.table, asking.by), "That has been answered.")
        return Draft(None, [PasswordOffered(asking.by, declined=True)])


def digest_of(typed: str, salt: str) -> str:
    """Slow, and 32 MiB, on purpose. Two keyboards' ways of typing the same thing are one."""
    from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

    plain = plain_marks(unicodedata.normalize("NFKC", tidy(typed)))
    return Scrypt(salt.encode(), length=32, n=2**15, r=8, p=3).derive(plain.encode()).hex()


def is_password(table: AnyTable, person: int, typed: str) -> bool:
    """It takes as long with no password, so that nobody learns who has one."""
    known = Passwords.of(table).known.get(person)
    digest = digest_of(typed, known.salt if known else "")
    return bool(known and secrets.compare_digest(digest, known.digest))


def is_offered(table: AnyTable, person: int | None) -> bool:
    return Passwords.of(table).offers.get(table.proven(person) or 0, False)


def offering(asking: Asking, draft: Draft) -> Draft:
    """The draft, with an offer to each person whom it gives their first private thing."""
    if not (draft.table or draft.blobs):
        return draft
    owners = {blob.owner for blob in draft.blobs if blob.body and blob.readers != "table"}
    owners |= {person for event in draft.table for person in event.only_for()}
    fresh = sorted(
        each for each in owners if each and each not in Passwords.of(asking.table).offers
    )
    return replace(draft, table=[*draft.table, *map(PasswordOffered, fresh)])
