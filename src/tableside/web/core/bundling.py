"""A page's script modules as one file, so that a first visit makes one request for them all."""

import re
from collections.abc import Iterable, Mapping

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"\./([\w.]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:const|function|class) (\w+))", re.MULTILINE)


def bundled(files: Mapping[str, bytes], entries: Iterable[str]) -> bytes:
    """Each runs once, after those that it imports. Only named imports and exports are read."""
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        if name in parts:
            return
        source = files[name].decode()
        for _, imported in _IMPORT.findall(source):
            add(imported)
        body = _IMPORT.sub(
            lambda it: f'const {it[1]} = modules["{it[2]}"];' if it[1] else "", source
        )
        exports = ", ".join(_EXPORT.findall(body))
        parts[name] = (
            f'modules["{name}"] = (() => {{\n{_EXPORT.sub("", body)}return {{ {exports} }};\n}})();\n'
        )

    for entry in entries:
        add(entry)
    return "\n".join(("const modules = {};", *parts.values())).encode()
