"""Private links. Only a token's hash is ever stored."""

import hashlib
import re
import secrets

from msgspec.structs import replace

from tableside.kit import Malformed, Refusal, require
from tableside.table.core.state import AnyTable, Key

_PRIVATE_LINK = re.compile(r"/t/[0-9a-f]{12}/seat/[\w-]{32}")
_TOKEN = re.compile(r"(?<![\w-])[\w-]{32}(?![\w-])")


class Stranger(Refusal):
    """The token, or the invitation, is not this table's."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_invitation() -> str:
    return secrets.token_urlsafe(12)


def new_table_id() -> str:
    return secrets.token_hex(6)


def is_table_id(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9a-f]{12}", text))


def private_path(table_id: str, token: str) -> str:
    return f"/t/{table_id}/seat/{token}"


def private_links_in(table: AnyTable, text: str) -> list[str]:
    """Any table's whole links, and the last part alone of one of this table's."""
    bare = (word for word in _TOKEN.findall(text) if key_with(table, hashed(word)))
    return [*_PRIVATE_LINK.findall(text), *bare]


def refuse_private_links(table: AnyTable, text: str) -> None:
    """For text that other people would read."""
    if private_links_in(table, text):
        raise Malformed(
            "That is a private link, which lets anyone play as its owner, so nothing was sent. "
            "To bring a friend, press Invite."
        )


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def same(given: str, secret: str) -> bool:
    return secrets.compare_digest(hashed(given), hashed(secret))


def move_id(token: str, typed_id: str) -> str:
    """Two people may choose the same id, and a stored one must not tell who pressed Pause."""
    return hashed(f"{token}\n{typed_id}")[:24]


def key_with(table: AnyTable, key: str) -> Key | None:
    for known in table.keys:
        if known.hash == key:
            return known
    return None


def live_key(table: AnyTable, key: str) -> Key:
    if (known := key_with(table, key)) and known.is_live:
        return known
    raise Stranger("That private link does not open this table. Ask the host for a new one.")


def person_with(table: AnyTable, key: str) -> int:
    return live_key(table, key).person


def seen_with(table: AnyTable, key: Key) -> AnyTable:
    """The table as this key opens it."""
    return table if key.standing == "proven" else replace(table, unproven=key.person)


def require_proof(table: AnyTable, person: int) -> None:
    require(
        table.proven(person),
        "This browser was let in on someone else's word. "
        "To do that, first prove that it is you: see “People and seats”, in the menu.",
    )


def as_pasted(secret: str) -> str:
    """A link in a message may have taken in the punctuation after it."""
    return secret.strip(" .,;:!?)]>'\"”’")


def check_invitation(table: AnyTable, code: str) -> None:
    if not same(as_pasted(code), table.invitation):
        raise Stranger("That invitation is wrong, or has been renewed. Ask for a new one.")


def screen_code(table: AnyTable) -> str:
    """Opens the read-only shared screen. Showing it on a stream gives away no invitation."""
    return hashed(f"screen\n{table.invitation}")[:20]
