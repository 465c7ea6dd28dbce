"""Other people's games, installed as real distributions."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.games import BUNDLED, install
from tests.support.server import Server, tableside

PEBBLES = "tests.kit.pebbles:GAME"


@pytest.fixture
def pebbles(monkeypatch, tmp_path):
    (tmp_path / "cracked.py").write_text("raise RuntimeError('the <b>dice</b> are missing')")
    install(monkeypatch, tmp_path, pebbles=PEBBLES, cracked="cracked:GAME", deeds=PEBBLES)


def test_a_broken_game_is_named_and_the_rest_still_run(pebbles, tmp_path):
    done = tableside("games", "--json")
    titles = {game["key"]: game["title"] for game in json.loads(done.stdout)}
    assert {*BUNDLED, "pebbles"} <= set(titles) and "cracked" not in titles
    assert titles["deeds"].startswith("Deeds") and "has the same key" in done.stderr
    assert "“cracked” failed to load. RuntimeError" in done.stderr
    assert "failed to load" in tableside("simulate", "cracked", "--runs", 1).stderr
    with Server(tmp_path / "tables.db") as server:
        front = server.http.get("/").text
        assert "the &lt;b&gt;dice" in front and "/new/pebbles" in front
        assert "“cracked” failed to load" in server.log
        assert "Pebbles has no exact odds" in server.http.get("/lab/pebbles").text
        assert "Guessed" in server.http.get("/lab/pebbles?do=simulate&runs=2").text


def test_the_smallest_game_is_checked_simulated_and_played(pebbles, tmp_path):
    assert tableside("check-game", "pebbles", "--moves", 20).returncode == 0
    done = tableside("simulate", "pebbles", "--runs", 3, "--length", 10, "--json")
    figures = json.loads(done.stdout)
    assert (figures["finished"], figures["moves"], figures["guessed_count"]) == (3, 30, 5)
    played = tableside("play", "pebbles", "--db", tmp_path / "t.db", stdin="hide no chance\n")
    assert "Last boast: no chance" in played.stdout


@pytest.mark.parametrize(
    ("command", "lack"),
    [
        ("odds pebbles --json", "exact odds. Simulate it instead"),
        ("character new pebbles", "character files"),
        ("sheet --blank pebbles -o unwritten.pdf", "sheet to print"),
    ],
)
def test_a_command_says_what_a_game_has_none_of(pebbles, command, lack):
    done = tableside(*command.split())
    assert (done.returncode, done.stderr) == (1, f"tableside: Pebbles has no {lack}.\n")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("Sticks", "play sticks"),
        ("Breaches", "too many were found"),
        ("OffersTooMuch", "was offered, and then refused"),
        ("StoresBadly", "a snapshot reads back differently"),
        ("LosesGuesses", "which reads as Guess(pebbles=701)"),
        ("CannotTell", "ZeroDivisionError: division by zero (faulty.py, line"),
        ("BotRaises", "lost for words"),
        ("FreeForAll", "moves without a person"),
        ("CannotDraw", "missing.html"),
        ("LeavesAPlace", "a place for “score”"),
        ("DropsTheMove", "`turn_panels` differs in “move”"),
        ("OffersNoSheet", "the sheet “bag”"),
    ],
)
def test_check_game_fails_a_faulty_game_and_names_the_cause(monkeypatch, tmp_path, fault, cause):
    source = f"from tests.kit.pebbles.faulty import {fault}\nGAME = {fault}()"
    (tmp_path / "spoiled.py").write_text(source)
    install(monkeypatch, tmp_path, pebbles="spoiled:GAME")
    done = tableside("check-game", "pebbles", "--moves", 30)
    assert done.returncode == 1
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1


def dump(db):
    with closing(sqlite3.connect(db)) as connection:
        return list(connection.iterdump())


def test_a_table_whose_game_has_gone_says_so_and_is_left_untouched(monkeypatch, tmp_path):
    db, copy = tmp_path / "tables.db", tmp_path / "copy.db"
    with monkeypatch.context() as installed:
        install(installed, tmp_path / "first", pebbles=PEBBLES)
        with Server(db) as server:
            wish = {"game": "pebbles", "name": "Ann", "bots": 1}
            made = server.http.post("/api/tables", json=wish).json()
    before, gone = dump(db), "which is not installed"
    path, bearer = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['token']}"}
    cookie = {"Cookie": f"seat_{made['id']}={made['token']}"}
    with Server(db) as server:
        moved = server.http.post(f"{path}/moves", json={"id": "a", "move": "hide"}, headers=bearer)
        assert gone in moved.text
        for page in ("/", f"/t/{made['id']}"):
            answer = server.http.get(page, headers=cookie)
            assert gone in answer.text and "seat_" not in answer.headers.get("set-cookie", "")
    assert gone in json.loads(tableside("tables", "--db", db, "--json").stdout)[0]["error"]
    assert tableside("backup", copy, "--db", db).returncode == 0
    assert dump(db) == before
    install(monkeypatch, tmp_path / "again", pebbles=PEBBLES)
    with Server(copy) as server:
        assert server.http.get(path, headers=bearer).json()["moves"] == [{"type": "hide"}]
