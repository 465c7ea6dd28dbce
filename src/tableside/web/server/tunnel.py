"""A public address, from the user's own cloudflared, run as a quick tunnel."""

import logging
import re
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tableside.kit.refusal import Refusal, present
from tableside.kit.text import tidy
from tableside.web.server import tunnel_keeper

SECONDS_FOR_AN_ADDRESS = 30.0

# When it fails, cloudflared names api.trycloudflare.com, where it asked for the tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")

_COLOUR = re.compile(r"\x1b\[[\d;]*m")

_PRIVATE_PATH = re.compile(r"/(t|host)/[^\s\"]+")

_INSTALL = {
    "darwin": "run “brew install cloudflared”",
    "win32": "run “winget install --id Cloudflare.cloudflared” and open a new terminal",
    "linux": "add its package from https://pkg.cloudflare.com",
}

_DOWNLOAD = "download it from https://github.com/cloudflare/cloudflared/releases"

log = logging.getLogger(__name__)


@contextmanager
def quick_tunnel(local_url: str) -> Iterator[str]:
    """The public address of `local_url`, for as long as the block lasts."""
    program = present(
        shutil.which("cloudflared"),
        "--share needs Cloudflare's free program cloudflared, which is not on your PATH. "
        f"To install it, {_INSTALL.get(sys.platform, _DOWNLOAD)}. It needs no account.",
    )
    for config in (Path.home() / ".cloudflared").glob("config.y*ml"):
        log.warning("%s can stop a quick tunnel from working. If it does, rename it.", config)
    log.info("Asking Cloudflare for an address.")
    # An update would restart it, under another name.
    with closing(_Tunnel([program, "tunnel", "--url", local_url, "--no-autoupdate"])) as tunnel:
        yield tunnel.address()


class _Tunnel:
    def __init__(self, command: list[str]) -> None:
        self._address = self._last_line = ""
        self._closing = False
        self._answered = threading.Event()
        # In a group of its own it misses Ctrl-C, and so never seems to have died of it.
        self._keeper = subprocess.Popen(
            [sys.executable, "-I", tunnel_keeper.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._read, daemon=True).start()

    def address(self) -> str:
        in_time = self._answered.wait(SECONDS_FOR_AN_ADDRESS)
        if self._address:
            return self._address
        failure = (
            "stopped before it gave an address"
            if in_time
            else f"gave no address in {SECONDS_FOR_AN_ADDRESS:g} seconds"
        )
        advice = "Check that this computer is online, and try again."
        raise Refusal(f"cloudflared {failure}. {advice} {self._last_words()}")

    def close(self) -> None:
        self._closing = True
        assert self._keeper.stdin
        self._keeper.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._keeper.wait(tunnel_keeper.SECONDS_TO_END + 3)

    def _read(self) -> None:
        """Reads to the very end, since a full pipe would freeze the tunnel."""
        assert self._keeper.stdout
        with self._keeper.stdout as output:
            for raw in output:
                line = _COLOUR.sub("", raw.decode(errors="replace")).strip()
                self._last_line = line or self._last_line
                if not self._address and (found := _ADDRESS.search(line)):
                    self._address = found[0]
                    self._answered.set()
        self._answered.set()
        if self._address and not self._closing:
            log.error(
                "The tunnel has stopped, so friends can no longer reach %s. Every table is saved. "
                "For a new address, press Ctrl-C and run the same command again. %s",
                self._address,
                self._last_words(),
            )

    def _last_words(self) -> str:
        """Its log names the requests that failed, and those can be private links."""
        line = tidy(_PRIVATE_PATH.sub("/…", self._last_line))
        return f"cloudflared last said: {line}" if line else "cloudflared said nothing."
