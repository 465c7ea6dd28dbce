"""Runs a command, and ends it when standard input closes. It is a process of its own.

That input closes however the server ends, even by a kill. A tunnel that was left behind would
open the next server on its port to the world, with no password.
"""

import os
import subprocess
import sys
import threading

SECONDS_TO_END = 2

APP_FLAG = "--keep-tunnel"
# The app has no Python to run a script with, so it runs itself.
COMMAND = (sys.executable, APP_FLAG) if hasattr(sys, "frozen") else (sys.executable, "-I", __file__)


def _end_with_input(process: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    process.terminate()
    try:
        process.wait(SECONDS_TO_END)
    except subprocess.TimeoutExpired:
        process.kill()  # Asked politely, cloudflared waits half a minute for its visitors.


def keep(command: list[str]) -> int:
    try:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        print(f"{command[0]}: {error.strerror}")
        return 1
    threading.Thread(target=_end_with_input, args=[process], daemon=True).start()
    return process.wait()


if __name__ == "__main__":
    sys.exit(keep(sys.argv[1:]))
