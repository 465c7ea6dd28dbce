import sqlite3
from contextlib import closing

import pytest

from tableside.cli.backup import backup
from tableside.store import backups
from tableside.store.buckets import Buckets
from tableside.store.database import Append, Blob, Corrupt, Row, Unavailable
from tableside.store.opening import open_database
from tests.store.logs import begin, contents, rows
from tests.store.served import served
from tests.web.visitors import say

MARK = "Here the disk goes bad."


def spoil(path, mark=MARK):
    """Overwrites each page that holds these words."""
    with closing(sqlite3.connect(path)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
    content = path.read_bytes()
    pages = [content[at : at + size] for at in range(0, len(content), size)]
    path.write_bytes(b"".join(b"\xff" * size if mark.encode() in p else p for p in pages))


@pytest.fixture
def path(tmp_path):
    """Three tables. The mark is deep in the log of "b"; "c" has a note and a snapshot."""
    with closing(open_database(str(tmp_path / "tables.db"))) as database:
        begin(database, "a", "b", "c")
        long = [
            Row(n, str(n), (MARK if n == 120 else "").encode().ljust(500)) for n in range(2, 150)
        ]
        database.append([Append("b", long)])
        note = Blob("notes", 1, body=b"A note")
        database.append([Append("c", rows(2), snapshot=("v1", b"A snapshot"), blobs=[note])])
        database.run("INSERT INTO alert_watches VALUES ('b', 1, 0, '', '')")
    return tmp_path / "tables.db"


def test_a_backup_saves_what_can_be_read_and_lists_the_rest(path, tmp_path, capsys):
    spoil(path)
    with pytest.raises(Unavailable, match="corrupt page"):
        backup(str(tmp_path / "copy.db"), str(path))
    assert capsys.readouterr().out == "Copied 2 tables.\nCould not read table b.\n"
    with closing(open_database(str(tmp_path / "copy.db"))) as copy:
        assert contents(copy) == {"a": ("deeds", rows(1)), "c": ("deeds", rows(1, 2))}
        assert [blob.body for blob in Buckets(copy, "c")] == [b"A note"]


def test_a_corrupt_note_does_not_cost_a_table_its_log(path, tmp_path, capsys):
    spoil(path, "A note")
    with pytest.raises(Unavailable):
        backup(str(tmp_path / "copy.db"), str(path))
    assert capsys.readouterr().out == (
        "Copied 3 tables.\nCould not read the notebook and pictures of table c.\n"
    )


def test_a_corrupt_snapshot_is_done_without(path):
    spoil(path, "A snapshot")
    with closing(open_database(str(path))) as database:
        assert database.snapshot("c", "v1") is None


def test_a_corrupt_database_pushes_out_no_good_backup(path):
    good = backups.daily(path, "2030-01-01")
    spoil(path)
    with closing(open_database(str(path))) as database, pytest.raises(Corrupt):
        list(database.rows("b"))
    with pytest.raises(Unavailable, match=r"corrupt|malformed"):
        backups.daily(path, "2030-01-02")
    assert list(good.parent.iterdir()) == [good]


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ann," * 100)
    with pytest.raises(Unavailable, match=r"letter\.txt is corrupt, or is not a database"):
        open_database(str(tmp_path / "letter.txt"))


@pytest.mark.filterwarnings("ignore::litestar.exceptions.LitestarDeprecationWarning")
def test_a_table_with_a_corrupt_page_says_so_while_the_others_play(tmp_path):
    path = tmp_path / "tables.db"
    with served(open_database(str(path))) as server:
        ann, bo = server.table("deeds", bots=2), server.table("capes", "Bo", bots=2)
        for text in ["x" * 2000] * 2 + [MARK] + ["x" * 2000] * 3:
            assert bo.post(request=say(text)).status_code == 200
        for person in (ann, bo):
            server.http.get(person.url)
        cookies = server.http.cookies
    spoil(path)
    with served(open_database(str(path))) as server:
        ann.server, server.http.cookies = server, cookies
        assert "corrupt page" in server.http.get(bo.path, headers=bo.headers).json()["reason"]
        front = server.http.get("/")
        assert (front.status_code, ann.id in front.text) == (200, True)
        ann.move()
