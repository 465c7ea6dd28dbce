import json
import re
from pathlib import Path

import pytest

from tests.support.games import BUNDLED
from tests.support.packs import MUDLARKS
from tests.support.server import tableside

TRANSCRIPTS = Path(__file__).parents[1] / "transcripts"


@pytest.fixture
def db(tmp_path):
    return ("--db", tmp_path / "tables.db")


@pytest.mark.parametrize("key", BUNDLED)
def test_a_transcript_plays_as_it_says(db, key):
    """The first line has the flags. A line that starts with "#=" is expected in the output."""
    script = (TRANSCRIPTS / f"{key}.txt").read_text(encoding="utf-8")
    done = tableside("play", key, *script.splitlines()[0].split()[1:], *db, stdin=script)
    assert done.returncode == 0, done.stderr
    output = done.stdout
    for expected in re.findall(r"(?m)^#= (.*)", script):
        assert expected in output
        output = output.partition(expected)[2]


def test_a_game_is_saved_and_goes_on(db):
    first = tableside(
        "play", "deeds", "--cards", "9D 6C 7C KS 2H", *db, stdin="\ufeffHero\r\n\r\n1\r\n"
    )
    again = tableside(
        "play", "deeds", "--resume", first.stderr.split()[-1], *db, stdin="help\nmoves\nundo\n"
    )
    assert "Hand: 9♦ 6♣ 7♣ K♠ 2♥" in again.stdout
    assert again.stdout.rstrip().endswith("1. ready")


@pytest.mark.parametrize(
    ("line", "cause"), [("dance", "Not understood"), ("r", "Ambiguous"), ("tally", "Not allowed")]
)
def test_a_bad_line_in_a_pipe_stops_with_its_number_and_cause(db, line, cause):
    done = tableside("play", "deeds", *db, stdin=f"hero\n{line}\nready\n")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"line 2: {cause}" in done.stderr


def test_what_people_type_stays_text_in_a_terminal(db):
    done = tableside(
        "play", "capes", "--name", "[red]O'Neil 李🦸", *db, stdin="tell \x1b]0;x\x07[bold]Hi\n"
    )
    assert "[red]O'Neil 李🦸: “]0;x[bold]Hi”" in done.stdout
    assert "\x1b" not in done.stdout + tableside("tables", *db).stdout


def test_a_table_is_listed_exported_imported_and_deleted(db, tmp_path):
    def listed(*where):
        return [
            row["id"] for row in json.loads(tableside("tables", "list", "--json", *where).stdout)
        ]

    tableside("play", "bastard", *db, stdin="grinder\nready\n")
    (table,), archive, other = (
        listed(*db),
        tmp_path / "a.tableside",
        ("--db", tmp_path / "other.db"),
    )
    assert "### The Gasworks Job" in tableside("tables", "chronicle", table, *db).stdout
    assert f"/t/{table}/seat/" in tableside("tables", "link", table, "player", *db).stdout
    tableside("tables", "export", table, "-o", archive, *db)
    moved = json.loads(tableside("tables", "import", archive, "--json", *other).stdout)
    assert list(moved["links"]) == ["Player"]

    archive.write_bytes(archive.read_bytes()[:-200])
    assert "cut short" in tableside("tables", "import", archive, *other).stderr
    assert listed(*other) == [moved["id"]]
    assert "Add --yes" in tableside("tables", "delete", table, *db).stderr
    tableside("tables", "delete", table, "--yes", *db)
    assert listed(*db) == []


def test_the_aids_are_typed_with_or_without_a_slash(tmp_path):
    lines = "dice 3 5\nroll 2d6+1\n/ask likely Is it?\nname\nroll 999d6\n"
    done = tableside("play", "capes", "--db", tmp_path / "t.db", stdin=lines)
    for told in ("rolls 2d6+1, and gets 9. [3 5]", "odds of a yes were 75%", "A name for Player:"):
        assert told in done.stdout
    assert "line 5: Not understood: “999d6”: a roll has from 1 to 40 dice." in done.stderr


def test_a_game_is_played_with_a_pack_and_a_saved_one_takes_no_more(db, tmp_path):
    (pack := tmp_path / "mud.toml").write_text(MUDLARKS, encoding="utf-8")
    assert "Mudlark" in tableside("play", "bastard", "--pack", pack, *db, stdin="1\n").stdout
    again = tableside("play", "bastard", "--pack", pack, "--resume", "any", *db)
    assert "keeps its own packs" in again.stderr
