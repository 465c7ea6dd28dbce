from functools import partial

import pytest

from tableside.store.database import Unavailable
from tableside.store.opening import open_database
from tableside.store.schema import MIGRATIONS
from tests.store.logs import at_once, begin, contents

NOTES = ("CREATE TABLE notes (body {bytes})", "INSERT INTO notes VALUES (NULL)")


def applied(database):
    return [number for (number,) in database.run("SELECT number FROM migrations ORDER BY number")]


def test_a_new_migration_is_applied_once_and_keeps_the_tables(database, rival):
    begin(database, "a")
    before = contents(database)
    for opened in (database, rival, database):
        opened.migrate([*MIGRATIONS, NOTES])
    assert applied(database) == list(range(1, len(MIGRATIONS) + 2))
    assert database.run("SELECT * FROM notes") == [(None,)]
    assert contents(database) == before


def test_servers_that_upgrade_at_once_apply_a_migration_once(database, rival):
    at_once(*(partial(opened.migrate, [*MIGRATIONS, NOTES]) for opened in (database, rival)))
    assert database.run("SELECT * FROM notes") == [(None,)]


def test_a_failed_migration_leaves_nothing(database):
    before = applied(database)
    with pytest.raises(Unavailable):
        database.migrate([*MIGRATIONS, (*NOTES, "NOT SQL")])
    assert applied(database) == before
    with pytest.raises(Unavailable, match="notes"):
        database.run("SELECT * FROM notes")


def test_a_newer_database_is_refused_and_left_untouched(location, database):
    begin(database, "a")
    database.migrate([*MIGRATIONS, NOTES])
    before = applied(database), contents(database)
    with pytest.raises(Unavailable, match="from a newer Tableside"):
        open_database(location)
    assert (applied(database), contents(database)) == before
