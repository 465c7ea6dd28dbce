import asyncio

import pytest

from tableside.table.core import history, telling
from tableside.table.core.applying import apply_stored
from tableside.table.features.edits.feature import EditWords, WithdrawWords
from tableside.table.features.past import indexing, logs, replays
from tests.support.replays import replayer_of, reword
from tests.support.sitting import log_of
from tests.table.evening import in_round_one


@pytest.fixture(autouse=True)
def close_checkpoints(monkeypatch):
    monkeypatch.setattr(indexing, "EVERY", 4)


def test_each_step_is_what_the_whole_log_says_after_later_changes():
    sitting = in_round_one()
    replayer = replayer_of(sitting.entries)
    edited, gone = (sitting.request("Ann", "narrate", text=text) for text in ("Toffee", "Fudge"))
    sitting.request("Ann", "whisper", to=sitting.person("Bo"), text="Psst")
    sitting.move("Ann", narration="I leap")
    undone = sitting.request("Gina", "correct", key="progress", value=3)
    asyncio.run(replayer.replay(sitting.table, None))
    sitting.request("Gina", "take_back")
    for change in (EditWords(seq=edited.seq, text="Nougat"), WithdrawWords(seq=gone.seq)):
        reword(sitting, "Ann", change)

    moments = list(logs.moments(log_of(sitting.table, sitting.entries)))
    story = history.story(logs.told(moments))
    for at in range(1, sitting.table.version + 1):
        plan, replay = asyncio.run(replayer.replay(sitting.table, at))
        first = max((seq for seq, _ in plan.scenes if seq <= at), default=0)
        assert replay.passages == [each for each in story if first <= each.seq <= at][-8:]
        assert replay.table.state == moments[at - 1 - (at == undone.seq)].state
        shown = repr((replay.passages, replay.table.story))
        assert not any(word in shown for word in ("Toffee", "Fudge"))
        assert "Psst" not in repr(replay.passages)
    assert "Nougat" in repr(replay.passages)
    assert not {gone.seq, undone.seq} & set(plan.steps)


def test_a_step_is_applied_only_from_the_nearest_checkpoints(monkeypatch):
    sitting = in_round_one()
    for _ in range(40):
        sitting.request("Ann", "narrate", text="Meanwhile")
    replayer, applied = replayer_of(sitting.entries), []
    asyncio.run(replayer.replay(sitting.table, None))
    monkeypatch.setattr(
        telling, "apply_stored", lambda t, e: applied.append(e) or apply_stored(t, e)
    )
    asyncio.run(replayer.replay(sitting.table, sitting.table.version))
    assert 0 < len(applied) < replays.PASSAGES_SHOWN + indexing.EVERY
