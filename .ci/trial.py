"""Try a built app as its user would: `trial.py [--bare] COMMAND…`. With --bare, the PATH has no Python."""

import io
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import httpx
import psutil
from installed import play
from PIL import Image

# It logs what cloudflared would, and carries nothing.
STAND_IN = r"""
#include <stdio.h>
#include <unistd.h>
int main(void) {
  puts("- INF https://quiet-fox.trycloudflare.com\n- INF Registered tunnel connection");
  fflush(stdout);
  return sleep(600);
}
"""


def eventually(check: Callable[[], object]) -> None:
    end = time.monotonic() + 90
    while not check():
        assert time.monotonic() < end, "It did not happen."
        time.sleep(0.5)


class App:
    def __init__(self, command: list[str], folder: Path, is_bare: bool) -> None:
        self.command, self.folder = command, folder
        under_wine = command[0] == "wine"
        on_windows = under_wine or sys.platform == "win32"
        (tools := folder / "bin").mkdir()
        compiler = "x86_64-w64-mingw32-gcc" if under_wine else "gcc"
        compiling = [compiler, "-x", "c", "-", "-o", str(tools / "cloudflared")]
        subprocess.run(compiling, input=STAND_IN, text=True, check=True)
        self.environment = os.environ | {
            "TABLESIDE_DB": "tables.db",
            "TABLESIDE_PORT": "0",
            "BROWSER": f"{'cmd /c echo' if on_windows else '/bin/echo'} opened %s",
            "PATH": os.pathsep.join([str(tools), *([] if is_bare else os.get_exec_path())]),
            "WINEPATH": f"Z:{tools};{os.environ.get('WINEPATH', '')}",
        }

    def run(self, *arguments: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self.command, *arguments], cwd=self.folder, env=self.environment, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )  # fmt: skip

    def double_click(self) -> httpx.Client:
        """A browser, at the address that the app opened."""
        self.process, said = self.run(), ""
        for line in self.process.stdout:
            said += line
            if found := re.match(r"opened (http://[\d.:]+)(\S*)", line):
                http = httpx.Client(
                    base_url=found[1], timeout=120, trust_env=False, follow_redirects=True
                )
                http.get(found[2] or "/").raise_for_status()
                return http
        sys.exit(f"No browser was opened:\n{said}")

    def processes(self) -> dict[psutil.Process, str]:
        """Those in its own folder, since Wine's are nobody's children."""
        found = (each for each in psutil.process_iter(["cwd", "cmdline"]) if each.info["cwd"])
        ours = (each for each in found if Path(each.info["cwd"]) == self.folder)
        return {each: " ".join(each.info["cmdline"] or ()) for each in ours}

    def kill(self, sparing: str = "$^") -> None:
        for process, command in self.processes().items():
            if not re.search(sparing, command):
                with suppress(psutil.NoSuchProcess):
                    process.kill()


def try_out(app: App) -> None:
    http, first = app.double_click(), app.process
    for game in ("bastard", "capes", "deeds"):
        play(http, game)
    ann = http.post("/api/tables", json={"game": "deeds", "name": "Zoë", "bots": 2}).json()
    api, page = f"/api/tables/{ann['id']}", f"/t/{ann['id']}"
    bearer = {"Authorization": f"Bearer {ann['token']}"}
    http.get(ann["url"]).raise_for_status()
    assert http.get(f"{page}/sheet").content.startswith(b"%PDF")
    Image.new("RGB", (640, 480), "teal").save(photo := io.BytesIO(), "JPEG")
    http.post(f"{page}/pictures?id=photo", content=photo.getvalue()).raise_for_status()
    http.get("/lab/deeds?do=simulate&runs=2").raise_for_status()
    http.get("/openapi.json").raise_for_status()
    print("It plays, prints, takes a picture and runs the lab.", flush=True)

    if not app.command[-1].endswith(".py"):
        assert app.double_click().base_url == http.base_url
        assert app.process.wait(60) == 0 and first.poll() is None
        assert "cannot publish" in app.run("publish", "site").communicate(timeout=120)[0]
        print("A second double click opens the same server.", flush=True)

    http.post("/friends", data={"do": "open_tunnel"}).raise_for_status()
    eventually(lambda: "quiet-fox" in http.get("/friends").text)
    version = http.get(api, headers=bearer).json()["version"]
    app.kill(sparing="multiprocessing|keep-tunnel|tunnel_keeper|cloudflared")
    first.wait(60)
    eventually(lambda: not app.processes())
    http = app.double_click()
    assert http.get(api, headers=bearer).json()["version"] >= version
    assert ann["id"] in http.get("/").text
    print("A kill ends its workers and its tunnel, and loses nothing.", flush=True)

    http.post("/friends", data={"do": "quit"}).raise_for_status()
    said, _ = app.process.communicate(timeout=60)
    assert app.process.returncode == 0 and "Traceback" not in said, said
    print("It quits from its page.", flush=True)


def main(arguments: list[str]) -> None:
    is_bare = arguments[0] == "--bare"
    with tempfile.TemporaryDirectory(prefix="Zoë's app ", ignore_cleanup_errors=True) as folder:
        app = App(arguments[is_bare:], Path(folder).resolve(), is_bare)
        try:
            try_out(app)
        except BaseException:
            left = list(app.processes().values())
            app.kill()
            print(left, app.process.communicate()[0], sep="\n", file=sys.stderr)
            raise


if __name__ == "__main__":
    main(sys.argv[1:])
