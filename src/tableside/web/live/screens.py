"""One viewer's page, as panels."""

import re
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from tableside.kit import Panel
from tableside.kit.direction import isolated
from tableside.table.core.faults import log_once
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.room import Room
from tableside.table.core.state import AnyTable, Roster
from tableside.table.core.views import status_line
from tableside.web.core.feature import Viewer
from tableside.web.core.rendering import PLACE
from tableside.web.live.drawn import Drawn
from tableside.web.live.panels import Undrawn, Watching

_PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))


class Screen:
    """Remembers what one browser has, and gives it only what has changed."""

    def __init__(
        self, drawn: Drawn, person: int | None, wanted_seat: int | None = None, proven: bool = True
    ) -> None:
        self._proven = proven
        self._drawn, self._person, self._wanted = drawn, person, wanted_seat
        self._shown: Mapping[str, Panel | None] = {}
        self._own: dict[str, Panel | None] = {}
        self._sources: list[object] = []
        self._version = 0
        self._roster: Roster | None = None
        self._seat: int | None = None
        self._held: set[int] = set()

    def update(self, table: AnyTable, connected: tuple[int, ...] = ()) -> dict[str, Any]:
        return self._changes(table, self._drawn, connected)

    def update_in_steps(self, room: Room) -> dict[str, Any]:
        """An update whose `steps`, if bots have moved, are the updates that lead up to it."""
        moments = self._drawn.steps_since(room.burst, self._version)
        steps = [self._changes(*moment, room.connected) for moment in moments]
        update = self.update(room.table, room.connected)
        return update | {"steps": steps} if steps else update

    def _changes(self, table: AnyTable, drawn: Drawn, connected: tuple[int, ...]) -> dict[str, Any]:
        roster, person, shown = table.roster, self._person, self._shown
        drawn.move_on(table)
        if not self._proven:
            table = replace(table, unproven=person)
        if roster is not self._roster:
            self._roster, self._seat = roster, seat_played(table, person, self._wanted)
            self._held, self._sources = {seat.number for seat in roster.held_by(person)}, []
        seat, waiting = self._seat, [wait.seat for wait in drawn.waits]
        viewer = Viewer(table, person, seat)

        panels = {**_game_panels(table, person, seat), "strip": drawn.strip(roster, connected)}
        if seat is None:
            panels["move"] = Watching()
        changed = {
            name: drawn.html(name, panel)
            for name, panel in panels.items()
            if name not in shown or shown[name] != panel
        }
        if drawn.sources != self._sources:
            changed |= self._features_panels(viewer, drawn)

        status, mine = status_line(table, drawn.waits, seat)
        update: dict[str, Any] = {
            "version": table.version,
            "notebook": table.edition,
            "seat": seat,
            "you": person,
            "hosting": viewer.is_hosting,
            "status": isolated(status),
            "mine": mine or any(each != seat and each in self._held for each in waiting),
            "waiting": waiting,
            "panels": changed,
            "story": drawn.story(table, self._version, person),
        }
        if drawn.ending_is_news:
            update["ended"] = True
        for more in drawn.features.updates:
            update |= more(viewer, self._version)
        self._shown, self._version = panels, table.version
        return update

    def _features_panels(self, viewer: Viewer, drawn: Drawn) -> dict[str, str]:
        """Only those are built whose sources have changed."""
        changed, before, own = {}, self._sources, self._own
        for place, live in enumerate(drawn.features.panels):
            if not before or before[place] != drawn.sources[place]:
                panel = live.build(viewer)
                if live.name not in own or own[live.name] != panel:
                    own[live.name], changed[live.name] = panel, drawn.html(live.name, panel)
        self._sources = drawn.sources
        return changed

    def page(self, table: AnyTable) -> dict[str, Any]:
        """A first update, with each part of the page put together."""
        update = self.update(table)
        names = ("board", "move", "sheets", *update["panels"])
        parts = {name: _assembled(update["panels"], name) for name in names}
        return update | {"page": parts, "story": [Markup(each) for each in update["story"]]}


def _game_panels(
    table: AnyTable, person: int | None, seat: int | None
) -> Mapping[str, Panel | None]:
    game = table.game
    try:
        return game.panels(view_for(table, person, seat))
    except Exception as error:
        log_once(f"{game.title} could not lay out its page", error)
        # What was there before is out of date, and its controls would mislead.
        return {"board": Undrawn(), "move": None, "sheets": None}


def _assembled(panels: Mapping[str, str], name: str) -> Markup:
    def filled(place: re.Match[str]) -> str:
        return f"{place[0].removesuffix('</div>')}{_assembled(panels, place[1])}</div>"

    return Markup(_PLACED.sub(filled, panels.get(name, "")))
