"""A person's password for their place at a table. Only a slow hash of it is stored."""

import secrets
import unicodedata

from msgspec.structs import replace

from tableside.kit.refusal import Malformed, require
from tableside.kit.text import plain_marks, tidy
from tableside.table.drafts import Draft
from tableside.table.log import entries as e
from tableside.table.people.tokens import require_proof
from tableside.table.state import AnyTable, Password

SHORTEST = 6


def digest_of(typed: str, salt: str) -> str:
    """Slow, and 32 MiB, on purpose. Two keyboards' ways of typing the same thing are one."""
    from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

    plain = plain_marks(unicodedata.normalize("NFKC", tidy(typed)))
    return Scrypt(salt.encode(), length=32, n=2**15, r=8, p=3).derive(plain.encode()).hex()


def set_password(table: AnyTable, by: int, typed: str) -> Draft:
    require_proof(table, by)
    if len(typed) < SHORTEST:
        raise Malformed(f"A password has at least {SHORTEST} characters. A few words are best.")
    salt = secrets.token_hex(16)
    return Draft(None, [e.PasswordSet(by, Password(salt, digest_of(typed, salt)))])


def decline(table: AnyTable, by: int) -> Draft:
    require_proof(table, by)
    require(table.offers.get(by), "That has been answered.")
    return Draft(None, [e.PasswordOffered(by, declined=True)])


def offering(table: AnyTable, draft: Draft) -> Draft:
    """The draft, with an offer to each person whom it gives their first private thing."""
    if not (draft.table or draft.kept):
        return draft
    owners = {kept.owner for kept in draft.kept if kept.body and kept.readers != "table"}
    for event in draft.table:
        if isinstance(event, e.Whispered):
            owners |= set(event.between)
    fresh = sorted(each for each in owners if each and each not in table.offers)
    return replace(draft, table=[*draft.table, *map(e.PasswordOffered, fresh)])
