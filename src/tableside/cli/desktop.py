"""Where the app starts: the folder that `python run.py app` builds, for people with no terminal."""

import multiprocessing
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

import psutil

from tableside import cli
from tableside.store.opening import default_location, file_of
from tableside.web.core.settings import Settings
from tableside.web.server import tunnel_keeper

_PORTS_TRIED = 20


def main() -> None:
    _mend_environment()
    multiprocessing.freeze_support()  # A worker process does its work here, and never returns.
    match sys.argv[1:]:
        case [tunnel_keeper.APP_FLAG, *command]:
            sys.exit(tunnel_keeper.keep(command))
        case []:
            double_click()
        case _:
            cli.main()


def _mend_environment() -> None:
    # The browser must not load the app's libraries. The app's own processes find them afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
    # cloudflared can be dropped in beside the app.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(Path(sys.executable).parent)])


def double_click() -> None:
    """A second one brings back the first one's page."""
    database = file_of(os.environ.get("TABLESIDE_DB", "")) or Path(default_location())
    note = Path(f"{database}.running")
    if port := running_port(note):
        webbrowser.open(f"http://127.0.0.1:{port}")
        return
    with suppress(OSError, ValueError, OverflowError):  # The server will say what is wrong.
        port = free_port(int(os.environ.get("TABLESIDE_PORT", Settings("").port)))
        os.environ["TABLESIDE_PORT"] = str(port)
        note_running(note, port)
    try:
        cli.main()
    except SystemExit as ending:
        if ending.code == 1 and sys.stdin.isatty():
            input("Press Enter to close this window.")  # Or it would vanish with the reason.
        raise


def note_running(note: Path, port: int) -> None:
    note.parent.mkdir(parents=True, exist_ok=True)
    note.write_text(f"{os.getpid()} {psutil.Process().create_time():.0f} {port}")


def running_port(note: Path) -> int | None:
    """The note outlasts its process, whose id may have gone to another since."""
    with suppress(OSError, ValueError, psutil.Error):
        pid, started, port = map(int, note.read_text().split())
        process = psutil.Process(pid)
        is_dead = psutil.POSIX and process.status() == psutil.STATUS_ZOMBIE
        if abs(process.create_time() - started) < 2 and not is_dead:
            return port
    return None


def free_port(first: int) -> int:
    """The same one each time, where possible, so that phones' links keep working."""
    for port in range(first, first + _PORTS_TRIED):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)) as free:
            return int(free.getsockname()[1])
    return first
