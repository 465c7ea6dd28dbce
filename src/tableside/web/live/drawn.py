"""What a table's viewers share. It is worked out, drawn and encoded once for all of them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from markupsafe import Markup

from tableside.kit import Panel, Record, Wait
from tableside.kit.game import AnyGame
from tableside.table.core.faults import log_once
from tableside.table.core.room import Burst
from tableside.table.core.state import AnyTable, Passage, Roster
from tableside.table.core.views import flattened, story_since
from tableside.web.core.feature import WebFeatures
from tableside.web.core.rendering import PLACE, draw
from tableside.web.live.panels import Strip, Told, Undrawn
from tableside.web.live.staging import Scenery

MOST_STEPS = 24
# Of each panel. Some come round again, such as a row of buttons, but a thousand tables' add up.
_DRAWINGS_KEPT, _MOST_PANELS = 8, 48
_PASSAGE = Markup('<article id="p{}">{}</article>')
PLACED = re.compile(str(PLACE).replace("{}", '([^"]*)'))


class Drawing(Record):
    panel: Panel | None
    html: str = ""
    """Plain text, which is encoded once however many sockets it goes to."""
    places: Sequence[str] = ()


_BLANK = Drawing(None)


class Drawn:
    """What has been worked out and drawn for one table."""

    def __init__(self, game: AnyGame, features: WebFeatures) -> None:
        self._game, self.features = game, features
        self._table: AnyTable | None = None
        self._recent: dict[object, list[Drawing]] = {}
        self._stories: dict[int, str] = {}
        self.waits: Sequence[Wait] = ()
        self.scenery: Scenery
        self._sources: list[object] | None = None
        self._strip: tuple[object, Strip] | None = None
        self._steps: tuple[Burst, list[tuple[AnyTable, Drawn]]] | None = None

    def move_on(self, table: AnyTable) -> None:
        if table is not self._table:
            self.waits = self._game.waiting_on(table.state)
            self.scenery = Scenery(table)
            self._table, self._stories, self._sources = table, {}, None
            if len(self._recent) > _MOST_PANELS:  # A game may name new ones for every scene.
                self._recent = {}

    @property
    def sources(self) -> list[object]:
        """What each of the features' panels reads. The steps of a burst never ask."""
        assert self._table
        self._sources = self._sources or [each.reads(self._table) for each in self.features.panels]
        return self._sources

    def steps_since(self, burst: Burst | None, version: int) -> list[tuple[AnyTable, "Drawn"]]:
        """Bots answer in one burst. These are the moments within it, to be played one by one."""
        if not burst or burst.tables[0].version != version:
            return []
        if not self._steps or self._steps[0] is not burst:
            told = [now for was, now in pairwise(burst.tables) if now.story[-1:] != was.story[-1:]]
            steps = [(table, Drawn(self._game, self.features)) for table in told[:-1][:MOST_STEPS]]
            self._steps = (burst, steps)
        return self._steps[1]

    def strip(self, roster: Roster, connected: tuple[int, ...]) -> Strip:
        facts = (roster, self.scenery.figures, connected)
        if not self._strip or self._strip[0] != facts:
            self._strip = (facts, Strip.of(*facts))
        return self._strip[1]

    def story(self, table: AnyTable, since: int, reader: int | None) -> list[str]:
        passages = story_since(table, since, reader)
        for each in passages:
            if each.seq not in self._stories:
                self._stories[each.seq] = str(self.passage(table, each))
        return [self._stories[each.seq] for each in passages]

    def drawing(self, name: object, panel: Panel | None) -> Drawing:
        if panel is None:
            return _BLANK
        recent = self._recent.setdefault(name, [])
        for each in recent:
            if each.panel == panel:
                return each
        html = str(self._draw(name, panel))
        recent.insert(0, Drawing(panel, html, PLACED.findall(html)))
        del recent[_DRAWINGS_KEPT:]
        return recent[0]

    def _draw(self, name: object, panel: Panel) -> Markup:
        try:
            return draw(self._game, panel)
        except Exception as error:
            log_once(f"{self._game.title} could not draw its {type(panel).__name__}", error)
            notice = draw(self._game, Undrawn())
            return _PASSAGE.format(name, notice) if isinstance(panel, Told) else notice

    def passage(self, table: AnyTable, passage: Passage) -> Markup:
        return self._draw(passage.seq, Told(flattened(table.features, passage)))
