"""Checks that a game's page draws."""

import re
from collections import deque
from collections.abc import Mapping
from html import unescape
from typing import Any

from tableside.checks.sitting import Failed, Setup, expect
from tableside.kit import Panel, Refusal
from tableside.kit.game import AnyGame
from tableside.kit.panels import open_sheet
from tableside.kit.text import fold
from tableside.web.core.rendering import PLACE, draw, how_to_play, render

Panels = Mapping[str, Panel | None]

_PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))
_OPENER = re.compile(r'data-sheet="([^"]*)"')
_TABLE_SHEETS = {"invite", "private", "screen", "rules", "correction", "files", "bring", "pictures"}


class _Drawn:
    """Draws nothing that is the same as it lately was, for this seat or another."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.others = _TABLE_SHEETS | {f"term-{fold(word)}" for word in game.terms}
        """The sheets that are not the game's to open."""
        self._lately: dict[str, deque[tuple[Panel, str]]] = {}

    def __call__(self, place: str, panel: Panel) -> str:
        lately = self._lately.setdefault(place, deque(maxlen=self.game.most_players + 2))
        for seen, html in lately:
            if seen == panel:
                return html
        lately.appendleft((panel, html := str(draw(self.game, panel))))
        return html


def pages_draw(setup: Setup) -> None:
    """Every panel draws for every seat, and so do the sheets that pages offer."""
    game = setup.game
    render("cover.html", game)
    drawn = _Drawn(game)
    _open_sheets(drawn, setup.sit().seat_views()[0], how_to_play(game))
    for moment, sitting in enumerate(setup.moments(every=3)):
        views = sitting.seat_views()
        # Sheets are many, so each moment opens those of two seats: one that is due, and one in turn.
        due = [wait.seat for wait in game.waiting_on(sitting.table.state)] or [0]
        opening = (due[moment % len(due)], views[moment % len(views)].seat)
        for view in views:
            panels, page = game.panels(view), ""
            places: dict[str, list[str]] = {}
            for name, panel in panels.items():
                if panel is None:
                    continue
                html = drawn(name, panel)
                places[name] = [*map(unescape, _PLACED.findall(html))]
                # A spectator's "move" is the table's own.
                page += html if view.seat is not None or name != "move" else ""
            for name in ("board", "sheets", *map(unescape, _PLACED.findall(page))):
                expect(name in panels, f"the page has a place for “{name}”, and no such panel.")
            _check_turn(game.turn_panels(view), panels, places)
            if view.seat in opening or not moment:
                _open_sheets(drawn, view, page)


def _check_turn(turn: Panels, whole: Panels, places: dict[str, list[str]]) -> None:
    expect(("stakes" in turn) == ("stakes" in whole), "`turn_panels` differs in “stakes”.")
    due = ["move", "stakes", "held", "spotlight"]
    for name in due:
        expect(turn.get(name) == whole.get(name), f"`turn_panels` differs in “{name}”.")
        due += [place for place in places.get(name, ()) if place not in due]


def _open_sheets(drawn: _Drawn, view: Any, page: str) -> None:
    """Open each sheet that the page offers, and each that those offer."""
    game, done = drawn.game, set(drawn.others)
    offered = [(each, "") for each in map(unescape, _OPENER.findall(page))]
    while offered:
        address, offerer = offered.pop()
        if address in done:
            continue
        done.add(address)
        cause = f"seat {view.seat} is offered the sheet “{address}”, which does not open."
        try:
            sheet = open_sheet(game.sheets, view, address)
        except Refusal as refusal:
            raise Failed(f"{cause} {refusal}") from None
        if sheet is None:
            raise Failed(cause)
        name, more = address.partition("/")[0], _OPENER.findall(drawn(address, sheet))
        # A sheet may offer itself for ever, as "Roll again" does. Once is enough.
        offered += [(each, name) for each in map(unescape, more) if name != offerer]
