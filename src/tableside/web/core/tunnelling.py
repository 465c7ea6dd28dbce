"""What a site can ask of the tunnel that gives it a public address."""

from collections.abc import Callable
from typing import Literal, Protocol

from tableside.kit.records import Record


class Status(Record):
    state: Literal["off", "connecting", "open", "interrupted", "failed"] = "off"
    """One that is interrupted is being mended or replaced. One that failed never opened."""
    address: str = ""
    """The latest that has worked since it was started."""
    trouble: str = ""
    has_moved: bool = False
    """Whether friends were given another address before this one."""


class Tunnel(Protocol):
    status: Status
    on_change: list[Callable[[Status], None]]
    """These are called from the tunnel's own thread."""

    def start(self) -> None:
        """Returns at once, and does nothing if it is running."""

    def stop(self) -> None:
        """Blocks until nothing more can come through."""
