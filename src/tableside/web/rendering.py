"""Templates, with everything that people typed escaped."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import segno
from jinja2 import Environment, PackageLoader, StrictUndefined
from litestar import Response
from markupsafe import Markup

from tableside.core import text
from tableside.core.game import AnyGame
from tableside.core.options import described
from tableside.core.seating import name_of

STATIC = Path(__file__).parent / "static"
# Part of every static file's address, so that an upgrade never meets a cached old script.
BUILD = hashlib.sha256(b"".join(p.read_bytes() for p in sorted(STATIC.rglob("*.*")))).hexdigest()[
    :8
]


def _qr(url: str) -> Markup:
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))


@cache
def templates(game: AnyGame | None = None) -> Environment:
    """Each game has its own, so that its macros see `game` without being passed it."""
    environment = Environment(
        loader=PackageLoader("tableside.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        signed=text.signed, series=text.series, percent=text.percent, qr=_qr, fold=text.fold
    )
    environment.globals.update(
        game=game,
        ref=game and game.reference,
        static=f"/static/{BUILD}",
        count=text.count,
        described=described,
        name_of=name_of,
    )
    return environment


def render(template: str, game: AnyGame | None = None, /, **values: Any) -> str:
    return templates(game).get_template(template).render(values)


def page(
    template: str, status: int = 200, game: AnyGame | None = None, **values: Any
) -> Response[str]:
    return Response(render(template, game, **values), status_code=status, media_type="text/html")
