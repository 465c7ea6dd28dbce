"""What the benchmarks share: their flags, a server to measure, and its CPU clock."""

import argparse
import ctypes
import os
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.server import Server

GAMES = ("deeds", "capes", "bastard")
UNLIMITED = ("--move-rate", "0", "--table-rate", "0", "--lab-rate", "0")
BASELINE = """\
The baseline is another checkout, with an environment of its own. To make one of the release:

    git worktree add ../released 82d8b85
    python -m venv ../released/.venv
    ../released/.venv/bin/pip install -c ../released/requirements.lock ../released

Then pass `--against ../released/.venv/bin/python`.
"""
_LIBC = ctypes.CDLL(None)


def comparing(description: str) -> argparse.ArgumentParser:
    """The flags of a benchmark that compares this checkout with another."""
    parser = argparse.ArgumentParser(
        description=description,
        epilog=BASELINE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--against", metavar="PYTHON", required=True, help="the baseline's Python")
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, all of them")
    return parser


@contextmanager
def serving(python: str = sys.executable, profile: str | None = None) -> Iterator[Server]:
    """A server on loopback, with a new database and no rate limits."""
    profiler = ["-m", "cProfile", "-o", profile] if profile else []
    program = [python, *profiler, "-m", "tableside"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "tables.db", *UNLIMITED, program=program) as server,
    ):
        yield server


def cpu_seconds(process: psutil.Process) -> float:
    """CPU time in all of a process's threads. Needs Linux: psutil's 10 ms steps outlast a move."""
    clock = ctypes.c_int()
    if error := _LIBC.clock_getcpuclockid(process.pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def cpu_seconds_at_rest(process: psutil.Process) -> float:
    """The same, read once the process has nothing left to do."""
    while True:
        before = cpu_seconds(process)
        time.sleep(0.0005)
        if process.status() != psutil.STATUS_RUNNING and cpu_seconds(process) == before:
            return before
