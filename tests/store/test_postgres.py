"""What only PostgreSQL has to get right."""

import asyncio
from contextlib import aclosing, closing

import pytest

from tableside.store.database import Append, Unavailable
from tableside.store.opening import open_database
from tableside.store.postgres import Postgres
from tableside.store.schema import MIGRATIONS
from tests.store.logs import begin, contents, rows

pytestmark = pytest.mark.parametrize("location", ["PostgreSQL"], indirect=True)


def hang_up_on_everyone_else(database):
    database.run(
        "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()"
    )


def copies_in(database):
    sql = "SELECT nspname FROM pg_namespace WHERE nspname ~ 'before_upgrade' ORDER BY 1"
    return [name.rpartition("_")[2] for (name,) in database.run(sql)]


def test_each_upgrade_leaves_a_copy_that_the_older_release_can_serve(location):
    with closing(Postgres(location)) as database:
        database.migrate(MIGRATIONS[:1])
        database.run("INSERT INTO tables VALUES ('a', 'deeds')")
        database.run("INSERT INTO entries VALUES ('a', 1, 'm', ?)", b"first")
        for number in range(2, 6):
            database.migrate(MIGRATIONS[:number])
        assert copies_in(database) == ["3", "4", "5"]
        database.delete("a")
    options = f"{'&' if '?' in location else '?'}options=-csearch_path%3Dtableside_before_upgrade_5"
    with closing(Postgres(location + options)) as kept:
        kept.migrate(MIGRATIONS[:4])
        assert [row.body for row in kept.rows("a")] == [b"first"]
        with pytest.raises(kept.clash):
            kept.run("INSERT INTO entries VALUES ('a', 1, 'n', ?)", b"second")


def test_with_no_backup_there_is_no_upgrade(database):
    begin(database, "a")
    database.run("ALTER TABLE chests RENAME TO lost")
    with pytest.raises(Unavailable, match="is unchanged"):
        database.migrate([*MIGRATIONS, ()])
    assert database.run("SELECT count(*) FROM migrations") == [(len(MIGRATIONS),)]
    assert copies_in(database) == []


def test_a_connection_that_died_while_idle_is_replaced_unnoticed(database, rival):
    hang_up_on_everyone_else(rival)
    begin(database, "a")
    assert contents(database) == {"a": ("deeds", rows(1))}


def test_a_connection_that_dies_in_a_transaction_stores_none_of_it(database, rival):
    begin(database, "a", "b")
    with pytest.raises(Unavailable), database.transaction():
        database.run("DELETE FROM tables WHERE id = 'a'")
        hang_up_on_everyone_else(rival)
        database.run("DELETE FROM tables WHERE id = 'b'")
    assert database.table_ids() == ["a", "b"]


def test_a_server_that_freezes_in_a_transaction_does_not_hold_up_the_others(
    location, database, monkeypatch
):
    begin(database, "a")
    database.run("SET lock_timeout = '20s'")
    monkeypatch.setattr("tableside.store.postgres.LONGEST_STALL_MS", 300)
    with closing(open_database(location)) as frozen:
        frozen.run(frozen.begin_writing)
        frozen.run("INSERT INTO entries VALUES ('a', 2, 'never committed', '')")
        assert database.append([Append("a", rows(2))]) == [True]


def test_other_servers_are_told_which_table_changed(database, rival):
    begin(database, "a")

    async def listen():
        async with aclosing(rival.hints()) as hints:
            heard = asyncio.ensure_future(anext(hints))
            for seq in range(2, 600):  # The first few may come before it listens.
                database.append([Append("a", rows(seq))])
                if (await asyncio.wait([heard], timeout=0.05))[0]:
                    break
            return heard.result()

    assert asyncio.run(listen()) == ["a"]


def test_a_database_made_with_no_encoding_still_gives_back_text(location, postgres):
    url = postgres.new_database("TEMPLATE template0 ENCODING 'SQL_ASCII'")
    with closing(open_database(url)) as database:
        begin(database, "a")
        assert contents(database) == {"a": ("deeds", rows(1))}


@pytest.mark.parametrize("ending", ["_missing", "?no_such_setting=1", "?connect_timeout=soon"])
def test_a_wrong_url_is_refused_without_repeating_its_password(location, ending):
    with pytest.raises(Unavailable) as caught:
        open_database(location.replace("@", ":sesame@") + ending)
    assert "sesame" not in str(caught.value)
