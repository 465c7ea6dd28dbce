"""A service worker can neither read cookies nor set them, so they are kept here."""

import time
from collections.abc import Iterable
from http.cookies import SimpleCookie

import msgspec

_Cookies = dict[str, dict[str, tuple[str, float]]]
"""By path and name: the value, and when it ends."""


class Jar:
    def __init__(self, saved: bytes = b"") -> None:
        self._cookies = msgspec.json.decode(saved, type=_Cookies) if saved else {}

    @property
    def saved(self) -> bytes:
        return msgspec.json.encode(self._cookies)

    def header(self, path: str) -> str:
        within = (each for start, each in self._cookies.items() if path.startswith(start))
        live = (item for each in within for item in each.items() if item[1][1] > time.time())
        return "; ".join(f"{name}={value}" for name, (value, _) in live)

    def take(self, headers: Iterable[str]) -> None:
        for cookie in (each for header in headers for each in SimpleCookie(header).values()):
            seconds, those = int(cookie["max-age"]), self._cookies.setdefault(cookie["path"], {})
            those.pop(cookie.key, None)
            if seconds > 0:
                # Nobody else can reach these tables, so a seat that lapsed would be lost for good.
                ends = time.time() + seconds if seconds < _A_YEAR else _NEVER
                those[cookie.key] = cookie.coded_value, ends


_A_YEAR, _NEVER = 365 * 24 * 60 * 60, 2.0**53
