"""Checks that a game's page draws."""

import re
from html import unescape
from typing import Any

from tableside.checks.sitting import Failed, Setup, expect
from tableside.kit import Panel, Refusal
from tableside.kit.game import AnyGame
from tableside.kit.panels import open_sheet
from tableside.kit.text import fold
from tableside.web.core.rendering import PLACE, draw, how_to_play, render

_PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))
_OPENER = re.compile(r'data-sheet="([^"]*)"')
_TABLE_SHEETS = {"invite", "private", "screen", "rules", "correction", "files", "bring", "pictures"}


def pages_draw(setup: Setup) -> None:
    """Every panel, and every sheet that a page offers, draws for every seat."""
    game = setup.game
    render("cover.html", game)
    _open_sheets(game, setup.sit().seat_views()[0], how_to_play(game))
    drawn: dict[tuple[int | None, str], tuple[Panel, str]] = {}
    for sitting in setup.moments(every=3):
        for view in sitting.seat_views():
            panels, page = game.panels(view), ""
            for name, panel in panels.items():
                if panel is None:
                    continue
                if (seen := drawn.get((view.seat, name))) is None or seen[0] != panel:
                    seen = drawn[view.seat, name] = panel, str(draw(game, panel))
                # A spectator's "move" is the table's own.
                page += seen[1] if view.seat is not None or name != "move" else ""
            for name in ("board", "sheets", *map(unescape, _PLACED.findall(page))):
                expect(name in panels, f"the page has a place for “{name}”, and no such panel.")
            _open_sheets(game, view, page)


def _open_sheets(game: AnyGame, view: Any, page: str) -> None:
    """Open each sheet that the page offers, and each that those offer."""
    done = _TABLE_SHEETS | {f"term-{fold(word)}" for word in game.terms}
    offered = _OPENER.findall(page)
    while offered:
        if (address := unescape(offered.pop())) in done:
            continue
        done.add(address)
        cause = f"seat {view.seat} is offered the sheet “{address}”, which does not open."
        try:
            sheet = open_sheet(game.sheets, view, address)
        except Refusal as refusal:
            raise Failed(f"{cause} {refusal}") from None
        if sheet is None:
            raise Failed(cause)
        offered += _OPENER.findall(draw(game, sheet))
