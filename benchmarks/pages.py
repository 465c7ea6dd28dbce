"""What a move costs with four browsers at the table: the server's CPU, and bytes to each browser.

Each game is played at its usual size and at its limits, beside the same game on the baseline's server.
The tables take turns, so that a busy machine slows them alike. People follow the hints, with no
narration, and post their moves to `/api`. The browsers are the host's and three players'.

The server's CPU clock is read just before a move is posted, and again when the browsers have it
and the server is at rest. Views and hints are fetched between those spans, and are not counted.
The HTTP request and the commit are. Frames are measured, and never read.
"""

import pstats
import statistics
import sys
from contextlib import ExitStack, suppress

import psutil
from websockets.sync.client import ClientConnection, connect

from benchmarks import tables
from benchmarks.harness import GAMES, comparing, cpu_seconds_at_rest, serving
from tests.support.server import Client, Server

BROWSERS, ROUNDS = 4, 10
SIZES = {"usual": tables.usual, "limits": tables.largest}
MOVES_A_ROUND = {"usual": 25, "limits": 10}
# Enough to have drawn nearly every template, since each is compiled when it is first used.
WARM_UP_MOVES = 150
# How long to wait for a frame, as a browser on which nothing changes might be sent none.
PATIENCE = 0.25


def browser_of(person: Client) -> ClientConnection:
    return connect(
        f"ws://127.0.0.1:{person.server.port}/t/{person.id}/live",
        additional_headers={"Cookie": f"seat_{person.id}={person.token}"},
        compression=None,
        max_size=None,
        ping_interval=None,
        proxy=None,
    )


def bytes_received(browser: ClientConnection, patience: float) -> int:
    received = 0
    with suppress(TimeoutError):
        received += len(browser.recv(patience, decode=False))
        while True:
            received += len(browser.recv(0, decode=False))
    return received


class Meter:
    """Four browsers at one table, and what its moves have cost."""

    def __init__(self, table: tables.Table, closing: ExitStack) -> None:
        self._table, self._server = table, psutil.Process(table.host.server.process.pid)
        self._browsers = {
            seat: closing.enter_context(browser_of(person))
            for seat, person in list(table.seats.items())[:BROWSERS]
        }
        self._seconds: list[float] = []
        self._bytes = dict.fromkeys(self._browsers, 0)
        for browser in self._browsers.values():
            browser.recv(timeout=30)  # The whole page, which no move caused.
        self.play(WARM_UP_MOVES)
        self._seconds, self._bytes = [], dict.fromkeys(self._browsers, 0)

    def play(self, moves: int) -> None:
        for _ in range(moves):
            person, move = self._table.next_move()
            before = cpu_seconds_at_rest(self._server)
            person.move(move)
            for seat, browser in self._browsers.items():
                self._bytes[seat] += bytes_received(browser, PATIENCE)
            self._seconds.append(cpu_seconds_at_rest(self._server) - before)

    @property
    def milliseconds(self) -> float:
        return 1000 * statistics.mean(self._seconds)

    @property
    def kilobytes(self) -> float:
        return statistics.mean(self._bytes.values()) / len(self._seconds) / 1000

    @property
    def worst_kilobytes(self) -> float:
        return max(self._bytes.values()) / len(self._seconds) / 1000

    def __str__(self) -> str:
        seat = max(self._bytes, key=self._bytes.__getitem__)
        return (
            f"{self.milliseconds:6.2f} ms CPU; {self.kilobytes:5.1f} KB a browser, "
            f"{self.worst_kilobytes:5.1f} KB to the worst (seat {seat}); {len(self._seconds)} moves"
        )


def compare(game: str, ours: Server, theirs: Server, sizes: list[str], rounds: int) -> None:
    with ExitStack() as closing:
        baseline = Meter(tables.usual(theirs, game), closing)
        meters = {size: Meter(SIZES[size](ours, game), closing) for size in sizes}
        for _ in range(rounds):
            baseline.play(MOVES_A_ROUND["usual"])
            for size, meter in meters.items():
                meter.play(MOVES_A_ROUND[size])
    print(f"A move in {game}\n  {'baseline':<15}{baseline}")
    for size, meter in meters.items():
        print(f"  {size:<15}{meter}")
    if usual := meters.get("usual"):
        print(f"  usual against baseline: {ratios(usual, baseline)}")
        if limits := meters.get("limits"):
            print(f"  limits against usual:   {ratios(limits, usual)}")
    sys.stdout.flush()


def ratios(one: Meter, other: Meter) -> str:
    return (
        f"CPU {one.milliseconds / other.milliseconds:.2f} ×, "
        f"bytes {one.kilobytes / other.kilobytes:.2f} ×, "
        f"worst seat {one.worst_kilobytes / other.worst_kilobytes:.2f} ×"
    )


def main() -> None:
    parser = comparing(__doc__)
    parser.add_argument("--size", choices=SIZES, action="append", help="by default, both")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="more are steadier")
    parser.add_argument("--profile", metavar="FILE", help="run our server under cProfile")
    flags = parser.parse_args()
    with serving(profile=flags.profile) as ours, serving(flags.against) as theirs:
        for game in flags.game or GAMES:
            compare(game, ours, theirs, flags.size or list(SIZES), flags.rounds)
    if flags.profile:
        print("Profiling inflates the CPU above. The profile includes setting up, and views.")
        profile = pstats.Stats(flags.profile).sort_stats("cumulative")
        profile.print_stats(r"tableside/|\.html", 60)


if __name__ == "__main__":
    main()
