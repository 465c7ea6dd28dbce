"""Templates, with everything that people typed escaped."""

import hashlib
import re
from datetime import UTC, datetime
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import segno
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.runtime import Context
from litestar import Response
from markupsafe import Markup, escape

from tableside.games import all_games
from tableside.games.adventures import adventures_of
from tableside.kit import Move, Panel, direction, name_of, text
from tableside.kit.files import LARGEST_FILE
from tableside.kit.game import AnyGame
from tableside.kit.notation import flat_fields
from tableside.kit.options import described
from tableside.table.core import markup
from tableside.table.features.pictures.encoding import LARGEST_UPLOAD
from tableside.table.features.pictures.feature import may_remove, picture_of
from tableside.web.jackets import jacket_of

TEMPLATES = Path(__file__).parent / "templates"
PLACE = Markup('<div id="{}" class="placed" data-panel></div>')
_DATA = re.compile(r'<textarea[^>]*>[^<]*|(?<=\s)(?!data-sure=)[\w-]+="[^"]*"')


def _static_files() -> dict[str, Path]:
    ours = {path.name: path for path in sorted((Path(__file__).parent / "static").iterdir())}
    styles = {f"games/{game.key}.css": game.folder / "ui/style.css" for game in all_games()}
    return ours | {name: path for name, path in styles.items() if path.exists()}


STATIC_FILES = {name: path.read_bytes() for name, path in _static_files().items()}
# The address names the files' content, so that an upgrade never meets a cached old script.
STATIC = f"/static/{hashlib.sha256(b''.join(STATIC_FILES.values())).hexdigest()[:8]}"


def _qr(url: str) -> Markup:
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))


def _as_form(move: Move) -> dict[str, str]:
    fields = flat_fields(move)
    return {"_move": fields.pop("type")} | fields


def _stylesheet(game: AnyGame) -> Markup:
    name = f"games/{game.key}.css"
    link = Markup('<link rel="stylesheet" href="{}/{}">').format(STATIC, name)
    return link if name in STATIC_FILES else Markup()


def _escape_text(value: object) -> Markup:
    return escape(direction.isolated(value) if type(value) is str else value)


_escaped_words = lru_cache(maxsize=4096)(_escape_text)


def _escape(value: object) -> str:
    """A move writes a hundred values or more, and most are numbers, names and the game's words."""
    if type(value) is str and len(value) < 100:
        return _escaped_words(value)
    if type(value) is int:
        return str(value)
    return value if type(value) is Markup else _escape_text(value)


def _finished(html: str) -> str:
    """Marks of direction are for reading, so take them out of what is edited or sent back."""
    if direction.OPEN not in html:
        return html
    return _DATA.sub(lambda found: direction.unmarked(found[0]), html)


class _Loader(FileSystemLoader):
    def load(self, *args: Any, **kwargs: Any) -> Template:
        template = super().load(*args, **kwargs)
        # Jinja has no setting for the function with which a compiled template escapes.
        template.root_render_func.__globals__["escape"] = _escape
        return template


@cache
def templates(game: AnyGame | None = None) -> Environment:
    """Each game has its own, which looks in the game's folder first."""
    environment = Environment(
        loader=_Loader([game.folder / "ui/templates", TEMPLATES] if game else TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(
        signed=text.signed,
        series=text.series,
        span=text.span,
        percent=text.percent,
        fold=text.fold,
        own_words=direction.own_words,
        markdown=partial(markup.block, linked=True),
        emphasis=partial(markup.inline, linked=True),
        qr=_qr,
        as_form=_as_form,
    )
    environment.globals.update(
        game=game,
        static=STATIC,
        utc=lambda at: datetime.fromtimestamp(at, UTC),
        largest_picture=LARGEST_UPLOAD,
        picture_of=picture_of,
        may_remove_picture=may_remove,
        largest_file=LARGEST_FILE,
        stylesheet=_stylesheet,
        place=PLACE.format,
        count=text.count,
        described=described,
        adventures_of=adventures_of,
        jacket_of=jacket_of,
        name_of=name_of,
    )
    environment.globals["ui"] = environment.get_template("ui.html").module
    return environment


def render(template: str, game: AnyGame | None = None, /, **values: Any) -> str:
    return _finished(templates(game).get_template(template).render(values))


def page(
    template: str, status: int = 200, game: AnyGame | None = None, **values: Any
) -> Response[str]:
    return Response(render(template, game, **values), status_code=status, media_type="text/html")


@cache
def _prepared(game: AnyGame, kind: type[Panel]) -> tuple[Template, list[str]]:
    names = [name for name in dir(kind) if not name.startswith("_")]
    return templates(game).get_template(kind.template), names


def draw(game: AnyGame, panel: Panel) -> Markup:
    template, names = _prepared(game, type(panel))
    values = template.environment.globals.copy()
    for name in names:
        values[name] = getattr(panel, name)
    # `render` would copy the globals three times more, and this runs several times for every move.
    context = Context(template.environment, values, template.name, template.blocks)
    return Markup(_finished("".join(template.root_render_func(context))))


def how_to_play(game: AnyGame) -> Markup:
    return Markup(render("how.html", game, **game.lists))
