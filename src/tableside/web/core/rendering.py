"""Templates, with everything that people typed escaped."""

import re
from collections.abc import MutableMapping
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

import segno
from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    pass_context,
)
from jinja2.runtime import Context
from litestar import Response
from markupsafe import Markup

from tableside.games.adventures import adventures_of
from tableside.kit import Move, Panel, direction, name_of, text
from tableside.kit.files import LARGEST_FILE
from tableside.kit.game import AnyGame
from tableside.kit.notation import flat_fields
from tableside.kit.options import described
from tableside.table.core import markup
from tableside.web.core.assets import OF_GAMES, WEB, asset
from tableside.web.core.covers import cover_of
from tableside.web.core.feature import Control, answering
from tableside.web.core.mount import address
from tableside.web.core.scenery import backdrop_at

PLACE = Markup('<div id="{}" class="placed" data-panel></div>')

_DATA = re.compile(r'<textarea[^>]*>[^<]*|(?<=\s)(?!data-sure=)[\w-]+="[^"]*"')


def _qr(url: str) -> Markup:
    code = segno.make(url, micro=False)
    return Markup(code.svg_inline(omitsize=True, light="#fff", title="QR code of the link"))


def _as_form(move: Move) -> dict[str, str]:
    fields = flat_fields(move)
    return {"_move": fields.pop("type")} | fields


def _stylesheet(game: AnyGame) -> Markup:
    name = f"games/{game.key}.css"
    link = Markup('<link rel="stylesheet" href="{}">').format(asset(name))
    return link if name in OF_GAMES else Markup()


@pass_context
def _controls(context: Context, slot: str) -> list[Control]:
    found = (each for each in answering.get().controls if each.slot == slot)
    return [each for each in found if not each.suits or each.suits(context["game"])]


@pass_context
def _slot(context: Context, name: str, *groups: str, **values: object) -> Markup:
    """The features' controls for a slot, or for some of its groups. A button is given `look`."""
    found = [each for each in _controls(context, name) if not groups or each.group in groups]
    template = context.environment.get_template("slot.html")
    return Markup(template.render(context.get_all(), controls=found, **values))


def _isolated(value: object) -> object:
    return direction.isolated(value) if type(value) is str and not value.isascii() else value


def _finished(html: str) -> str:
    """Marks of direction are for reading, so take them out of what is edited or sent back."""
    if direction.OPEN not in html:
        return html
    return _DATA.sub(lambda found: direction.unmarked(found[0]), html)


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies these, and Jinja's own `ChainMap` is slow to copy."""
        return {**self.globals, **(d or {})}


@cache
def templates(game: AnyGame | None = None) -> Environment:
    """Each game has its own, which looks in the game's folder first. A feature's are `NAME/FILE`."""
    shared = [game.folder / "ui/templates"] if game else []
    own = {each.parent.name: FileSystemLoader(each) for each in WEB.glob("features/*/templates")}
    environment = _Templates(
        loader=ChoiceLoader(
            [FileSystemLoader([*shared, WEB / "core/templates"]), PrefixLoader(own)]
        ),
        finalize=_isolated,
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
        address=address,
        asset=asset,
        slot=_slot,
        controls=_controls,
        utc=lambda at: datetime.fromtimestamp(at, UTC),
        largest_file=LARGEST_FILE,
        stylesheet=_stylesheet,
        place=PLACE.format,
        count=text.count,
        described=described,
        adventures_of=adventures_of,
        cover_of=cover_of,
        backdrop_at=backdrop_at,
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
def _public_names(kind: type[Panel]) -> list[str]:
    return [name for name in dir(kind) if not name.startswith("_")]


def draw(game: AnyGame, panel: Panel, table_id: str = "") -> Markup:
    values = {"table_id": table_id} | {
        name: getattr(panel, name) for name in _public_names(type(panel))
    }
    return Markup(_finished(templates(game).get_template(panel.template).render(values)))


def how_to_play(game: AnyGame) -> Markup:
    return Markup(render("how.html", game, **game.lists))
