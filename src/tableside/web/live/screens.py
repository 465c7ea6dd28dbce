"""One viewer's page, as panels. Only those that are on their screen are drawn and sent."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from markupsafe import Markup
from msgspec.structs import replace

from tableside.kit import GM, Panel, Prompt
from tableside.kit.direction import isolated
from tableside.table.core.faults import log_once
from tableside.table.core.moves import seat_played, view_for
from tableside.table.core.room import Room
from tableside.table.core.state import AnyTable, Roster
from tableside.table.core.views import prompt_for, status_line
from tableside.web.core.feature import Live, Viewer
from tableside.web.live import turns
from tableside.web.live.drawn import PLACED, Drawing, Drawn
from tableside.web.live.panels import Answers, Question, Undrawn, Watching

_ALWAYS = ("turn-stage", "stakes", "turn-things", "held")
_AT_REST = ("turn-figure", "turn-question", "turn-answers", "turn-ending", "spotlight")
"""These wait for the end of a burst of bots' moves, as "move" does."""
_ON_REQUEST = ("board", "sheets", "strip", "turn-route", "move")


class Screen:
    """Remembers what one browser has, and gives it only what has changed."""

    def __init__(
        self, drawn: Drawn, person: int | None, wanted_seat: int | None = None, proven: bool = True
    ) -> None:
        self._proven = proven
        self._drawn, self._person, self._wanted = drawn, person, wanted_seat
        self._open: set[str] = set()
        self._sent: dict[str, Drawing] = {}
        self._sources: list[object] = []
        self._version = 0
        self._roster: Roster | None = None
        self._seat: int | None = None
        self._held: set[int] = set()
        self._has_stakes = True

    def open(self, parts: str) -> None:
        """The parts that the browser shows besides the turn, such as "board menu"."""
        self._open = {*_ON_REQUEST, "menu"}.intersection(parts[:100].split())

    def update(self, table: AnyTable, connected: tuple[int, ...] = ()) -> dict[str, Any]:
        return self._changes(table, self._drawn, connected, is_last=True)

    def update_in_steps(self, room: Room) -> dict[str, Any]:
        """An update whose `steps`, if bots have moved, are the updates that lead up to it."""
        moments = self._drawn.steps_since(room.burst, self._version)
        steps = [self._changes(*moment, room.connected, is_last=False) for moment in moments]
        update = self.update(room.table, room.connected)
        return update | {"steps": steps} if steps else update

    def _changes(
        self, table: AnyTable, drawn: Drawn, connected: tuple[int, ...], *, is_last: bool
    ) -> dict[str, Any]:
        roster, person = table.roster, self._person
        drawn.move_on(table)
        if not self._proven:
            table = replace(table, unproven=person)
        if roster is not self._roster:
            self._roster, self._seat = roster, seat_played(table, person, self._wanted)
            self._held, self._sources = {seat.number for seat in roster.held_by(person)}, []
        seat, waiting = self._seat, [wait.seat for wait in drawn.waits]
        viewer = Viewer(table, person, seat)

        panels, prompt = self._game_panels(table, is_last=is_last)
        panels |= drawn.scenery.panels
        panels["turn-route"] = drawn.scenery.route
        if "strip" in self._open:
            panels["strip"] = drawn.strip(roster, connected)
        is_open = {*self._open} if self._has_stakes else {*self._open, "board"}
        update: dict[str, Any] = {}
        if is_last:
            update["beat"] = self._ask(table, drawn, prompt, panels)
            if seat == GM or not prompt.choices:
                is_open.add("move")
            names = [*_ALWAYS, *_AT_REST, *_ON_REQUEST]
        else:
            answered = () if seat in waiting else ("turn-question", "turn-answers")
            names = [*_ALWAYS, "board", "sheets", *answered]
        panels |= {name: None for name in _ON_REQUEST if name not in is_open}
        changed = self._drawings(drawn, panels, names)
        if is_last:
            changed |= self._features_panels(viewer, drawn)

        status, mine = status_line(table, drawn.waits, seat)
        update |= {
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
        for more in drawn.features.updates:
            update |= more(viewer, self._version)
        self._version = table.version
        return update

    def _game_panels(
        self, table: AnyTable, *, is_last: bool
    ) -> tuple[dict[str, Panel | None], Prompt]:
        game, seat = table.game, self._seat
        try:
            view = view_for(table, self._person, seat)
            is_turn_only = self._has_stakes and self._open.isdisjoint(("board", "sheets"))
            panels = dict(game.turn_panels(view) if is_turn_only else game.panels(view))
            prompt = prompt_for(table, view) if is_last else Prompt()
        except Exception as error:
            log_once(f"{game.title} could not lay out its page", error)
            # What was there before is out of date, and its controls would mislead.
            return {"stakes" if self._has_stakes else "board": Undrawn()}, Prompt()
        self._has_stakes = "stakes" in panels
        if seat is None:
            panels["move"] = Watching(any(s.owner == self._person for s in table.roster.seats))
        return panels, prompt

    def _ask(
        self, table: AnyTable, drawn: Drawn, prompt: Prompt, panels: dict[str, Panel | None]
    ) -> turns.Beat:
        """Adds the question and its answers to the panels."""
        own = turns.own_moves(table, self._person, self._seat)
        since = own[0] if own else 0
        staged = drawn.scenery.staging.question if self._seat != GM else ""
        question: Question | None
        if text := prompt.question or staged:
            question, asked = Question(text), turns.line_that_asks(table, text)
        else:
            earliest = max(
                0 if self._seat is None else since, turns.last_answer(table, drawn.waits)
            )
            question, asked = turns.question_in_story(
                table, self._person, earliest, takes_cues=not self._has_stakes
            )
        panels["turn-question"], panels["turn-figure"] = question, drawn.scenery.on_stage(question)
        panels["turn-answers"] = Answers(prompt.choices) if prompt.choices else None
        return turns.Beat(since, own, asked)

    def _drawings(
        self, drawn: Drawn, panels: Mapping[str, Panel | None], names: Iterable[str]
    ) -> dict[str, str]:
        """Of these panels and all that they place, those that the browser does not have."""
        changed, sent, due = {}, self._sent, list(names)
        for name in due:
            panel, drawing = panels.get(name), sent.get(name)
            if not drawing or (drawing.panel is not panel and drawing.panel != panel):
                drawing = sent[name] = drawn.drawing(name, panel)
                changed[name] = drawing.html
            for place in drawing.places:
                if place not in due:
                    due.append(place)
        return changed

    def _features_panels(self, viewer: Viewer, drawn: Drawn) -> dict[str, str]:
        """Only those are built whose sources have changed, and the menu's only while it is open."""
        before, features = self._sources, drawn.features
        due: Sequence[Live] = features.menu_panels if "menu" in self._open else ()
        if drawn.sources != before:
            stale = (
                live
                for place, live in enumerate(features.panels)
                if not before or before[place] != drawn.sources[place]
            )
            due, self._sources = [*due, *stale], drawn.sources
        built = {live.name: live.build(viewer) for live in due}
        return self._drawings(drawn, built, built)

    def page(self, table: AnyTable) -> dict[str, Any]:
        """A first update, with each part of the page put together."""
        update = self.update(table)
        names = (*update["panels"], *(live.name for live in self._drawn.features.menu_panels))
        parts = {name: _assembled(update["panels"], name) for name in names}
        story = [Markup(each) for each in update["story"]]
        return update | {"page": parts, "story": story, "has_stakes": self._has_stakes}


def _assembled(panels: Mapping[str, str], name: str) -> Markup:
    def filled(place: re.Match[str]) -> str:
        return f"{place[0].removesuffix('</div>')}{_assembled(panels, place[1])}</div>"

    return Markup(PLACED.sub(filled, panels.get(name, "")))
