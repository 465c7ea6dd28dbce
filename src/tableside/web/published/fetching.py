"""What a site needs that is not installed: Pyodide, and the one compiled library, built for it."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from tableside.kit import Refusal, require
from tableside.kit.text import tidy

PYODIDE, PYTHON, PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0_wasm32"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")


def pyodide() -> dict[str, bytes]:
    require(shutil.which("node"), "Publishing needs Node.js, with npm. Install it, and try again.")
    npm = shutil.which("npm") or "npm"
    package = _fetched(f"pyodide-{PYODIDE}.tgz", "Pyodide", npm, "pack", f"pyodide@{PYODIDE}")
    is_ours = hashlib.sha256(package.read_bytes()).hexdigest() == _PYODIDE_SHA256
    require(is_ours, f"{package} is not Pyodide {PYODIDE}. Delete it, and try again.")
    with tarfile.open(package) as archive:
        files = {
            name: archive.extractfile(f"package/{name}")
            for name in (*_RUNTIME, "pyodide-lock.json")
        }
        return {name: file.read() for name, file in files.items() if file}


def msgspec_wheel() -> Path:
    number = version("msgspec")
    wanted = ("--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}")
    pip = (sys.executable, "-m", "pip", "download", "--no-deps", *wanted, f"msgspec=={number}")
    return _fetched(f"msgspec-{number}-{PLATFORM}.whl", "msgspec", *pip)


def _fetched(name: str, what: str, *command: str) -> Path:
    """The one file that a command downloads. It is kept for next time."""
    kept = user_cache_path("tableside", appauthor=False, ensure_exists=True) / name
    if not kept.exists():
        with TemporaryDirectory(dir=kept.parent) as folder:
            try:
                subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
            except FileNotFoundError:
                raise Refusal(f"Publishing fetches {what} with npm. Install Node.js.") from None
            except subprocess.CalledProcessError as error:
                raise Refusal(f"{what} could not be fetched: {tidy(error.stderr[-400:])}") from None
            next(Path(folder).iterdir()).replace(kept)
    return kept
