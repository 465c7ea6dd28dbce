"""Kill a server under load, again and again, and check that nothing acknowledged was lost."""

import random
import threading
from collections import Counter
from contextlib import closing

import httpx

from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import tokens
from tableside.table.features.past import logs
from tests.support.games import BUNDLED


def play_until_killed(client, acknowledged, unanswered, progress):
    with httpx.Client(
        base_url=client.server.url, headers=client.headers, timeout=30, trust_env=False
    ) as http:
        try:
            while True:
                if client not in unanswered:
                    move = http.get(client.path).json()["moves"][0]
                    unanswered[client] = {"id": tokens.new_token(), "move": move}
                response = http.post(f"{client.path}/moves", json=unanswered[client])
                message = unanswered.pop(client)
                acknowledged.append((client, message["id"], response.json().get("version")))
                progress.release()
        except httpx.TransportError:
            return


def survive_kills(server, kills, tables):
    """Returns how many moves were acknowledged. A move that got no answer is sent again."""
    clients = [server.table(BUNDLED[number % len(BUNDLED)], bots=2) for number in range(tables)]
    acknowledged, unanswered, luck = [], {}, random.Random(0)
    for _ in range(kills):
        progress = threading.Semaphore(0)
        players = [
            threading.Thread(
                target=play_until_killed, args=(client, acknowledged, unanswered, progress)
            )
            for client in clients
        ]
        for player in players:
            player.start()
        for _ in range(luck.randrange(tables, 5 * tables)):
            assert progress.acquire(timeout=60)
        server.stop(kill=True)
        for player in players:
            player.join()
        server.start()
        assert all(client.view()["moves"] for client in clients)

    with closing(open_database(str(server.db))) as database:
        for client, typed_id, version in acknowledged:
            assert version
            assert database.seq_of(client.id, tokens.move_id(client.token, typed_id)) == version
        sent = Counter(client for client, _, _ in acknowledged)
        for client in clients:
            # Bots' entries have ids that start with "#". One move may be stored but not yet answered.
            stored = sum(not row.move_id.startswith("#") for row in database.rows(client.id))
            assert sent[client] <= stored <= sent[client] + (client in unanswered)
            *_, table = logs.moments(logs.read_log(database, client.id, FEATURES))
            assert list(table.game.breaches(table.state)) == []
    return len(acknowledged)
