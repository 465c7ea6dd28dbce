"""What one table's adventures cost the server and its other tables, against a baseline."""

import sys
import threading
import time

import psutil

from benchmarks.harness import comparing, serving
from tests.support.large import long_adventure, tangled_adventure

MIB = 1024 * 1024
LOADS = 100


def tangle(python: str) -> dict[str, float]:
    """Another table is read, over and over, while the adventure is checked."""
    with serving(python) as server:
        host, other = server.table("deeds"), server.table("deeds")
        message, waits = {"type": "start_adventure", "text": tangled_adventure()}, []
        host.request("start_adventure", text=long_adventure())
        other.view()
        loading = threading.Thread(target=lambda: host.request(**message))
        began = time.perf_counter()
        loading.start()
        while loading.is_alive():
            started = time.perf_counter()
            other.view()
            waits.append(time.perf_counter() - started)
        return {
            "Checking 4,096 paths, ms": 1000 * (time.perf_counter() - began),
            "Another table's longest wait meanwhile, ms": 1000 * max(waits),
        }


def loads(python: str, what: str, name) -> dict[str, float]:
    with serving(python) as server:
        host, process = server.table("deeds"), psutil.Process(server.process.pid)

        def sizes() -> tuple[int, int]:
            on_disk = sum(file.stat().st_size for file in server.db.parent.glob("tables.db*"))
            return on_disk, process.memory_info().rss

        before, taken = sizes(), 0
        for number in range(LOADS):
            request = {"type": "start_adventure", "text": long_adventure(name(number), 10)}
            taken += host.post(request=request).status_code == 200
        disk, memory = ((now - was) / MIB for now, was in zip(sizes(), before, strict=True))
    return {f"{what}: taken": taken, f"{what}: disk, MiB": disk, f"{what}: memory, MiB": memory}


def measured(python: str) -> dict[str, float]:
    same = loads(python, f"One 1 MiB adventure, {LOADS} times", lambda _: "Long")
    return tangle(python) | same | loads(python, f"{LOADS} different ones", "Long {}".format)


if __name__ == "__main__":
    baseline, ours = measured(comparing(__doc__).parse_args().against), measured(sys.executable)
    for name, was in baseline.items():
        print(f"{name}: {was:.0f} then, {ours[name]:.0f} now: {ours[name] / was:.2f} ×")
