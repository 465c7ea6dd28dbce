"""Compiling would take most of a visitor's wait, so it is done once, by Pyodide under Node.js."""

import marshal
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from tableside.kit import require
from tableside.kit.text import tidy
from tableside.web.published.cookies import Jar
from tableside.web.published.hosting import Host
from tableside.web.published.saving import SavedSQLite

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    """The runtime's files, with bytecode in place of the source that every start imports."""
    with TemporaryDirectory() as scratch:
        for name, content in runtime.items():
            Path(scratch, name).write_bytes(content)
        shutil.copy(Path(__file__).with_name("compile.mjs"), scratch)
        command = [shutil.which("node") or "node", "compile.mjs"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        require(not done.returncode, f"The site would not start: {tidy(done.stderr[-600:])}")
        return {name: Path(scratch, name).read_bytes() for name in runtime}


def add_bytecode(folder: str) -> None:
    """Runs under Pyodide. It compiles the modules that a site imports as it starts."""
    Host(SavedSQLite({}), Jar(), "", ())
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    standard = next(path for path in sys.path if path.startswith("/lib/") and path.endswith(".zip"))
    places = {"python_stdlib.zip": standard, "libraries.zip": "/libraries.zip"}
    for archive, place in (*places.items(), ("application.zip", "/application")):
        with ZipFile(path := Path(folder, archive)) as old:
            files = [(info, old.read(info)) for info in old.infolist()]
        with ZipFile(path, "w") as new:
            for info, content in files:
                info.compress_type, name = 0, info.filename
                if name.endswith(".py") and f"{place}/{name}" in used:
                    # Without docstrings, which would be a megabyte.
                    code = compile(content, f"{place}/{name}", "exec", 0, True, optimize=2)
                    if name.endswith("__init__.py"):  # anyio reads its own, to import lazily.
                        new.writestr(info, content)
                    info, content = ZipInfo(f"{name}c"), _UNCHECKED + marshal.dumps(code)
                new.writestr(info, content)
