"""A public address that is kept up: when one quick tunnel is lost, another takes its place."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import closing
from queue import Empty, SimpleQueue

from msgspec.structs import replace

from tableside.kit.refusal import Refusal, require
from tableside.web.core.tunnelling import Status
from tableside.web.server.cloudflared import Cloudflared, News

SECONDS_FOR_AN_ADDRESS = 30.0
SECONDS_TO_CONNECT = 150.0  # Where UDP is blocked, it tries QUIC several times before TCP.
FIRST_PAUSE, LONGEST_PAUSE = 2.0, 300.0

log = logging.getLogger(__name__)


class QuickTunnel:
    def __init__(self, local_url: str) -> None:
        self.status = Status()
        self.on_change: list[Callable[[Status], None]] = []
        self._local_url = local_url
        self._switching, self._changed = threading.Lock(), threading.Condition()
        self._stopping = threading.Event()
        self._news: SimpleQueue[News] = SimpleQueue()
        self._thread: threading.Thread | None = None

    def start(self) -> None:
        with self._switching:
            if self.status.state in ("off", "failed"):
                self._stopping.clear()
                self._become(Status("connecting"))
                self._thread = threading.Thread(target=self._keep, daemon=True)
                self._thread.start()

    def stop(self) -> None:
        with self._switching:
            self._stopping.set()
            self._news.put("ended")
            if self._thread:
                self._thread.join()
            self._become(Status())

    def opened(self) -> str:
        """Waits for the address, or refuses with the reason that there is none."""
        with self._changed:
            while self.status.state == "connecting":
                self._changed.wait(0.5)  # On Windows, an endless wait would miss Ctrl-C.
        require(self.status.address, self.status.trouble)
        return self.status.address

    def _become(self, status: Status) -> None:
        with self._changed:
            self.status = status
            for hear in self.on_change:
                hear(status)
            self._changed.notify_all()

    def _keep(self) -> None:
        pause = FIRST_PAUSE
        while True:
            began, self._news = time.monotonic(), SimpleQueue()
            if self._stopping.is_set():
                return
            try:
                log.info("Asking Cloudflare for an address.")
                with closing(Cloudflared(self._local_url, self._news.put)) as run:
                    self._connect(run)
                    trouble = self._follow(run)
            except (Refusal, OSError) as error:
                trouble = str(error)
            if self._stopping.is_set():
                return
            if not self.status.address:
                self._become(Status("failed", trouble=trouble))
                return
            self._become(replace(self.status, state="interrupted", trouble=trouble))
            # Cloudflare limits how often one may ask.
            pause = FIRST_PAUSE if time.monotonic() - began > LONGEST_PAUSE else pause
            log.error("%s Every table is saved. Another is tried in %g s.", trouble, pause)
            self._stopping.wait(pause)
            pause = min(2 * pause, LONGEST_PAUSE)

    def _connect(self, run: Cloudflared) -> None:
        """The address is printed before it works, and one that is tried too soon stays broken."""
        if self._await("named", SECONDS_FOR_AN_ADDRESS):
            log.info("Connecting. On a network that blocks UDP, this can take two minutes.")
            if self._await("connected", SECONDS_TO_CONNECT):
                return
            why = "could not connect. This network may block port 7844, so try another."
        elif run.is_rate_limited:
            why = "was refused: this network has asked for too many tunnels. Wait some minutes."
        else:
            why = "gave no address. Check that this computer is online, and try again."
        raise Refusal(f"cloudflared {why} {run.last_words()}")

    def _await(self, wanted: News, seconds: float) -> bool:
        end = time.monotonic() + seconds
        try:
            while (news := self._news.get(timeout=max(0, end - time.monotonic()))) != wanted:
                if news == "ended":
                    return False
        except Empty:
            return False
        return True

    def _follow(self, run: Cloudflared) -> str:
        """Returns when the tunnel is lost. After a long sleep, cloudflared would retry for ever."""
        working = Status("open", run.address, has_moved=bool(self.status.address))
        self._become(working)
        if working.has_moved:
            log.warning("Friends can now reach it at %s. Send invitations again.", run.address)
        while (news := self._news.get()) not in ("forgotten", "ended"):
            self._become(working if news == "connected" else replace(working, state="interrupted"))
        lost = f"The tunnel has stopped, so friends can no longer reach {run.address}."
        return f"{lost} {run.last_words()}"
