"""Compiling takes most of a first start, so the browser keeps its archives with bytecode added."""

import asyncio
import io
import marshal
import sys
from importlib.util import MAGIC_NUMBER, cache_from_source
from zipfile import ZipFile

_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


async def with_bytecode(archive: bytes, folder: str, is_unpacked: bool) -> bytes:
    """For the modules that are in use. `folder` is where its files are imported from."""
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(io.BytesIO(archive)) as old, ZipFile(made := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, content := old.read(name))
            if name.endswith(".py") and f"{folder}/{name}" in used:
                code = compile(content, f"{folder}/{name}", "exec", dont_inherit=True)
                place = cache_from_source(name) if is_unpacked else f"{name}c"
                new.writestr(place, _UNCHECKED + marshal.dumps(code))
                await asyncio.sleep(0)  # A tap must not wait for the rest.
    return made.getvalue()
