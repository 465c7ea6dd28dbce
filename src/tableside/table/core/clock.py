"""The time, in one place, so that a test can hold it."""

import time


def now() -> int:
    return int(time.time())
