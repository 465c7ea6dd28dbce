"""A published site beside a server: its size, a return visit, and the time to answer a tap."""

import shutil
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from tableside.web.published.building import build
from tests.browser.conftest import QUIET
from tests.browser.pages import PHONE, button, connected, read_on
from tests.support.published import READY, hosted
from tests.support.server import Server

VISITS, TAPS = 3, 20
TIMED_TAP = """() => new Promise((done) => {
    const started = performance.now();
    new MutationObserver(() => done(performance.now() - started))
        .observe(document.body, { attributeFilter: ["data-version"] });
    document.querySelector(".answer").click();
})"""


def tap_time(frame: Any, root: str) -> float:
    frame.goto(f"{root}/solo/deeds")
    frame.get_by_label("Your name").fill("Ann")
    button(frame, "Start").click()
    connected(frame)
    times = []
    while len(times) < TAPS:
        read_on(frame)
        times.append(frame.evaluate(TIMED_TAP))
        time.sleep(0.3)
    return float(median(times))


def main() -> None:
    with TemporaryDirectory() as scratch, ExitStack() as running:
        folder = Path(scratch) / "site"
        print(f"As sent: {build(folder, []) / 1e6:.1f} MB")
        playwright = running.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        context = browser.new_context(viewport=PHONE, reduced_motion="reduce")
        context.set_default_timeout(240_000)
        context.add_init_script("window.TAP_PAUSE = 0; localStorage.pace ??= 'instant'")
        page, visits, starts = context.new_page(), [], []
        with hosted(folder) as url:
            for _ in range(1 + VISITS):
                started = time.perf_counter()
                page.goto(url)
                page.wait_for_function(READY)
                visits.append(time.perf_counter() - started)
            ours = tap_time(page.frames[1], f"{url}play")
        for at in range(VISITS):
            started = time.perf_counter()
            with Server(Path(scratch) / "tables.db") as server:
                server.http.get("/")
                starts.append(time.perf_counter() - started)
                served = 0.0 if at < VISITS - 1 else tap_time(page, server.url)
        back, start = median(visits[1:]), median(starts)
        print(f"A first visit: {visits[0]:.1f} s")
        print(f"A return visit: {back:.1f} s; a server's start {start:.1f} s; {back / start:.1f} ×")
        print(f"A tap: {ours:.0f} ms; served {served:.0f} ms; {ours / served:.1f} ×")


if __name__ == "__main__":
    main()
