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
from tableside.table.core.views import (
    clearable,
    ending_is_news,
    has_just_ended,
    public_facts,
    status_line,
)
from tableside.table.features.edits.feature import reworded_since
from tableside.table.features.narrator.feature import narrator_trouble
from tableside.table.features.pictures.gallery import Gallery
from tableside.table.features.proof.passwords import Passwords
from tableside.table.features.proof.proving import let_in_as
from tableside.table.features.returning.feature import returners
from tableside.table.features.take_backs.feature import has_moved
from tableside.web.live.drawn import Drawn
from tableside.web.live.panels import (
    Due,
    GalleryStyles,
    Notices,
    People,
    Reworded,
    Undrawn,
    Watching,
)
from tableside.web.live.playback import steps_since
from tableside.web.rendering import PLACE

_PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))
_PARTS = ("strip", "gallery", "due", "notices", "board", "move", "sheets", "people")


class Screen:
    """Remembers what one browser has, and gives it only what has changed."""

    def __init__(
        self, drawn: Drawn, person: int | None, wanted_seat: int | None = None, proven: bool = True
    ) -> None:
        self._proven = proven
        self._drawn, self._person, self._wanted = drawn, person, wanted_seat
        self._shown: Mapping[str, Panel | None] = {}
        self._version = 0
        self._roster: Roster | None = None
        self._seat: int | None = None
        self._other_seats: set[int] = set()

    def update(self, table: AnyTable, connected: tuple[int, ...] = ()) -> dict[str, Any]:
        return self._changes(table, self._drawn, connected)

    def update_in_steps(self, room: Room) -> dict[str, Any]:
        """An update whose `steps`, if bots have moved, are the updates that lead up to it."""
        steps = [self._changes(*step, room.connected) for step in steps_since(room, self._version)]
        update = self.update(room.table, room.connected)
        return update | {"steps": steps} if steps else update

    def _changes(self, table: AnyTable, drawn: Drawn, connected: tuple[int, ...]) -> dict[str, Any]:
        roster, person, shown = public_facts(table), self._person, self._shown
        drawn.move_on(table)
        if not self._proven:
            table = replace(table, unproven=person)
        if table.roster is not self._roster:
            self._roster, self._seat = table.roster, seat_played(table, person, self._wanted)
            self._other_seats = {s.number for s in roster.held_by(person) if s.number != self._seat}
        seat, waits, others = self._seat, drawn.waits, self._other_seats
        elsewhere = tuple(wait for wait in waits if wait.seat in others) if others else ()
        stuck = None if table.stuck is None else roster.seat(table.stuck)
        edition = Gallery.of(table).edition
        panels = {
            **_game_panels(table, person, seat),
            "notices": Notices(
                roster,
                person,
                seat,
                elsewhere,
                stuck,
                table.id,
                has_just_ended(table),
                returning=returners(table, person),
                narrator_trouble=narrator_trouble(table, person),
                proven=table.unproven is None,
                let_in=let_in_as(table, person),
                offers_password=Passwords.of(table).offers.get(table.proven(person) or 0, False),
            ),
            "strip": drawn.strip(roster, connected),
            "due": Due.of(table, person),
            "gallery": GalleryStyles(table.id, edition) if edition else None,
            "rules-fixed": drawn.rules_fixed,
            "people": People(
                table.id,
                roster,
                person,
                seat,
                drawn.options,
                has_moved(table, person),
                clearable(table, person),
                table.unproven is None,
            ),
        }
        if seat is None:
            panels["move"] = Watching()
        changed = {
            name: drawn.html(name, panel)
            for name, panel in panels.items()
            if name not in shown or shown[name] != panel
        }
        status, mine = status_line(table, waits, seat)
        update: dict[str, Any] = {
            "version": table.version,
            "notebook": table.edition,
            "seat": seat,
            "you": person,
            "hosting": table.is_host(person),
            "status": isolated(status),
            "mine": mine or bool(elsewhere),
            "waiting": [wait.seat for wait in waits],
            "panels": changed,
            "story": drawn.story(table, self._version, person),
        }
        if ending_is_news(table):
            update["ended"] = True
        if changes := reworded_since(table, person, self._version):
            update["reworded"] = [
                {"of": each.of, "gone": not each.text, "html": drawn.html(each.of, Reworded(each))}
                for each in changes
            ]
        self._shown, self._version = panels, table.version
        return update

    def page(self, table: AnyTable) -> dict[str, Any]:
        """A first update, with each part of the page put together."""
        update = self.update(table)
        parts = {part: _assembled(update["panels"], part) for part in _PARTS}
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
