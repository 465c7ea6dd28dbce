"""One run of the user's own cloudflared, as a quick tunnel, and what its log means."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from tableside.kit.refusal import present
from tableside.kit.text import tidy
from tableside.web.server import tunnel_keeper

News = Literal["named", "connected", "dropped", "forgotten", "ended"]

# When it fails, cloudflared names api.trycloudflare.com, where it asked for the tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
# Each is matched from the line's level, since the rest of a line can quote a visitor.
_NEWS: dict[News, re.Pattern[str]] = {
    "connected": re.compile(r"INF (Registered tunnel connection|Connection \S+ registered)"),
    "dropped": re.compile(r"\w+ (Unregistered tunnel connection|Retrying connection)"),
    "forgotten": re.compile(r'ERR [\w ]+ error="Unauthorized: '),
}
_RATE_LIMIT = re.compile(r"429 Too Many Requests|error code: 1015|status 429")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_PRIVATE_PATH = re.compile(r"/(t|host)/[^\s\"]+")
_INSTALL = {
    "darwin": "run “brew install cloudflared”",
    "win32": "run “winget install --id Cloudflare.cloudflared” and start Tableside in a new terminal",
    "linux": "add its package from https://pkg.cloudflare.com",
}
_DOWNLOAD = "download it from https://github.com/cloudflare/cloudflared/releases"


def _how_to_install() -> str:
    if not hasattr(sys, "frozen"):
        return _INSTALL.get(sys.platform, _DOWNLOAD)
    app = Path(sys.executable)
    return f"{_DOWNLOAD}, and put the program in {app.parent}, named cloudflared{app.suffix}"


class Cloudflared:
    def __init__(self, local_url: str, hear: Callable[[News], None]) -> None:
        program = present(
            shutil.which("cloudflared"),
            "Friends far away come in through Cloudflare's free program cloudflared, which was not "
            f"found. To install it, {_how_to_install()}. It needs no account.",
        )
        self.address = self._last_line = ""
        self.is_rate_limited = False
        # The user's own config or variables would override --url, and could expose another service.
        self._folder = tempfile.TemporaryDirectory(prefix="tableside-", ignore_cleanup_errors=True)
        config = Path(self._folder.name, "config.yml")
        config.write_text("{}\n")
        command = [
            *(program, "tunnel", "--url", local_url, "--config", str(config)),
            *("--protocol", "auto"),  # Or it tries only QUIC, which needs UDP.
            "--no-autoupdate",  # An update would restart it, under another name.
        ]
        # In a group of its own it misses Ctrl-C, and so never seems to have died of it.
        self._keeper = subprocess.Popen(
            [*tunnel_keeper.COMMAND, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._read, args=[hear], daemon=True).start()

    def close(self) -> None:
        assert self._keeper.stdin
        self._keeper.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._keeper.wait(tunnel_keeper.SECONDS_TO_END + 3)
        self._folder.cleanup()

    def last_words(self) -> str:
        """Its log names the requests that failed, and those can be private links."""
        line = tidy(_PRIVATE_PATH.sub("/…", self._last_line))
        return f"cloudflared last said: {line}" if line else "cloudflared said nothing."

    def _read(self, hear: Callable[[News], None]) -> None:
        """Reads to the very end, since a full pipe would freeze the tunnel."""
        assert self._keeper.stdout
        with self._keeper.stdout as output:
            for raw in output:
                line = _COLOUR.sub("", raw.decode(errors="replace")).strip()
                self._last_line = line or self._last_line
                if self.address:
                    for news, pattern in _NEWS.items():
                        if pattern.match(line.partition(" ")[2]):
                            hear(news)
                elif found := _ADDRESS.search(line):
                    self.address = found[0]
                    hear("named")
                elif _RATE_LIMIT.search(line):
                    self.is_rate_limited = True
        hear("ended")
