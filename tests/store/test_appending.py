"""What both databases promise about logs, snapshots and deletion."""

import asyncio
from functools import partial
from threading import Event

from tableside.store import stored_seats
from tableside.store.database import PAGE, Append, Row
from tableside.store.store import Store
from tests.store.logs import at_once, begin, contents, rows


def test_entries_come_back_byte_for_byte_on_another_connection(database, rival):
    log = [Row(1, "Ælin's 🦸 ? %s", bytes(range(256))), Row(2, "b", b"")]
    assert database.append([Append("a", log, "deeds")]) == [True]
    assert contents(rival) == {"a": ("deeds", log)}
    assert (rival.seq_of("a", log[0].move_id), rival.seq_of("a", "c")) == (1, None)


def test_a_long_log_is_read_in_order_a_page_at_a_time(database):
    log = rows(*range(1, PAGE + 3))
    database.append([Append("a", log, "deeds")])
    assert database.page("a", 0) == log[:PAGE]
    assert list(database.rows("a", 1)) == log[1:]


def test_heads_are_those_of_the_tables_that_exist_however_many_are_asked_for(database):
    begin(database, "a", "b")
    database.append([Append("b", rows(2, 3))])
    assert database.heads(["a", *map(str, range(PAGE)), "b"]) == {"a": 1, "b": 3}
    assert database.heads([]) == {}


def test_a_number_a_move_id_and_a_table_id_are_each_used_once(database):
    begin(database, "a")
    before = contents(database)
    for clash in (
        Append("a", rows(1, by="bo")),
        Append("a", [Row(2, "ann 1", b"")]),
        Append("a", rows(2), "capes"),
    ):
        assert database.append([clash]) == [False]
    assert contents(database) == before


def test_entries_and_their_snapshot_land_together_or_not_at_all(database):
    begin(database, "a")
    assert database.append([Append("a", rows(2, 3, 1), snapshot=("v1", b"x"))]) == [False]
    assert (list(database.rows("a")), database.snapshot("a", "v1")) == (rows(1), None)


def test_of_two_servers_racing_for_a_number_exactly_one_wins(database, rival):
    begin(database, "a")
    for seq in range(2, 22):
        anns, bos = rows(seq), rows(seq, by="bo")
        [ann_won], [bo_won] = at_once(
            partial(database.append, [Append("a", anns)]), partial(rival.append, [Append("a", bos)])
        )
        assert ann_won != bo_won
        assert database.page("a", seq - 1) == (anns if ann_won else bos)


def test_two_servers_racing_for_many_tables_in_opposite_orders_do_not_deadlock(database, rival):
    ids = [str(number) for number in range(300)]
    begin(database, *ids)
    for seq in (2, 3):
        anns, bos = at_once(
            partial(database.append, [Append(i, rows(seq)) for i in ids]),
            partial(rival.append, [Append(i, rows(seq, by="bo")) for i in reversed(ids)]),
        )
        assert anns == [not won for won in reversed(bos)]


def test_a_group_with_one_loser_lands_all_the_others(database):
    begin(database, "a", "b", "c")
    group = [Append("c", rows(1, by="bo")), Append("a", rows(2)), Append("b", rows(2))]
    assert database.append(group) == [False, True, True]
    assert database.heads(["a", "b", "c"]) == {"a": 2, "b": 2, "c": 1}


def test_appends_that_wait_share_a_commit_and_each_gets_its_own_answer(database, monkeypatch):
    begin(database, "a", "b", "c")
    sizes, append, busy, free = [], database.append, Event(), Event()
    monkeypatch.setattr(database, "append", lambda group: sizes.append(len(group)) or append(group))

    async def play():
        store = Store(database)
        slow = asyncio.ensure_future(store.call(lambda: busy.set() or free.wait(30)))
        await asyncio.to_thread(busy.wait, 30)
        group = [Append("a", rows(2)), Append("b", rows(1, by="bo")), Append("c", rows(2))]
        landed = asyncio.gather(*map(store.append, group))
        await asyncio.sleep(0)
        free.set()
        await asyncio.gather(slow, landed)
        await store.close()
        return landed.result()

    assert asyncio.run(play()) == [True, False, True]
    assert sizes[0] == 3


def test_a_table_keeps_its_latest_snapshot_for_the_code_that_made_it(database):
    database.append([Append("a", rows(1), "deeds", ("v1", b"old"))])
    assert (database.snapshot("a", "v1"), database.snapshot("a", "v2")) == (b"old", None)
    database.keep_snapshot("a", "v2", b"new")
    assert (database.snapshot("a", "v1"), database.snapshot("a", "v2")) == (None, b"new")


def test_deleting_a_table_leaves_nothing_of_it_and_a_late_writer_brings_nothing_back(
    database, rival
):
    begin(database, "a", "b")
    database.keep_snapshot("a", "v1", b"x")
    rival.delete("a")
    assert database.append([Append("a", rows(2))]) == [False]
    database.keep_snapshot("a", "v1", b"late")
    assert contents(database) == {"b": ("deeds", rows(1))}
    assert (database.page("a", 0), database.snapshot("a", "v1")) == ([], None)


def test_a_deleted_tables_successors_are_found_by_its_id_and_keep_its_stored_seats(database):
    begin(database, "0123abcd0000", "0123abce0000")
    stored_seats.put(database, "phone", {"0123abcd0000": b"seat"})
    for _ in range(2):
        database.delete("0123abcd0000", [Append("0123abcdffff", rows(1), "deeds")])
    assert database.ids_starting("0123abcd") == ["0123abcdffff"]
    assert stored_seats.sealed_in(database, "phone") == {"0123abcdffff": b"seat"}
