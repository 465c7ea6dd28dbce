"""One viewer's page, as panels. A panel is drawn once for all who see the same thing."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from markupsafe import Markup

from tableside.kit import Panel, Record, Wait
from tableside.kit.direction import isolated
from tableside.kit.game import AnyGame
from tableside.table.mishaps import log_once
from tableside.table.moving import seat_played
from tableside.table.people.consent import host_from
from tableside.table.runtime.room import Room
from tableside.table.state import AnyTable, Passage, Roster, Seat
from tableside.table.views import (
    clearable,
    has_just_ended,
    has_moved,
    story_since,
    waiting_line,
    why_rules_are_fixed,
)
from tableside.web.rendering import PLACE, draw

_PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))
_PASSAGE = Markup('<article id="p{}">{}</article>')
_PARTS = ("notices", "board", "move", "sheets", "people")


class Notices(Panel):
    template = "table/notices.html"

    roster: Roster
    you: int | None
    own_seat: int | None
    elsewhere: tuple[Wait, ...]
    """Moves that are due from other seats that this person holds."""
    stuck: Seat | None
    host_from: int | None
    """When this person, who has asked to host, can take over."""
    table_id: str
    has_just_ended: bool


class People(Panel):
    template = "table/people.html"

    table_id: str
    roster: Roster
    you: int | None
    own_seat: int | None
    options: Record
    has_moved: bool
    clearable: tuple[int, ...]
    """The seats that this person could clear."""


class RulesFixed(Panel):
    """Apart from `People`, which is large, as this comes and goes with every scene."""

    template = "table/rules_fixed.html"

    why: str


class Watching(Panel):
    template = "table/watching.html"


class Undrawn(Panel):
    """Stands in for a panel that has a fault."""

    template = "table/undrawn.html"


class Told(Panel):
    template = "table/passage.html"

    passage: Passage


class Drawn:
    """What one table's viewers share: all that has been worked out since it last changed."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._table: AnyTable | None = None
        self._recent: dict[object, list[tuple[Panel, str]]] = {}
        self._stories: dict[int, list[str]] = {}
        self.waits: Sequence[Wait] = ()
        self.options = Record()
        self.rules_fixed: RulesFixed | None = None

    def move_on(self, table: AnyTable) -> None:
        if table is not self._table:
            self.waits = self._game.waiting_on(table.state)
            self.options = self._game.options(table.state)
            why = why_rules_are_fixed(table)
            self.rules_fixed = RulesFixed(why) if why else None
            # Older drawings are seldom asked for again, and a thousand tables' worth adds up.
            self._table, self._recent, self._stories = table, {}, {}

    def story(self, table: AnyTable, since: int) -> list[str]:
        if since not in self._stories:
            self._stories[since] = [str(self.passage(each)) for each in story_since(table, since)]
        return self._stories[since]

    def html(self, name: object, panel: Panel | None) -> str:
        """Plain text, which is encoded once however many sockets it goes to."""
        if panel is None:
            return ""
        recent = self._recent.setdefault(name, [])
        for seen, html in recent:
            if seen == panel:
                return html
        recent.append((panel, html := str(self._draw(name, panel))))
        return html

    def _draw(self, name: object, panel: Panel) -> Markup:
        try:
            return (_draw_again if _may_recur(panel) else draw)(self._game, panel)
        except Exception as error:
            log_once(f"{self._game.title} could not draw its {type(panel).__name__}", error)
            notice = draw(self._game, Undrawn())
            return _PASSAGE.format(name, notice) if isinstance(panel, Told) else notice

    def passage(self, passage: Passage) -> Markup:
        return self._draw(passage.seq, Told(passage))


@lru_cache(maxsize=1024)
def _draw_again(game: AnyGame, panel: Panel) -> Markup:
    """Small panels, such as a score or a row of buttons, come round again and again."""
    return draw(game, panel)


def _may_recur(panel: Panel) -> bool:
    try:
        hash(panel)
    except TypeError:
        return False
    return not isinstance(panel, Told)


_DRAWN: WeakKeyDictionary[Room, Drawn] = WeakKeyDictionary()


def drawn_at(room: Room) -> Drawn:
    if room not in _DRAWN:
        _DRAWN[room] = Drawn(room.table.game)
    return _DRAWN[room]


class Screen:
    """Remembers what one browser has, and gives it only what has changed."""

    def __init__(self, drawn: Drawn, person: int | None, wanted_seat: int | None = None) -> None:
        self._drawn, self._person, self._wanted = drawn, person, wanted_seat
        self._shown: Mapping[str, Panel | None] = {}
        self._version = 0
        self._roster: Roster | None = None
        self._seat: int | None = None
        self._other_seats: set[int] = set()

    def update(self, table: AnyTable) -> dict[str, Any]:
        drawn, roster, person, shown = self._drawn, table.roster, self._person, self._shown
        drawn.move_on(table)
        if roster is not self._roster:
            self._roster, self._seat = roster, seat_played(table, person, self._wanted)
            self._other_seats = {s.number for s in roster.held_by(person) if s.number != self._seat}
        seat, waits, others = self._seat, drawn.waits, self._other_seats
        elsewhere = tuple(wait for wait in waits if wait.seat in others) if others else ()
        stuck = None if table.stuck is None else roster.seat(table.stuck)
        panels = {
            **_game_panels(table, seat),
            "notices": Notices(
                roster,
                person,
                seat,
                elsewhere,
                stuck,
                host_from(roster, person),
                table.id,
                has_just_ended(table),
            ),
            "rules-fixed": drawn.rules_fixed,
            "people": People(
                table.id,
                roster,
                person,
                seat,
                drawn.options,
                has_moved(table, person),
                clearable(table, person),
            ),
        }
        if seat is None:
            panels["move"] = Watching()
        changed = {
            name: drawn.html(name, panel)
            for name, panel in panels.items()
            if name not in shown or shown[name] != panel
        }
        status, mine = waiting_line(roster, waits, seat)
        update = {
            "version": table.version,
            "seat": seat,
            "status": isolated(status),
            "mine": mine or bool(elsewhere),
            "panels": changed,
            "story": drawn.story(table, self._version),
        }
        self._shown, self._version = panels, table.version
        return update

    def page(self, table: AnyTable) -> dict[str, Any]:
        """A first update, with each part of the page put together."""
        update = self.update(table)
        parts = {part: _assembled(update["panels"], part) for part in _PARTS}
        return update | {"page": parts, "story": [Markup(each) for each in update["story"]]}


def _game_panels(table: AnyTable, seat: int | None) -> Mapping[str, Panel | None]:
    game = table.game
    try:
        return game.panels(game.view(table.state, seat))
    except Exception as error:
        log_once(f"{game.title} could not lay out its page", error)
        # What was there before is out of date, and its controls would mislead.
        return {"board": Undrawn(), "move": None, "sheets": None}


def _assembled(panels: Mapping[str, str], name: str) -> Markup:
    def filled(place: re.Match[str]) -> str:
        return f"{place[0].removesuffix('</div>')}{_assembled(panels, place[1])}</div>"

    return Markup(_PLACED.sub(filled, panels.get(name, "")))
