"""What the operator's page can ask of the computer that the site runs on."""

from typing import Protocol

from tableside.kit.records import Record


class Wifi(Record):
    urls: tuple[str, ...] = ()
    """Where phones can come in, the likeliest first."""
    is_on: bool = False
    is_fixed: bool = False
    """The server was started so, and cannot be switched off."""
    devices: int = 0


class Machine(Protocol):
    def wifi(self) -> Wifi: ...

    async def open_wifi(self) -> None:
        """Listens at the addresses that the computer has now, or refuses with the reason."""

    def close_wifi(self) -> None:
        """Those who came in that way are cut off too."""

    def quit(self) -> None: ...
