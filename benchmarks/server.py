"""The server beside boardgame.io, and at scale. Run `npm install` in benchmarks/peer first."""

import asyncio
import json
import statistics
import subprocess
import sys
from pathlib import Path

import psutil
import uvloop

from benchmarks import load
from benchmarks.harness import cpu_seconds, serving
from tests.support.server import Server

PEER = Path(__file__).parent / "peer"
WARM_UP, SECONDS, ROUNDS = 3, 8, 3


def ours(tables: int, rate: int, panels: bool, seconds: int = SECONDS, age: int = 0) -> dict:
    async def run(server: Server) -> dict:
        process, latencies = psutil.Process(server.process.pid), []
        made = [load.make_table(server) for _ in range(tables)]
        seated = [await load.seat_table(clients, panels) for clients in made]
        for _ in range(age):
            for start in range(0, tables, 50):
                await asyncio.gather(*map(load.move, seated[start : start + 50]))
        playing = [
            asyncio.create_task(
                load.play(seats, rate and number / rate, rate and tables / rate, latencies.append)
            )
            for number, seats in enumerate(seated)
        ]
        await asyncio.sleep(WARM_UP)
        latencies.clear()
        before = cpu_seconds(process)
        await asyncio.sleep(seconds)
        result = summary(cpu_seconds(process) - before, latencies, seconds, process)
        for task in playing + [seat.reader for seats in seated for seat in seats]:
            assert task.cancel(), task.exception()
        return result

    with serving() as server:
        return uvloop.run(run(server))


def theirs(tables: int, rate: int) -> dict:
    with subprocess.Popen(
        ["env", "NODE_ENV=production", "node", "serve.js"],
        cwd=PEER,
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            port, process = server.stdout.readline().split()[1], psutil.Process(server.pid)
            command = ["node", "load.js", port, *map(str, (tables, rate, WARM_UP, SECONDS))]
            with subprocess.Popen(command, cwd=PEER, stdout=subprocess.PIPE, text=True) as clients:
                clients.stdout.readline()
                before = cpu_seconds(process)
                latencies = json.loads(clients.stdout.readline())
                return summary(cpu_seconds(process) - before, latencies, SECONDS, process)
        finally:
            server.terminate()


def summary(used: float, latencies: list[float], seconds: int, process: psutil.Process) -> dict:
    return {
        "cpu": 1000 * used / len(latencies),
        "rate": len(latencies) / seconds,
        "p99": 1000 * statistics.quantiles(latencies, n=100)[-1],
        "memory": process.memory_info().rss / 1e6,
    }


def show(name: str, runs: list[dict], peer: list[dict] | None = None) -> None:
    def middle(of: list[dict], key: str) -> float:
        return statistics.median(run[key] for run in of)

    ratio = f" = {middle(runs, 'cpu') / middle(peer, 'cpu'):.2f} × boardgame.io" if peer else ""
    rest = f"{middle(runs, 'rate'):.0f} moves/s, p99 {middle(runs, 'p99'):.1f} ms, {middle(runs, 'memory'):.0f} MB"
    print(f"  {name:<14} {middle(runs, 'cpu'):.3f} ms CPU a move{ratio}; {rest}", flush=True)


def main(parts: list[str]) -> None:
    for part, rate in (("saturated", 0), ("paced", 200)):
        if part in parts:
            print(f"50 tables, {part}; the median of {ROUNDS} rounds of {SECONDS} s")
            rounds = [
                (theirs(50, rate), ours(50, rate, False), ours(50, rate, True))
                for _ in range(ROUNDS)
            ]
            peer, as_json, as_panels = map(list, zip(*rounds, strict=True))
            show("boardgame.io", peer)
            show("JSON", as_json, peer)
            show("Panels", as_panels, peer)
    if "crowd" in parts:
        # By 150 moves, a table holds as much story, and as many take-backs, as it ever will.
        print("1,000 tables of 150 moves and 4,000 sockets, at 200 moves a second for 40 s")
        show("Panels", [ours(1000, 200, True, seconds=40, age=150)])


if __name__ == "__main__":
    main(sys.argv[1:] or ["saturated", "paced", "crowd"])
