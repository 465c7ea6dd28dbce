"""Search, mentions and “Previously…” share one reading of the log."""

import asyncio

import pytest

from tableside.kit import replace
from tableside.table.core import history
from tableside.table.features.edits.feature import EditWords, WithdrawWords
from tableside.table.features.past import indexing, reader
from tests.support.replays import replayer_of, reword
from tests.table.evening import in_round_one


@pytest.fixture
def read(monkeypatch):
    """The entries that are read from the database."""
    seqs, bodies = [], history.bodies

    def counted(database, table_id, after, last):
        for seq, body in enumerate(bodies(database, table_id, after, last), after + 1):
            seqs.append(seq)
            yield body

    monkeypatch.setattr(history, "bodies", counted)
    return seqs


def found(replayer, sitting, words, name="Ann", **marks):
    table = replace(sitting.table, **marks)
    story = asyncio.run(replayer.search(table, sitting.person(name), words, [])).story
    return [leaf.text for leaf, _ in story]


def test_askers_share_a_first_reading_and_then_read_only_what_is_new(read):
    sitting = in_round_one()
    for _ in range(250):
        sitting.request("Ann", "narrate", text="Meanwhile")
    replayer = replayer_of(sitting.entries)

    async def do(job, *args):
        await asyncio.sleep(0)
        assert job is not indexing.survey or len(args[1]) <= indexing.EVERY
        return job(*args)

    async def ask():
        for news in ("The dam holds", "The dam breaks"):
            sitting.request("Ann", "narrate", text=news)
            table = sitting.table
            search, *_ = await asyncio.gather(
                replayer.search(table, 1, "dam", []),
                replayer.summary(table, False),
                *(replayer.mentions(table, 1, "dam") for _ in range(6)),
            )
            assert search.story[0][0].text == news

    replayer._do = do
    asyncio.run(ask())
    assert read == list(range(1, sitting.table.version + 1))


def test_a_finished_session_is_not_read_again_as_play_goes_on(read):
    sitting = in_round_one()
    sitting.request(sitting.table.roster.name(sitting.person("Gina")), "start_session")
    replayer = replayer_of(sitting.entries)
    first = asyncio.run(replayer.summary(sitting.table, False))
    read.clear()
    entry = sitting.move("Ann")
    assert asyncio.run(replayer.summary(sitting.table, False)) == first
    assert (bool(first.text), read) == (True, [entry.seq])


def test_what_was_read_earlier_follows_take_backs_edits_and_withdrawals():
    sitting = in_round_one()
    edited, gone = (sitting.request("Ann", "narrate", text=f"Sweet {x}") for x in ("tea", "jam"))
    replayer = replayer_of(sitting.entries)
    sitting.request("Gina", "correct", key="progress", value=3)
    assert found(replayer, sitting, "correction")
    assert found(replayer, sitting, "sweet") == ["Sweet jam", "Sweet tea"]
    sitting.request("Gina", "take_back")
    for change in (EditWords(seq=edited.seq, text="Sweet nougat"), WithdrawWords(seq=gone.seq)):
        reword(sitting, "Ann", change)
    assert found(replayer, sitting, "sweet") == found(replayer, sitting, "nougat")
    assert found(replayer, sitting, "sweet") == ["Sweet nougat"]
    assert not found(replayer, sitting, "correction")


def test_every_whisper_is_found_but_only_by_its_two_people_once_proven():
    sitting = in_round_one()
    for number in range(90):
        sitting.request("Ann", "whisper", to=sitting.person("Bo"), text=f"Psst {number:02}")
    replayer, bo = replayer_of(sitting.entries), sitting.person("Bo")
    assert found(replayer, sitting, "psst 00", "Bo") == ["Psst 00"]
    assert not found(replayer, sitting, "psst", "Gina")
    assert not found(replayer, sitting, "psst", "Bo", unproven=bo)
    assert asyncio.run(replayer.mentions(sitting.table, bo, "Psst"))
    assert not asyncio.run(replayer.mentions(replace(sitting.table, unproven=bo), bo, "Psst"))


def test_past_the_bound_the_table_that_was_asked_about_longest_ago_is_forgotten(read, monkeypatch):
    sitting = in_round_one()
    replayer = replayer_of(sitting.entries)

    def is_read(table_id):
        read.clear()
        found(replayer, sitting, "city", id=table_id)
        return bool(read)

    assert [is_read(each) for each in "abab"] == [True, True, False, False]
    monkeypatch.setattr(reader, "MOST_BYTES", 1)
    assert [is_read(each) for each in "bba"] == [False, False, True]


def test_a_replay_is_the_same_from_fewer_checkpoints(monkeypatch):
    monkeypatch.setattr(indexing, "EVERY", 4)
    sitting = in_round_one().play(30)

    def steps():
        replayer, moments = replayer_of(sitting.entries), range(1, sitting.table.version, 3)
        replays = [asyncio.run(replayer.replay(sitting.table, at))[1] for at in moments]
        kept = len(replayer._pasts[sitting.table.id].index._checkpoints)
        return [(each.table.state, each.passages) for each in replays], kept

    whole, many = steps()
    monkeypatch.setattr(indexing, "MOST_CHECKPOINT_BYTES", 10_000)
    thinned, few = steps()
    assert (thinned, few < many) == (whole, True)
