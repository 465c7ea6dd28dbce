"""One viewer's page, as panels. A panel is drawn once for all who see the same thing."""

from collections import deque
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from jinja2 import Template
from markupsafe import Markup

from tableside.core.game import AnyGame
from tableside.core.records import Record
from tableside.core.seating import Wait
from tableside.table.moving import seat_played
from tableside.table.room import Room
from tableside.table.state import AnyTable, Roster
from tableside.table.views import story_since, waiting_line
from tableside.web.rendering import templates

_SHARED = ("notices", "people", "passage")


class Presence(Record, frozen=True):
    """What the table's own panels show."""

    id: str
    roster: Roster
    you: int | None
    seat: int | None
    options: Record
    elsewhere: tuple[Wait, ...]
    """Moves that are due from other seats that this person holds."""


@cache
def _template(game: AnyGame, name: str) -> Template:
    return templates(game).get_template(f"{'table' if name in _SHARED else game.key}/{name}.html")


class Drawn:
    """What has been drawn at one table since its last entry."""

    def __init__(self, game: AnyGame, table_id: str = "") -> None:
        self._game, self._values = game, {**templates(game).globals, "here": f"/t/{table_id}"}
        self._recent: dict[str, deque[tuple[object, Markup]]] = {}
        self._version = 0

    def move_on(self, version: int) -> None:
        # Older drawings are seldom asked for again, and a thousand tables' worth adds up.
        if version != self._version:
            self._version, self._recent = version, {}

    def html(self, name: str, shows: object) -> Markup:
        if name not in self._recent:
            self._recent[name] = deque(maxlen=4)
        for seen, html in self._recent[name]:
            if seen == shows:
                return html
        # A panel that takes several shapes names the template of each.
        template = _template(self._game, getattr(shows, "template", name))
        values = self._values | {"p": shows}
        html = Markup("".join(template.root_render_func(template.new_context(values, shared=True))))
        self._recent[name].appendleft((shows, html))
        return html


_DRAWN: WeakKeyDictionary[Room, Drawn] = WeakKeyDictionary()


def drawn_at(room: Room) -> Drawn:
    if room not in _DRAWN:
        _DRAWN[room] = Drawn(room.table.game, room.table.id)
    return _DRAWN[room]


class Screen:
    """Remembers what one browser has, and gives it only what has changed."""

    def __init__(self, drawn: Drawn, person: int | None, wanted_seat: int | None = None) -> None:
        self._drawn, self._person, self._wanted = drawn, person, wanted_seat
        self._shown: dict[str, object] = {}
        self._version = 0

    def update(self, table: AnyTable) -> dict[str, Any]:
        game, roster = table.game, table.roster
        self._drawn.move_on(table.version)
        held = [each.number for each in roster.held_by(self._person)]
        seat, waits = seat_played(table, self._person, self._wanted), game.waiting_on(table.state)
        elsewhere = tuple(w for w in waits if w.seat != seat and w.seat in held) if held[1:] else ()
        presence = Presence(
            table.id, roster, self._person, seat, game.options(table.state), elsewhere
        )
        panels = {
            **game.panels(game.view(table.state, seat)),
            "notices": presence,
            "people": presence,
        }
        changed = {
            name: self._drawn.html(name, shows)
            for name, shows in panels.items()
            if name not in self._shown or self._shown[name] != shows
        }
        story = story_since(table, self._version)
        status, mine = waiting_line(roster, waits, seat)
        update = {
            "version": table.version,
            "seat": seat,
            "status": status,
            "mine": mine or bool(elsewhere),
            "panels": changed,
            "story": [self._drawn.html("passage", passage) for passage in story],
        }
        self._shown, self._version = panels, table.version
        return update
