"""A burst of bots' moves reaches a browser step by step, and the strip shows who is here."""

import asyncio

from tableside.kit.chance import Chance
from tableside.store.opening import open_database
from tableside.store.store import Store
from tableside.table.compose import FEATURES
from tableside.table.core.lobby import Lobby
from tableside.table.core.requests import Message
from tableside.table.core.runtime import Runtime
from tableside.table.features.advice.hints import hint
from tableside.table.features.founding.new_table import NewTable, open_table
from tableside.web.compose import web_features
from tableside.web.live.drawn import Drawn
from tableside.web.live.screens import Screen


async def updates_of_a_scene(db):
    store = Store(open_database(db))
    room, token = await open_table(
        Lobby(Runtime(FEATURES, store, Chance(1))), NewTable("deeds", "Ann", bots=3)
    )
    stepping, jumping = (
        Screen(Drawn(room.table.game, web_features()), 1),
        Screen(Drawn(room.table.game, web_features()), 1),
    )
    updates = [(stepping.update_in_steps(room), jumping.update(room.table))]
    for number in range(6):
        await room.send(token, Message(str(number), hint(room.table, 1).notation))
        updates.append((stepping.update_in_steps(room), jumping.update(room.table)))
    await store.close()
    return updates


def test_steps_bring_a_passage_each_and_end_where_a_jump_would(tmp_path):
    stepped, jumped, most_steps = {}, {}, 0
    for in_steps, at_once in asyncio.run(updates_of_a_scene(str(tmp_path / "t.db"))):
        steps = in_steps.get("steps", [])
        for step in (*steps, in_steps):
            stepped |= step["panels"]
        jumped |= at_once["panels"]
        assert [len(step["story"]) for step in steps] == [1] * len(steps)
        assert [each for step in (*steps, in_steps) for each in step["story"]] == at_once["story"]
        assert {name: stepped[name] for name in jumped} == jumped
        most_steps = max(most_steps, len(steps))
    assert most_steps >= 3
