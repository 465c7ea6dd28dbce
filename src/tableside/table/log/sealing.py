"""What an archive carries for one person alone.

Their things are encrypted (Fernet) under a key made for that archive. Their lock holds that key,
encrypted again under each proof of theirs: the hash of a private link, or of their password.
An archive has none of those hashes, so only the link or the password itself opens a lock.
"""

import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import Annotated

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tableside.kit.records import Record
from tableside.store.database import Kept
from tableside.table.log import entries as e
from tableside.table.log.keys import keys_of
from tableside.table.people import passwords, proof, tokens
from tableside.table.state import AnyTable, Password

LOCKS, SEALED = "lock", "sealed"
_BATCH, _PADDED_TO = 64 * 1024, 4 * 1024
_MOST_SALTS = 4
"""One slow hash is worked out for each."""


class Lock(Record):
    salt: Annotated[str, msgspec.Meta(max_length=64)]
    keys: Annotated[tuple[bytes, ...], msgspec.Meta(max_length=64)]


class Batch(msgspec.Struct, omit_defaults=True):
    whispers: list[e.Whispered] = []
    kept: list[Kept] = []
    secrets: list[bytes] = []
    """The game's own, such as a GM's adventure."""
    password: Password | None = None


read_lock = msgspec.json.Decoder(Lock).decode


class Sealer:
    """Everyone gets a lock and a padded batch, so the file does not say who has what."""

    def __init__(self, table: AnyTable) -> None:
        people = [person.id for person in table.roster.people]
        self._table, self._numbers = table, count()
        self._keys = {person: Fernet.generate_key() for person in people}
        self._batches = {each: Batch(password=table.passwords.get(each)) for each in people}

    def batch(self, person: int) -> Batch:
        """What is added for someone who has left goes nowhere, as they could not open it."""
        return self._batches.get(person) or Batch()

    def carried(self, kept: Kept) -> Kept:
        """From an earlier move, and still not opened."""
        return Kept(kept.shelf, next(self._numbers), "me", kept.owner, kept.body)

    def spilled(self, person: int) -> Iterator[Kept]:
        """Pictures are large, so a full batch does not wait for the end."""
        if sum(len(kept.body) for kept in self.batch(person).kept) >= _BATCH:
            yield self._sealed(person)

    def rest(self) -> Iterator[Kept]:
        for person, key in self._keys.items():
            yield self._sealed(person)
            made_up = Password(secrets.token_hex(16), secrets.token_hex(32))
            theirs = keys_of(self._table, person)
            password = self._table.passwords.get(person, made_up)
            proofs = [each.hash for each in theirs if each.standing != "vouched"]
            wrapped = (_opener(each).encrypt(key) for each in (*proofs, password.digest))
            lock = Lock(password.salt, tuple(wrapped))
            yield self.carried(Kept(LOCKS, 0, "me", person, e.encode(lock)))

    def _sealed(self, person: int) -> Kept:
        plain, self._batches[person] = e.encode(self._batches[person]), Batch()
        token = Fernet(self._keys[person]).encrypt(plain + b" " * (-len(plain) % _PADDED_TO))
        return self.carried(Kept(SEALED, 0, "me", person, urlsafe_b64decode(token)))


def _opener(proof_hash: str) -> Fernet:
    key = HKDF(SHA256(), 32, salt=None, info=b"tableside archive").derive(proof_hash.encode())
    return Fernet(urlsafe_b64encode(key))


def unlocked(locks: Sequence[Kept], typed: str) -> dict[int, bytes]:
    """The key in each lock, by its number, that this password or private link opens. It is slow."""
    read = {kept.number: read_lock(kept.body) for kept in locks}
    salts = list(dict.fromkeys(lock.salt for lock in reversed(read.values())))[:_MOST_SALTS]
    proofs = [tokens.hashed(proof.token_in(typed)), *(passwords.digest_of(typed, s) for s in salts)]
    opener, keys = MultiFernet(map(_opener, proofs)), {}
    for number, lock in read.items():
        for key in lock.keys:
            with suppress(InvalidToken):
                keys[number] = opener.decrypt(key)
    return keys


def unsealed(kept: Kept, keys: Sequence[bytes]) -> Batch | None:
    """None if it is under another lock."""
    try:
        plain = MultiFernet(map(Fernet, keys)).decrypt(urlsafe_b64encode(kept.body))
        return msgspec.json.decode(plain, type=Batch)
    except InvalidToken:
        return None
    except (ValueError, RecursionError):
        raise e.Damaged("What the archive carried for you is damaged.") from None
