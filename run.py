"""Set Tableside up in .venv, then run it. `python run.py test` runs the tests instead."""

import hashlib
import os
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"


def install(extras: str, games: Sequence[Path] = ()) -> None:
    """Install once for each state of the project's dependencies."""
    sources = [LOCK, *(folder / "pyproject.toml" for folder in (ROOT, *games))]
    wanted = b"".join(source.read_bytes() for source in sources) + extras.encode()
    stamp = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if stamp.exists():
        return
    print("Setting up Tableside. This happens once, and takes a minute.", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "-c", str(LOCK), "-e", f".{extras}"]
    pip += [f"--editable={folder}" for folder in games]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit("Set-up failed. The lines above say why.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tableside needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]", sorted(file.parent for file in ROOT.glob("examples/*/pyproject.toml")))
        return subprocess.call([str(PYTHON), "-m", "pytest", "-n2", *arguments[1:]], cwd=ROOT)
    install("[paper]")
    command = [str(PYTHON), "-m", "tableside", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    with subprocess.Popen(command) as tableside:
        while True:
            try:
                return tableside.wait()
            except KeyboardInterrupt:
                continue  # Tableside got the same Ctrl-C, and stops by itself.


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
