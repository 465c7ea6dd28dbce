import lzma
from contextlib import closing
from pathlib import Path
from threading import Semaphore, Thread

import pytest

from tableside.cli.backup import backup
from tableside.store.copying import copy
from tableside.store.database import Append, Unavailable
from tableside.store.opening import open_database
from tableside.store.sqlite import SQLite
from tableside.table.compose import FEATURES
from tableside.table.core import history, tokens
from tests.store.logs import begin, contents, rows
from tests.support.games import BUNDLED
from tests.support.killing import play_until_killed
from tests.support.server import Client, Server, tableside


def test_a_backup_during_play_holds_every_move_acknowledged_before_it(location, tmp_path):
    acknowledged, progress, target = [], Semaphore(0), tmp_path / "copy.db"
    with Server(location, "--move-rate", "0") as server:
        clients = [server.table(key, bots=2) for key in BUNDLED[:2]]
        players = [
            Thread(target=play_until_killed, args=(client, acknowledged, {}, progress))
            for client in clients
        ]
        for player in players:
            player.start()
        assert all(progress.acquire(timeout=30) for _ in range(10))
        before = list(acknowledged)
        result = tableside("backup", target, "--db", location)
    for player in players:
        player.join()
    assert (result.returncode, result.stdout) == (0, "Copied 2 tables.\n")
    assert list(tmp_path.glob("copy*")) == [target]
    with closing(open_database(str(target))) as copied:
        for client, typed_id, version in before:
            assert version
            assert copied.seq_of(client.id, tokens.move_id(client.token, typed_id)) == version
        for client in clients:
            table = history.load(copied, client.id, FEATURES)
            assert list(table.game.breaches(table.state)) == []


def test_a_copy_is_of_one_moment_whatever_happens_meanwhile(database, rival, tmp_path, monkeypatch):
    begin(database, "a", "b", "c")
    before, game_of = contents(database), database.game_of

    def meddle(table_id):
        rival.append([Append("b", rows(2))])
        rival.delete("c")
        return game_of(table_id)

    monkeypatch.setattr(database, "game_of", meddle)
    with closing(open_database(str(tmp_path / "copy.db"))) as target:
        assert copy(database, target) == 3
        assert contents(target) == before


def test_a_table_moves_to_postgresql_and_back_and_its_link_still_works(server, postgres, tmp_path):
    ann = server.table("deeds", "Ælin", bots=2)
    ann.move(narration="李 leaps. 🦸")
    there, back = postgres.new_database(), str(tmp_path / "back.db")
    backup(there, str(server.db))
    backup(back, there)
    with closing(open_database(there)) as one, closing(open_database(back)) as other:
        assert contents(one) == contents(other)
    with Server(back) as restored:
        returned = Client(restored, ann.welcome)
        assert returned.view() == ann.view()
        returned.move()


def test_a_backup_never_writes_over_tables(location, database, tmp_path):
    begin(database, "a")
    open_database(source := str(tmp_path / "source.db")).close()
    with pytest.raises(Unavailable, match="already has tables"):
        backup(location, source)
    assert contents(database) == {"a": ("deeds", rows(1))}


def test_a_backup_that_fails_leaves_no_file_to_be_mistaken_for_one(location, database, tmp_path):
    begin(database, "a")
    database.run("ALTER TABLE entries RENAME TO lost")
    with pytest.raises(Unavailable):
        backup(str(tmp_path / "copy.db"), location)
    assert list(tmp_path.glob("copy*")) == []


def test_a_backup_of_a_missing_file_says_so_and_makes_nothing(tmp_path):
    with pytest.raises(Unavailable, match="no database at"):
        backup(str(tmp_path / "copy.db"), str(tmp_path / "mistyped.db"))
    assert list(tmp_path.iterdir()) == []


def test_a_backup_of_some_other_database_says_so_and_adds_nothing_to_it(location, tmp_path):
    SQLite(tmp_path / "tables.db").close()
    for _ in range(2):
        with pytest.raises(Unavailable, match="not a Tableside database"):
            backup(str(tmp_path / "copy.db"), location)


@pytest.mark.parametrize("kept", ["format1/played.db.xz", "format2/tables.db.xz"])
def test_a_backup_upgrades_nothing(location, tmp_path, kept):
    packed = Path(__file__).parents[1] / kept
    (old := tmp_path / "old.db").write_bytes(lzma.decompress(packed.read_bytes()))
    backup(location, str(old))
    with (
        closing(open_database(str(old), schema=None)) as source,
        closing(open_database(location, schema=None)) as made,
    ):
        assert source.schema() == made.schema() <= 5
        assert contents(source) == contents(made) != {}
