"""Set Tableside up in .venv, then run it.

`python run.py test` runs the tests instead, and `python run.py app` builds a folder that needs no Python.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK = ROOT / "requirements.lock"
# After an upgrade, a link may lead to a Python that looks for its packages in another folder.
_HAS_PACKAGES = "import os, sysconfig; assert os.path.isdir(sysconfig.get_path('purelib'))"


def venv_runs() -> bool:
    """It stops running when the Python that made it is upgraded or removed, or the folder moves."""
    try:
        home = (VENV / "made-in").read_bytes() if (VENV / "made-in").exists() else os.fsencode(ROOT)
        tried = subprocess.run([str(PYTHON), "-I", "-c", _HAS_PACKAGES], capture_output=True)
    except OSError:
        return False
    return home == os.fsencode(ROOT) and tried.returncode == 0


def make_venv() -> None:
    if (
        PYTHON.exists()
        and not subprocess.run([str(PYTHON), "-Im", "pip", "-V"], capture_output=True).returncode
    ):
        return  # It may be another Python's, and the two must not be mixed.
    # Like `python -m venv`: some builds of Python cannot find their library from a copy.
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32", clear=True)
    (VENV / "made-in").write_bytes(os.fsencode(ROOT))


def pip_installs(*projects: str | Path) -> bool:
    # Building Typst would take Rust, and a long time.
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "--only-binary=typst", "-c", str(LOCK)]
    pip += [f"--editable={project}" for project in projects]
    return not subprocess.call(pip, cwd=ROOT, stdout=sys.stderr)


def install(extras: str, games: Sequence[Path] = ()) -> None:
    """Install once for each state of the project's dependencies."""
    sources = [LOCK, *(folder / "pyproject.toml" for folder in (ROOT, *games))]
    wanted = b"".join(source.read_bytes() for source in sources) + extras.encode()
    stamp = VENV / f"installed-{hashlib.sha256(wanted).hexdigest()[:16]}"
    if (VENV / "pyvenv.cfg").exists() and not venv_runs():
        print(f"{VENV} no longer runs, so it is being made again.", file=sys.stderr)
        shutil.rmtree(VENV)
    if stamp.exists():
        return
    print("Setting up Tableside. This happens once, and takes a minute.", file=sys.stderr)
    try:
        make_venv()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make {VENV}: {error}\nOn Debian and Ubuntu, install python3-venv.")
    if not pip_installs(f".{extras}", *games):
        if extras != "[paper]" or not pip_installs("."):
            sys.exit("Set-up failed. The lines above say why.")
        print(
            "Typst could not be installed, so Tableside will do everything but print. "
            f"To try again, delete {VENV}.",
            file=sys.stderr,
        )
    stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tableside needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]", sorted(file.parent for file in ROOT.glob("examples/*/pyproject.toml")))
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n2", "--dist=loadgroup", *arguments[1:]], cwd=ROOT
        )
    if arguments[:1] == ["app"]:
        install("[app]")
        build = [str(PYTHON), "-m", "PyInstaller", "--noconfirm", "app/tableside.spec"]
        return subprocess.call([*build, *arguments[1:]], cwd=ROOT)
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
