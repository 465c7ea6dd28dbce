"""Answers that a browser saves as files."""

import re
from typing import Any
from urllib.parse import quote

from litestar import Response


def saved_as(name: str, suffix: str) -> dict[str, str]:
    safe = re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "tableside"
    header = f"attachment; filename*=UTF-8''{quote(f'{safe}.{suffix}', safe='')}"
    return {"content-disposition": header}


def attachment(content: str | bytes, name: str, suffix: str, media_type: str) -> Response[Any]:
    return Response(content, media_type=media_type, headers=saved_as(name, suffix))
