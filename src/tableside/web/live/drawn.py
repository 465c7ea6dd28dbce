"""What a table's viewers share. A panel is drawn once for all who see the same thing."""

from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakKeyDictionary

from markupsafe import Markup

from tableside.kit import Panel, Record, Wait
from tableside.kit.game import AnyGame
from tableside.kit.portraits import Figure
from tableside.table.compose import FEATURES
from tableside.table.core.faults import log_once
from tableside.table.core.room import Room
from tableside.table.core.state import AnyTable, Passage, Roster
from tableside.table.core.views import flattened, story_since
from tableside.table.features.house_rules.feature import why_rules_are_fixed
from tableside.web.live.panels import Reworded, RulesFixed, Strip, Told, Undrawn
from tableside.web.rendering import draw

_PASSAGE = Markup('<article id="p{}">{}</article>')


class Drawn:
    """What one table's viewers share: all that has been worked out since it last changed."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._table: AnyTable | None = None
        self._recent: dict[object, list[tuple[Panel, str]]] = {}
        self._stories: dict[int, str] = {}
        self.waits: Sequence[Wait] = ()
        self.options = Record()
        self.rules_fixed: RulesFixed | None = None
        self._figures: Sequence[Figure] = ()
        self._strip: tuple[object, Strip] | None = None

    def move_on(self, table: AnyTable) -> None:
        if table is not self._table:
            self.waits = self._game.waiting_on(table.state)
            self.options = self._game.options(table.state)
            why = why_rules_are_fixed(table)
            self.rules_fixed = RulesFixed(why) if why else None
            self._figures = _figures(table)
            # Older drawings are seldom asked for again, and a thousand tables' worth adds up.
            self._table, self._recent, self._stories = table, {}, {}

    def strip(self, roster: Roster, connected: tuple[int, ...]) -> Strip:
        facts = (roster, self._figures, connected)
        if not self._strip or self._strip[0] != facts:
            self._strip = (facts, Strip.of(*facts))
        return self._strip[1]

    def story(self, table: AnyTable, since: int, reader: int | None) -> list[str]:
        passages = story_since(table, since, reader)
        for each in passages:
            if each.seq not in self._stories:
                self._stories[each.seq] = str(self.passage(each))
        return [self._stories[each.seq] for each in passages]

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
        return self._draw(passage.seq, Told(flattened(FEATURES, passage)))


def _figures(table: AnyTable) -> Sequence[Figure]:
    try:
        return table.game.figures(table.game.view(table.state, None))
    except Exception as error:
        log_once(f"{table.game.title} could not say who is on stage", error)
        return ()


@lru_cache(maxsize=1024)
def _draw_again(game: AnyGame, panel: Panel) -> Markup:
    """Small panels, such as a score or a row of buttons, come round again and again."""
    return draw(game, panel)


def _may_recur(panel: Panel) -> bool:
    try:
        hash(panel)
    except TypeError:
        return False
    return not isinstance(panel, Told | Reworded)


_DRAWN: WeakKeyDictionary[Room, Drawn] = WeakKeyDictionary()


def drawn_at(room: Room) -> Drawn:
    if room not in _DRAWN:
        _DRAWN[room] = Drawn(room.table.game)
    return _DRAWN[room]
