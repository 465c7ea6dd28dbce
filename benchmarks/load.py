"""Tables of Deeds, a GM and three players each, played over real sockets on loopback."""

import asyncio
import re
import time
from collections.abc import Callable

import msgspec
from websockets.asyncio.client import connect

FORMS = {
    "make a hero": "_move=roll_hero",
    "frame a scene": "_move=frame&goal=Stop+the+tram",
    "turn up a mood": "_move=turn_mood",
    "tally the scene": "_move=tally",
}


class Update(msgspec.Struct):
    """Only what a player needs, so that the server runs out of CPU before its clients do."""

    version: int = 0
    moves: msgspec.Raw = msgspec.Raw()
    mine: bool = False
    status: str = ""
    panels: dict[str, str] = {}


class Frame(msgspec.Struct):
    update: Update | None = None
    answer: dict = {}


def make_table(server):
    gina = server.table("deeds", "Gina")
    return [*(gina.invite(name) for name in ("Ann", "Bo", "Cy")), gina]


class Seat:
    """One socket: a program's, or with `panels`, a browser's."""

    def __init__(self, client, panels: bool, changed: asyncio.Event) -> None:
        self.client, self.panels, self.changed = client, panels, changed
        self.version, self.update, self.hand = 0, Update(), ""

    async def open(self) -> None:
        client = self.client
        path = f"/t/{client.id}" if self.panels else client.path
        headers = {"Cookie": f"seat_{client.id}={client.token}"} if self.panels else client.headers
        url = f"ws://127.0.0.1:{client.server.port}{path}/live"
        self.socket = await connect(url, additional_headers=headers, proxy=None, ping_interval=None)
        self.reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for text in self.socket:
            frame = msgspec.json.decode(text, type=Frame)
            assert "reason" not in frame.answer, frame
            if update := frame.update:
                self.update, self.version = update, update.version
                self.hand = update.panels.get("move", self.hand)
                self.changed.set()

    def message(self) -> dict | None:
        if not self.panels:
            moves = msgspec.json.decode(self.update.moves)
            return {"move": moves[0]} if moves else None
        if not self.update.mine:
            return None
        card = re.search(r'id="card-(\w+)"', self.hand)
        wanted = self.update.status.removeprefix("Your move: ").rstrip(".")
        return {"form": FORMS.get(wanted) or f"_move=play&card={card[1]}"}


async def seat_table(clients, panels: bool) -> list[Seat]:
    changed = asyncio.Event()
    seats = [Seat(client, panels, changed) for client in clients]
    for seat in seats:
        await seat.open()
    await everyone_past(seats, 0)
    return seats


async def everyone_past(seats: list[Seat], version: int) -> None:
    while any(seat.version <= version for seat in seats):
        seats[0].changed.clear()
        await seats[0].changed.wait()


async def move(seats: list[Seat]) -> float:
    """Make one move, timed until every seat has it."""
    seat, message = next((seat, message) for seat in seats if (message := seat.message()))
    version, sent = seat.version, time.perf_counter()
    await seat.socket.send(msgspec.json.encode({"id": str(version), **message}), text=True)
    await everyone_past(seats, version)
    return time.perf_counter() - sent


async def play(
    seats: list[Seat], first: float, every: float, record: Callable[[float], None]
) -> None:
    due = time.perf_counter() + first
    while True:
        if every:
            await asyncio.sleep(due - time.perf_counter())
            due += every
        record(await move(seats))
