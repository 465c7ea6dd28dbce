"""Writing a site's folder."""

import asyncio
import gzip
import hashlib
import html
import json
import re
from collections.abc import Sequence
from pathlib import Path

from tableside.kit import require
from tableside.web.core.assets import OF_FEATURES
from tableside.web.published import bytecode, fetching, packing
from tableside.web.published.cookies import Jar
from tableside.web.published.hosting import Host
from tableside.web.published.saving import SavedSQLite

SHELL = Path(__file__).with_name("shell")
FILES, WORKER = "files", "service-worker.js"
_ROOT = "/play"
_LINKED = re.compile(rf'((?:<img[^>]* src|<link[^>]* href)=")({_ROOT}/[^"]*)')
_SCRIPT = re.compile(r"<script.*?</script>\s*", re.DOTALL)
_ENDINGS = {"image/svg+xml": "svg", "text/css": "css"}


def build(folder: Path, featured: Sequence[str]) -> int:
    """Returns its size in bytes. `featured` has the texts of an author's own adventures."""
    is_ours = not folder.exists() or not any(folder.iterdir()) or (folder / WORKER).exists()
    require(is_ours, f"{folder} has other files in it. Publish to a new or an empty folder.")
    front, files = asyncio.run(_front_page(featured))
    runtime = fetching.pyodide() | {"libraries.zip": packing.libraries()}
    runtime |= {"application.zip": packing.application(featured)}
    runtime |= {name: (SHELL / name).read_bytes() for name in ("worker.js", "python.mjs")}
    runtime = bytecode.compiled(runtime)
    # Not every host compresses, and some would unpack a ".gz" for us, so the browser always does.
    packed = {name: gzip.compress(body, 9, mtime=0) for name, body in runtime.items()}
    sources = {name: _named(body, "bin") for name, body in packed.items()}
    files |= {sources[name]: body for name, body in packed.items()}
    files |= {name: (SHELL / name).read_bytes() for name in ("shell.js", "shell.css")}
    files |= {name: OF_FEATURES["installing"][name] for name in _ICONS}
    files |= {"index.html": _shell(front).encode(), "app.webmanifest": _manifest()}
    listing = {
        "edition": hashlib.sha256(b"".join(files.values())).hexdigest()[:12],
        "plain": [name for name in files if name not in sources.values()],
        "packed": {name: [sources[name], len(body)] for name, body in packed.items()},
    }
    files[WORKER] = (
        f"const SITE = {json.dumps(listing)};\n".encode() + (SHELL / WORKER).read_bytes()
    )
    (folder / FILES).mkdir(parents=True, exist_ok=True)
    for old in (folder / FILES).iterdir():
        if re.fullmatch(r"[0-9a-f]{16}\.\w+", old.name):
            old.unlink()
    for name, body in files.items():
        (folder / name).write_bytes(body)
    return sum(map(len, files.values()))


_ICONS = ("icon-180.png", "icon-192.png", "icon-512.png")


def _named(body: bytes, ending: str) -> str:
    return f"{FILES}/{hashlib.sha256(body).hexdigest()[:16]}.{ending}"


async def _front_page(featured: Sequence[str]) -> tuple[str, dict[str, bytes]]:
    """As a newcomer gets it, to read while the rest loads; and its pictures and styles."""
    database = SavedSQLite({})
    database.migrate()
    host, files, places = Host(database, Jar(), _ROOT, featured), {}, {}
    async with host.app.lifespan():
        page = _SCRIPT.sub("", (await host.answer("GET", f"http://site{_ROOT}/")).body.decode())
        for _, path in _LINKED.findall(page):
            answer = await host.answer("GET", f"http://site{html.unescape(path)}")
            kind = dict(answer.headers)["content-type"].partition(";")[0]
            places[path] = _named(answer.body, _ENDINGS[kind])
            files[places[path]] = answer.body
    page = _LINKED.sub(lambda found: found[1] + places[found[2]], page)
    return page.replace(f'="{_ROOT}/', f'="{_ROOT[1:]}/'), files


def _shell(front: str) -> str:
    head, body = (SHELL / "shell.html").read_text("utf-8").split("<body>")
    return front.replace("</head>", f"{head}</head>", 1).replace("</body>", f"{body}</body>", 1)


def _manifest() -> bytes:
    icons = [{"src": f"icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
    fields = {"name": "Tableside", "start_url": ".", "display": "standalone", "icons": icons}
    return json.dumps(fields | {"background_color": "#f6f1e7", "theme_color": "#c2361f"}).encode()
