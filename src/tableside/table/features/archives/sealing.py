"""What an archive carries for one person alone.

Their things are encrypted (Fernet) under a key made for that archive. Their lock holds that key,
encrypted again under each proof of theirs: the hash of a private link, or of their password.
An archive has none of those hashes, so only the link or the password itself opens a lock.
A lock from an earlier move that is still shut opens the new one too, by an X25519 exchange.
"""

import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tableside.store.buckets import readers_of
from tableside.store.database import Blob
from tableside.table.core import tokens
from tableside.table.core.entries import Damaged, encode
from tableside.table.core.seating import keys_of
from tableside.table.core.state import AnyTable
from tableside.table.features.archives.feature import Arrivals
from tableside.table.features.archives.locks import LOCKS, SEALED, Carrier, Lock, read_lock
from tableside.table.features.proof import passwords, proving
from tableside.table.features.proof.passwords import Password, Passwords
from tableside.table.features.whispers.feature import Whispered

_BATCH, _PADDED_TO = 64 * 1024, 4 * 1024
_MOST_SALTS = 4
"""One slow hash is worked out for each."""


class Batch(msgspec.Struct, omit_defaults=True):
    whispers: list[Whispered] = []
    blobs: list[Blob] = []
    secrets: list[bytes] = []
    """The game's own, such as a GM's adventure."""
    password: Password | None = None
    stale: frozenset[str] = frozenset()
    """What had come back at the last table, so that earlier copies of it are out of date."""


class Sealer(Carrier):
    """Everyone gets a lock and a padded batch, so the file does not say who has what."""

    def __init__(self, table: AnyTable, reader: int | None = None) -> None:
        """With no `reader`, only passwords are sealed."""
        people = [person.id for person in table.roster.people]
        super().__init__()
        self._table, self._reader = table, reader
        self._keys = {person: Fernet.generate_key() for person in people}
        self._batches = {
            each: Batch(password=Passwords.of(table).known.get(each)) for each in people
        }
        self._earlier: list[Blob] = []

    def batch(self, person: int) -> Batch:
        """What is added for someone who has left goes nowhere, as they could not open it."""
        return self._batches.get(person) or Batch()

    def carried(self, blob: Blob) -> Blob:
        """From an earlier move, and still not opened."""
        if blob.bucket == LOCKS and blob.owner not in Arrivals.of(self._table).opened:
            self._earlier.append(blob)
        return super().carried(blob)

    def packed(self, blob: Blob) -> Iterator[Blob]:
        if self._reader is None or blob.readers == "table" or self._reader in readers_of(blob):
            yield blob
            return
        for person in readers_of(blob):
            (blobs := self.batch(person).blobs).append(blob)
            # Pictures are large, so a full batch does not wait for the end.
            if person in self._keys and sum(len(each.body) for each in blobs) >= _BATCH:
                yield self._sealed(person)

    def rest(self) -> Iterator[Blob]:
        for person, key in self._keys.items():
            earlier = [read_lock(blob.body) for blob in self._earlier if blob.owner == person]
            self.batch(person).stale = Arrivals.of(self._table).unsealed if earlier else frozenset()
            yield self._sealed(person)
            made_up = Password(secrets.token_hex(16), secrets.token_hex(32))
            theirs = keys_of(self._table, person)
            password = Passwords.of(self._table).known.get(person, made_up)
            proofs = [each.hash for each in theirs if each.is_own]
            proofs += (_shared(key, lock) for lock in earlier[-_MOST_SALTS:])
            wrapped = (_opener(each).encrypt(key) for each in (*proofs, password.digest))
            lock = Lock(
                password.salt, tuple(wrapped), _private(key).public_key().public_bytes_raw()
            )
            yield self.numbered(Blob(LOCKS, 0, "me", person, encode(lock)))

    def _sealed(self, person: int) -> Blob:
        plain, self._batches[person] = encode(self._batches[person]), Batch()
        token = Fernet(self._keys[person]).encrypt(plain + b" " * (-len(plain) % _PADDED_TO))
        return self.numbered(Blob(SEALED, 0, "me", person, urlsafe_b64decode(token)))


def _derived(secret: bytes, purpose: bytes) -> bytes:
    return HKDF(SHA256(), 32, salt=None, info=b"tableside " + purpose).derive(secret)


def _opener(proof_hash: str) -> Fernet:
    return Fernet(urlsafe_b64encode(_derived(proof_hash.encode(), b"archive")))


def _private(key: bytes) -> X25519PrivateKey:
    return X25519PrivateKey.from_private_bytes(_derived(key, b"exchange"))


def _shared(key: bytes, other: Lock) -> str:
    """The same for whoever holds the key of either lock."""
    try:
        return _private(key).exchange(X25519PublicKey.from_public_bytes(other.public)).hex()
    except ValueError:  # An archive could hold any bytes here.
        return secrets.token_hex(32)


def unlocked(locks: Sequence[Blob], typed: str) -> dict[int, bytes]:
    """The key in each lock, by its number, that this password or private link opens. It is slow."""
    read = {blob.number: read_lock(blob.body) for blob in locks}
    salts = list(dict.fromkeys(lock.salt for lock in reversed(read.values())))[:_MOST_SALTS]
    proofs = [
        tokens.hashed(proving.token_in(typed)),
        *(passwords.digest_of(typed, s) for s in salts),
    ]
    keys: dict[int, bytes] = {}
    for number, lock in read.items():
        opener = MultiFernet(
            map(_opener, [*proofs, *(_shared(key, lock) for key in keys.values())])
        )
        for key in lock.keys:
            with suppress(InvalidToken):
                keys[number] = opener.decrypt(key)
    return keys


def unsealed(blob: Blob, key: bytes) -> Batch | None:
    """None if it is under another lock."""
    try:
        plain = Fernet(key).decrypt(urlsafe_b64encode(blob.body))
        return msgspec.json.decode(plain, type=Batch)
    except InvalidToken:
        return None
    except (ValueError, RecursionError):
        raise Damaged("What the archive carried for you is damaged.") from None
