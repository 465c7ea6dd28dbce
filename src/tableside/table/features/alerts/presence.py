"""Who has a table in view. It reaches the database only for tables that have alerts."""

import secrets
import time
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from tableside.store.watches import Sighting

PAGE_SECONDS = 25.0
"""How long a page is believed. While it is visible, it says so every 10 seconds."""
SOCKET_SECONDS = 8.0
"""How long a server is believed about a socket. It renews that halfway through."""
_SOCKET, _LAST_WORD = "socket ", ""


class Presence:
    def __init__(self) -> None:
        self._pages: dict[tuple[str, int, str], Sighting] = {}
        self._sockets: dict[str, Sighting] = {}
        self._unsaved: set[tuple[str, int, str]] = set()

    def say(self, table_id: str, person: int, page: str, *, visible: bool) -> None:
        """A page's own word, which outranks the sockets that its person opened before it."""
        now = time.time()
        until = now + PAGE_SECONDS * visible
        self._note(Sighting(table_id, person, f"page {page}", now, until))
        self._note(Sighting(table_id, person, _LAST_WORD, now, 0))
        for name, socket in list(self._sockets.items()):
            if (socket.table_id, socket.person) == (table_id, person):
                self._drop(name)

    @contextmanager
    def connected(self, table_id: str, person: int | None) -> Iterator[None]:
        """A browser's socket counts as in view until its person's page says otherwise."""
        name = _SOCKET + secrets.token_hex(8)
        if person:
            self._sockets[name] = Sighting(table_id, person, name, time.time(), 0)
        try:
            yield
        finally:
            self._drop(name)

    def news(self, watched: Container[str], now: float) -> list[Sighting]:
        """What the database has yet to be told about these tables."""
        for name, socket in self._sockets.items():
            if socket.table_id in watched and socket.until - now < SOCKET_SECONDS / 2:
                self._sockets[name] = replace(socket, until=now + SOCKET_SECONDS)
                self._note(self._sockets[name])
        fresh = {key for key in self._unsaved if key[0] in watched}
        news = [self._pages[key] for key in sorted(fresh)]
        self._pages = {
            key: page
            for key, page in self._pages.items()
            if (key not in fresh and now - page.said < PAGE_SECONDS) or page.until > now
        }
        self._unsaved = (self._unsaved - fresh) & self._pages.keys()
        return news

    def _drop(self, name: str) -> None:
        if (socket := self._sockets.pop(name, None)) and socket.until:
            self._note(replace(socket, until=time.time()))

    def _note(self, sighting: Sighting) -> None:
        key = (sighting.table_id, sighting.person, sighting.page)
        self._pages[key] = sighting
        self._unsaved.add(key)


def in_view_until(sightings: Iterable[Sighting]) -> dict[int, float]:
    """For each person. A time in the past is when they left."""
    sightings = list(sightings)
    last_word = {each.person: each.said for each in sightings if each.page == _LAST_WORD}
    until: dict[int, float] = {}
    for each in sightings:
        if not (each.page.startswith(_SOCKET) and each.said <= last_word.get(each.person, 0)):
            until[each.person] = max(each.until, until.get(each.person, 0))
    return until
