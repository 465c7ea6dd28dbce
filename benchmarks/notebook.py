"""A move at a table with 500 notes and 100 pictures, against one at a table with none."""

import asyncio
import random
import statistics
import tempfile
import time
import uuid
from io import BytesIO
from pathlib import Path

from PIL import Image

from tableside.kit.chance import Chance
from tableside.store.copying import copy
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.room import Room
from tableside.table.core.runtime import Runtime
from tableside.table.core.views import seat_view
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.table.features.notebook.writing import WriteNote
from tableside.table.features.pictures import encoding
from tableside.table.features.pictures.feature import AddPicture, Placing
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen

NOTES, PICTURES, MOVES = 500, 100, 500


def heavy_picture() -> bytes:
    noise = Image.frombytes("RGB", (640, 480), random.Random(1).randbytes(640 * 480 * 3))
    noise.save(file := BytesIO(), "PNG")
    return encoding.as_webp(file.getvalue())


async def fill(room: Room, token: str) -> None:
    """Half of the pictures are on notes, and half in the story."""
    picture = heavy_picture()
    for number in range(NOTES):
        note = WriteNote(f"Note {number}", "Salt and rope. " * 60)
        written = await room.send(token, Message(uuid.uuid4().hex, request=note))
        if number < PICTURES:
            placing = Placing(f"picture {number}", written.version if number % 2 else None)
            await room.send(token, Message(placing.id, request=AddPicture(placing, picture)))


async def move_cost(room: Room, token: str, screen: Screen) -> float:
    """Deciding, the bots' answers, the commit, and the page's update."""
    seen = seat_view(room.table, 1)
    message = Message(uuid.uuid4().hex, room.table.game.notation.write(seen.view, seen.moves[0]))
    started = time.perf_counter()
    await room.send(token, message)
    screen.update(room.table)
    return time.perf_counter() - started


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(open_database(str(Path(folder) / "tables.db")))
        founded, token = await open_table(
            Lobby(Runtime(FEATURES, store)), NewTable("deeds", "Ann", bots=3)
        )
        # Twins in databases of their own, with the same seed, so that both play the same game.
        other = open_database(str(Path(folder) / "twin.db"))
        copy(store.database, other)
        stores = store, Store(other)
        rooms = [Room(Runtime(FEATURES, each, Chance(1)), founded.table) for each in stores]
        await fill(rooms[1], token)
        tables = [
            (room, token, Screen(Drawn(room.table.game, web_features()), 1)) for room in rooms
        ]
        costs: tuple[list[float], list[float]] = [], []
        for number in range(MOVES):
            # Whichever goes second finds the caches warm, so they take turns.
            for at in (number % 2, 1 - number % 2):
                costs[at].append(await move_cost(*tables[at]))
        for each in stores:
            await each.close()
    for name, average in (("Median", statistics.median), ("Mean", statistics.mean)):
        bare, full = (1000 * average(each) for each in costs)
        print(f"{name}: {bare:.2f} ms with none, {full:.2f} ms with all: {full / bare:.2f} ×")


if __name__ == "__main__":
    asyncio.run(main())
