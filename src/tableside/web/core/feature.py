"""What a feature gives the site."""

from collections.abc import Awaitable, Callable, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from litestar import Response
from litestar.types import ControllerRouterHandler

from tableside.kit import Panel, Record
from tableside.kit.game import AnyGame
from tableside.table.core.requests import Message
from tableside.table.core.room import Receipt
from tableside.table.core.state import AnyTable
from tableside.web.core.inputs import AnyRequest, Connection

if TYPE_CHECKING:
    from tableside.web.auth.credentials import Visit
    from tableside.web.core.site import Sending, Site

GROUPS = ("play", "seats", "rules", "people", "story", "alerts", "files", "device")
"""Within a slot, controls stand in this order, and then in their features' order."""


class Viewer(Record):
    table: AnyTable
    person: int | None
    seat: int | None

    @property
    def is_proven(self) -> bool:
        return self.table.unproven is None

    @property
    def has_company(self) -> bool:
        return len(self.table.roster.people) > 1

    @property
    def is_hosting(self) -> bool:
        return self.table.is_host(self.person)


class Live(Record):
    """A panel that follows play. It is built again when the roster changes, or what it `reads`.

    One in the menu needs no `reads`, since it is built for every update while the menu is open.
    """

    name: str
    build: Callable[[Viewer], Panel | None]
    reads: Callable[[AnyTable], object] = lambda table: None


class Control(Record, kw_only=True):
    """Something for a slot of a page: a button for a `sheet`, a `template`, or a `live` panel."""

    slot: str
    group: str = "play"
    sheet: str = ""
    label: str = ""
    """For the sheet's button."""
    template: str = ""
    values: "Callable[[Visit], dict[str, object]] | None" = None
    """For the template, beside those of the page that has the slot."""
    live: Live | None = None
    suits: Callable[[AnyGame], object] | None = None


class Feature(Record):
    """Everything is optional. Its folder's `templates` and `static` are found by its name."""

    routes: tuple[ControllerRouterHandler, ...] = ()
    controls: tuple[Control, ...] = ()
    panels: tuple[Live, ...] = ()
    """Those that are placed by a panel of the menu, and not by a slot."""
    scripts: tuple[str, ...] = ()
    """The modules that a table's page runs."""
    service: "Callable[[Site], AbstractAsyncContextManager[object]] | None" = None
    """What it keeps while the site runs. `Site.service` finds that by its type."""
    updates: Callable[[Viewer, int], Mapping[str, object]] | None = None
    """More fields for a page's update, given the version that the page has."""
    sends: "Callable[[Sending], Awaitable[Receipt | None]] | None" = None
    """Sees each message before the table does. With a receipt, it has dealt with it."""
    attends: Callable[[Connection, AnyTable, str], AbstractContextManager[object]] | None = None
    """Lasts as long as a browser's socket. It is given the browser's token."""
    turns_away: Callable[[AnyRequest, str], Awaitable[Response[Any] | None]] | None = None
    """A page for a browser that a table no longer lets in."""
    on_front: Callable[[AnyRequest], Awaitable[Mapping[str, object]]] | None = None
    """Values for its controls in the front page's slots."""
    on_adventure: "Callable[[AnyRequest, Visit], Awaitable[Mapping[str, object]]] | None" = None
    """Likewise, in the Adventure sheet."""
    answers_form: "Callable[[AnyRequest, Visit, Message, Receipt], Response[Any] | None] | None" = (
        None
    )


class WebFeatures:
    """A list of features put together."""

    def __init__(self, by_name: Mapping[str, Feature]) -> None:
        self.by_name, self.each = by_name, tuple(by_name.values())
        controls = (control for f in self.each for control in f.controls)
        self.controls = sorted(controls, key=lambda control: GROUPS.index(control.group))
        self.routes = [route for f in self.each for route in f.routes]
        lives = [(each.slot == "menu", each.live) for each in self.controls if each.live]
        self.panels = [live for in_menu, live in lives if not in_menu]
        self.menu_panels = [live for in_menu, live in lives if in_menu]
        """These are built only for a page whose menu is open."""
        self.menu_panels += (panel for f in self.each for panel in f.panels)
        self.updates = [f.updates for f in self.each if f.updates]
        self.sends = [f.sends for f in self.each if f.sends]


answering = ContextVar("answering", default=WebFeatures({}))  # noqa: B039
"""Those of the application that is answering. They fill the slots of its pages."""
