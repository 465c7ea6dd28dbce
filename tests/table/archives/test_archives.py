import hashlib
import json
import tracemalloc
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from tableside.kit.refusal import Malformed
from tableside.store.database import Append, Blob, Row
from tableside.store.opening import open_database
from tableside.table.compose import FEATURES
from tableside.table.core import history, tokens
from tableside.table.core.entries import encode
from tableside.table.core.views import seat_view
from tableside.table.features.archives import copying, importing
from tableside.table.features.archives.sealing import Sealer
from tests.support.archives import packed
from tests.support.games import BUNDLED
from tests.support.sitting import Sitting, log_of


def archive_of(sitting):
    return packed(log_of(sitting.table, sitting.entries))


@pytest.mark.parametrize("key", BUNDLED)
def test_an_archive_made_at_any_point_gives_the_same_state_and_moves(key):
    sitting = Sitting(key, bots=2, seed=3)
    for number, _ in enumerate(sitting.play_on(45, 0.2)):
        if number % 11 == 10:
            sitting.request("Ann", "take_back")
        moved = importing.unpack(archive_of(sitting), FEATURES).table
        assert (moved.state, moved.story, moved.roster) == (
            sitting.table.state,
            sitting.table.story,
            sitting.table.roster,
        )
        assert seat_view(moved, 1).moves == sitting.view("Ann").moves


def test_an_archive_holds_no_way_in_and_everyone_gets_a_new_link():
    sitting = Sitting.of_people("deeds", 2)
    content = archive_of(sitting)
    for secret in (sitting.table.invitation, *(key.hash for key in sitting.table.keys)):
        assert secret.encode() not in content
    arrived = importing.unpack(b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"), FEATURES)
    assert [
        tokens.person_with(arrived.table, tokens.hashed(t)) for t in arrived.tokens.values()
    ] == [1, 2, 3]
    assert arrived.table.invitation not in ("", sitting.table.invitation)


def resealed(content):
    lines = content.splitlines()[:-1]
    checksum = json.dumps(
        {"sha256": hashlib.sha256(b"\n".join(lines)).hexdigest()}, separators=(",", ":")
    )
    return b"\n".join([*lines, checksum.encode()])


SOUND = archive_of(Sitting.of_people("deeds", 2).play(6, 0))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "file is empty"),
        (SOUND[: len(SOUND) // 2], "cut short"),
        (SOUND[:-9], "cut short"),
        (SOUND.replace(b"Gina", b"Tina"), "has been changed"),
        (SOUND.replace(b'archive":3', b'archive":99'), "newer Tableside"),
        (resealed(SOUND.replace(b'"format":3', b'"format":99')), "newer Tableside"),
        (resealed(SOUND.replace(b'"score":2', b'"score":3')), "the scores add up to"),
        (resealed(SOUND.replace(b'"seq":3', b'"seq":4')), "entry 3 is missing"),
        (resealed(SOUND.replace(b'"holder":2', b'"holder":7')), "Seat 1 is impossible"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_cut_edited_or_newer_archive_is_refused_with_the_cause(content, cause):
    with pytest.raises(Malformed, match=cause):
        importing.unpack(content, FEATURES)


@given(
    st.integers(0, len(SOUND) - 90), st.binary(max_size=3) | st.sampled_from([b"9", b"0", b"null"])
)
def test_any_edit_gives_a_sound_table_or_a_refusal(at, edit):
    try:
        table = importing.unpack(resealed(SOUND[:at] + edit + SOUND[at + 1 :]), FEATURES).table
    except Malformed as refusal:
        assert str(refusal)
    else:
        assert list(table.game.breaches(table.state)) == []


def test_a_large_archive_moves_without_ever_being_in_memory(tmp_path):
    sitting = Sitting.of_people("deeds", 2)
    said = sitting.request("Ann", "narrate", text="Meanwhile")
    more = [replace(said, seq=said.seq + n, narration="x" * 10_000) for n in range(1, 2001)]
    rows = (Row(x.seq, f"#{x.seq}", encode(x)) for x in [*sitting.entries, *more])
    path = tmp_path / "large.tableside"
    with closing(open_database(str(tmp_path / "tables.db"))) as database, path.open("w+b") as file:
        database.append([Append("a" * 12, rows, "deeds")])
        table = history.load(database, "a" * 12, FEATURES)
        tracemalloc.start()
        try:
            file.writelines(copying.copy(database, table, Sealer(table)))
            with importing.opened(file, FEATURES) as arrived:
                database.append([arrived.append])
            _, peak = tracemalloc.get_traced_memory()
        finally:
            tracemalloc.stop()
        assert peak < path.stat().st_size / 3
        assert len(list(database.rows(arrived.table.id))) == table.version + 1


def test_an_export_outlives_a_note_that_is_removed_meanwhile(tmp_path):
    append = importing.unpack(SOUND, FEATURES).append
    with closing(open_database(str(tmp_path / "tables.db"))) as database:
        database.append([replace(append, blobs=[Blob("note", 2, "table", 1, b"{}")])])
        table = history.load(database, append.table_id, FEATURES)
        lines = copying.copy(database, table, Sealer(table))
        header = next(lines)
        database.run("DELETE FROM kept")
        assert "note" not in {
            blob.bucket
            for blob in importing.unpack(header + b"".join(lines), FEATURES).append.blobs
        }
