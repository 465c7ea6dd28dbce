"""The tables' time of day, in a test's hands."""

import pytest

from tableside.table.core import clock as table_clock


class Clock:
    now = 1_800_000_000

    def time(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(table_clock, "time", held := Clock())
    return held
