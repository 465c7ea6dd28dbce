"""Plays an adventure of each game as a browser's Python would have to. Give it a database's path."""

import asyncio
import sys

SOLO = (
    "safety", "chat", "edits", "consent", "take_backs", "corrections", "adventures", "house_rules",
    "packs", "characters", "orders", "aids", "notebook", "previously",
)  # fmt: skip
MISSING = ("cryptography", "PIL", "httpx", "litestar", "uvicorn", "psycopg", "multiprocessing")
FORBIDDEN = ("_thread.start", "socket.", "subprocess.", "os.fork", "os.posix_spawn")


def refuse(event, _):
    if event.startswith(FORBIDDEN):
        raise RuntimeError(event)


async def play(path):
    sys.addaudithook(refuse)  # Only now, since the event loop has a socket of its own here.
    sys.modules.update(dict.fromkeys(MISSING))
    from tableside.games import find_game
    from tableside.games.adventures import adventures_of
    from tableside.kit import Chance
    from tableside.store.opening import open_database
    from tableside.table.core.lobby import Lobby
    from tableside.table.core.requests import Message
    from tableside.table.core.runtime import InlineStore, Runtime, at_once
    from tableside.table.core.state import plot_of
    from tableside.table.features import features_named
    from tableside.table.features.advice.hints import hint
    from tableside.table.features.founding.new_table import NewTable, open_table
    from tableside.table.features.notebook.writing import WriteNote

    runtime = Runtime(features_named(SOLO), InlineStore(open_database(path)), Chance(0), at_once)
    for game in ("deeds", "capes", "bastard"):
        adventure = next(iter(adventures_of(find_game(game))))
        wanted = NewTable(game, "Ann", bots=2, adventure=adventure, standing_orders=True)
        room, token = await open_table(Lobby(runtime), wanted)
        await room.send(token, Message("note", request=WriteNote("Map")))
        while not plot_of(room.table.state).ending:
            await room.send(token, Message(str(room.table.version), hint(room.table, 1).notation))
        assert (await Lobby(runtime).room(room.table.id)).table.state == room.table.state
        print(game)


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1]))
