"""The Python that a site runs, as two archives: the libraries, and Tableside with its games."""

import io
from collections.abc import Iterator, Mapping, Sequence
from importlib.metadata import distribution, entry_points, version
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from tableside.games import all_games
from tableside.web.published import fetching

_LIBRARIES = (
    *("anyascii", "anyio", "idna", "jinja2", "litestar", "markdown-it-py", "markupsafe", "mdurl"),
    *("multidict", "multipart", "platformdirs", "pyyaml", "segno", "sniffio", "tomli-w"),
    "typing-extensions",
)
_UNUSED = ("tableside/cli/", "tableside/checks/", "tableside/web/server/")
_COMPILED = (".so", ".pyd", ".pyc", ".pyi", ".c", ".h")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """Not compressed, as the whole is; and undated, so that the same files give the same bytes."""
    with ZipFile(made := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content)
    return made.getvalue()


def libraries() -> bytes:
    """As they are installed here. Each runs without its compiled parts."""
    files = (file for name in _LIBRARIES for file in distribution(name).files or ())
    wanted = (f for f in files if f.suffix not in _COMPILED and f.parts[0] != "..")
    pure = (f for f in wanted if not f.parts[0].endswith(".dist-info") or f.name == "METADATA")
    return _zipped({file.as_posix(): file.read_binary() for file in pure})


def application(featured: Sequence[str]) -> bytes:
    keys = [game.key for game in all_games()]
    games = [entry for entry in entry_points(group="tableside.games") if entry.name in keys]
    packages = {"tableside", *(entry.module.partition(".")[0] for entry in games)}
    files = {name: content for package in packages for name, content in _files_of(package)}
    with ZipFile(fetching.msgspec_wheel()) as wheel:
        files |= {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}
    listed = "".join(sorted({f"{entry.name} = {entry.value}\n" for entry in games}))
    texts = {
        "tableside.dist-info/METADATA": f"Name: tableside\nVersion: {version('tableside')}\n",
        "tableside.dist-info/entry_points.txt": f"[tableside.games]\n{listed}",
        **{f"featured/{at:03}.toml": text for at, text in enumerate(featured)},
    }
    return _zipped(files | {name: text.encode() for name, text in texts.items()})


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(package)
    assert spec and spec.origin
    start = Path(spec.origin)
    paths = start.parent.rglob("*") if spec.submodule_search_locations else [start]
    above = start.parent.parent if spec.submodule_search_locations else start.parent
    for path in paths:
        name = path.relative_to(above).as_posix()
        if path.is_file() and path.suffix not in _COMPILED and not name.startswith(_UNUSED):
            yield name, path.read_bytes()
