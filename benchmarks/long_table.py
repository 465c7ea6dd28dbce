"""A move, a rejoin, a take-back, a replay's step and a search at 50,000 entries, against 500."""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

from msgspec.structs import replace

from tableside.store.database import Append, Row
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core import deciding, snapshots
from tableside.table.core.entries import encode
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.runtime import Runtime
from tableside.table.core.views import seat_view
from tableside.table.features.chat.feature import Say
from tableside.table.features.past.reader import PastReader
from tableside.table.features.take_backs.feature import TakeBack
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen
from tests.support.sitting import Sitting

REPEATS, SEARCHES = 150, 9


def stored(database, table_id: str, length: int) -> None:
    sitting = Sitting("deeds", bots=3)
    while len(sitting.entries) < length:
        sitting.move("Ann")
    sitting.table = replace(sitting.table, id=table_id)
    rows = [Row(entry.seq, entry.id, encode(entry)) for entry in sitting.entries]
    database.append([Append(table_id, rows, "deeds", snapshots.pack(sitting.table))])


async def costs(lobby: Lobby, table_id: str, number: int) -> dict[str, float]:
    async def send(name: str, **fields) -> float:
        message, started = Message(f"{name}{number}", **fields), time.perf_counter()
        await room.commit(
            message.id, lambda table, chance: deciding.decide(table, 1, message, chance)
        )
        return time.perf_counter() - started

    lobby.rooms.clear()
    started = time.perf_counter()
    room = await lobby.room(table_id)
    Screen(Drawn(room.table.game, web_features()), 1).update(room.table)
    rejoin = time.perf_counter() - started
    seen = seat_view(room.table, 1)
    move = await send("move", move=room.table.game.notation.write(seen.view, seen.moves[0]))
    return {"move": move, "rejoin": rejoin, "take-back": await send("back", request=TakeBack())}


async def replay_step(replayer: PastReader, table, number: int) -> float:
    """The steps are spread over the whole log. The first also builds the index."""
    started = time.perf_counter()
    await replayer.replay(table, 1 + number * table.version // REPEATS)
    return time.perf_counter() - started


async def after_an_entry(lobby: Lobby, replayer: PastReader, table_id: str, number: int) -> dict:
    room, spent = await lobby.room(table_id), {}
    questions = {
        "search": lambda: replayer.search(room.table, 1, "lantern", []),
        "search for a common word": lambda: replayer.search(room.table, 1, "the", []),
        "“Previously…”": lambda: replayer.summary(room.table, False),
    }
    for name, ask in questions.items():
        message = Message(f"{name}{number}", request=Say("A lantern"))
        await room.commit(
            message.id, lambda table, chance, said=message: deciding.decide(table, 1, said, chance)
        )
        started = time.perf_counter()
        await ask()
        spent[name] = time.perf_counter() - started
    return spent


async def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        database = open_database(str(Path(folder) / "tables.db"))
        short, long = "a" * 12, "b" * 12
        stored(database, short, 500)
        stored(database, long, 50_000)
        lobby = Lobby(Runtime(FEATURES, Store(database)))
        runs = [
            [await costs(lobby, table, number) for table in (short, long)]
            for number in range(REPEATS)
        ]
        replayer = PastReader(lobby.store, asyncio.to_thread)
        tables = [(await lobby.room(table)).table for table in (short, long)]
        for number, run in enumerate(runs):
            for spent, table in zip(run, tables, strict=True):
                spent["replay's step"] = await replay_step(replayer, table, number)
        for number, run in enumerate(runs[:SEARCHES]):
            for spent, table in zip(run, tables, strict=True):
                spent |= await after_an_entry(lobby, replayer, table.id, number)
        print(f"The index of 50,000 entries: {replayer._pasts[long].index.size >> 20} MiB")
        await lobby.store.close()
    print(f"""The first replay of 50,000 entries: {runs[0][1]["replay's step"]:.1f} s""")
    for name in runs[0][0]:
        some = [run for run in runs if name in run[0]]
        few, many = (1000 * statistics.median(run[at][name] for run in some) for at in (0, 1))
        print(
            f"A {name}: {few:.2f} ms from 500 entries, {many:.2f} ms from 50,000: {many / few:.2f} ×"
        )


if __name__ == "__main__":
    asyncio.run(main())
