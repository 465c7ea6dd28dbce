"""Limits on sizes and rates, all well above real play."""

from time import monotonic

from tableside.kit.refusal import Refusal

# A form spells a byte as up to three, and must have room for the largest file.
LARGEST_MESSAGE = 4 * 1024 * 1024

LONGEST_HEADER = 64 * 1024

# Past 512, Python's select() on Windows raises, and the server would stop.
MOST_CONNECTIONS_ON_WINDOWS, MOST_SOCKETS_ON_WINDOWS = 480, 400

SECONDS_TO_STOP = 5

SECONDS_TO_ASK = 20.0

MOST_OTHER_CONNECTIONS = 2000

MOST_SOCKETS_AT_A_TABLE = 100

MOST_TEST_ALERTS = 10

MOST_UPLOADS = 6

SECONDS_TO_UPLOAD = 300


class TooMuch(Refusal):
    """A rate, or a number of connections, is past its limit."""


class Rate:
    """Counts by the minute. A limit of 0 means none."""

    def __init__(self, per_minute: int, what: str) -> None:
        self._limit, self._what = per_minute, what
        self._minute = 0
        self._counts: dict[str, int] = {}

    def spend(self, key: str) -> None:
        if not self._limit:
            return
        if (minute := int(monotonic() // 60)) != self._minute:
            self._minute, self._counts = minute, {}
        self._counts[key] = spent = self._counts.get(key, 0) + 1
        if spent > self._limit:
            raise TooMuch(f"The limit is {self._limit} {self._what} a minute. Try again shortly.")
