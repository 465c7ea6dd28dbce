import asyncio

import uvicorn
from uvicorn.server import ServerState

from tableside.web.core import limits
from tableside.web.server.timeouts import AwaitingRequest


def test_a_connection_that_asks_for_nothing_is_closed(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_ASK", 0.01)

    async def app(scope, receive, send):
        raise AssertionError("No request was made.")

    async def dawdle():
        config = uvicorn.Config(app, log_config=None, ws="none")
        loop = asyncio.get_running_loop()
        async with await loop.create_server(
            lambda: AwaitingRequest(ServerState(), config=config), "127.0.0.1"
        ) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())

            try:
                return await asyncio.wait_for(reader.read(), 30)
            finally:
                writer.close()

    assert asyncio.run(dawdle()) == b""
