"""The seats of whoever runs a shared server.

A browser keeps a seat's cookie for one address, and a tunnel's address changes at each start.
These tokens are kept in a file of their own, so the database and its backups hold none that can be read.
"""

import logging
import os
from pathlib import Path

import msgspec

from tableside.store.opening import default_location, file_of
from tableside.table.core import tokens

MOST_SEATS = 50  # Each becomes a cookie, and browsers and proxies limit those.

log = logging.getLogger(__name__)


def keyring_file(db: str) -> Path:
    stand_in = Path(default_location()).with_name(tokens.hashed(db)[:16])
    return Path(f"{file_of(db) or stand_in}.host-seats")


class Keyring:
    def __init__(self, file: Path) -> None:
        self._file = file
        self.seats: dict[str, str] = {}
        """Tokens by table, the newest last."""
        try:
            self.seats = msgspec.json.decode(file.read_bytes(), type=dict[str, str])
        except FileNotFoundError:
            pass
        except (OSError, ValueError, msgspec.DecodeError) as error:
            log.warning("Your seats could not be read from %s: %s", file, error)

    def keep(self, table_id: str, token: str) -> None:
        if self.seats.get(table_id) == token:
            return
        self.seats.pop(table_id, None)
        self.seats = dict([*self.seats.items(), (table_id, token)][-MOST_SEATS:])
        draft = Path(f"{self._file}.new")
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(msgspec.json.encode(self.seats))
            draft.replace(self._file)
        except OSError as error:
            log.warning("Your seats could not be saved in %s: %s", self._file, error.strerror)
