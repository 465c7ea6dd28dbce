import csv
import html
import json
import re
import shlex
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlencode

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.packs import MUDLARKS
from tests.support.server import tableside

HEIST = (Path(__file__).parents[2] / "format1/heist.toml").read_text(encoding="utf-8")
SLOW = "do=odds&odds.players=8&rules.reshuffle=empty"


def part(page, pattern):
    return html.unescape(re.search(pattern, page, re.DOTALL)[1])


def summary(page):
    return part(page, r'class="panel answer">(.*?)</p>')


def saved(page):
    return list(csv.reader(unquote(part(page, r'href="data:text/csv[^,]*,(.*?)"')).splitlines()))


def assert_the_command_line_agrees(page):
    command = part(re.sub("</?span>", "", page), "<code>(.*?)</code>")
    done = tableside(*shlex.split(command)[1:], "--csv")
    rows = [row for row in saved(page) if row[0] != "Assumed"]
    assert len(rows) > 1
    assert list(csv.reader(done.stdout.splitlines())) == rows, done.stderr


def line(server, path="/lab/deeds/job", **more):
    return connect(server.url.replace("http", "ws") + path, proxy=None, **more)


def last_frame(socket):
    return [json.loads(frame) for frame in socket][-1]


def test_a_comparisons_rules_do_not_reach_the_form_for_exact_odds(server):
    page = server.http.get("/lab/deeds?do=compare&runs=1&a.goal_per_player=7").text
    odds_form = part(page, r"<h2>Exact odds</h2>(.*?)</form>")
    assert 'name="a.' not in odds_form
    assert 'value="7" selected' not in odds_form


def test_a_link_shows_the_house_rules_that_it_applies(server):
    page = server.http.get("/lab/deeds?do=odds&rules.goal_per_player=7").text
    assert "reach 28 Progress" in summary(page)
    assert "<dt>Goal for each hero</dt> <dd>7</dd>" in page
    assert 'value="7" selected' in part(page, r"<h2>Exact odds</h2>(.*?)</form>")


@pytest.mark.parametrize(
    "query",
    [
        "deeds?do=odds&odds.players=2&odds.scores=3,3;4&rules.goal_per_player=3",
        "bastard?do=odds&odds.dice=4&odds.lucky=true&odds.sharer=2,3%2B",
        "deeds?do=simulate&runs=5&seed=a+b&trial.goal=0&a.progress_floor=0&b.goal_per_player=8",
        "capes?do=compare&runs=2&players=2&a.powers=published",
    ],
)
def test_an_answer_agrees_with_the_command_that_it_shows(server, query):
    assert_the_command_line_agrees(server.http.get(f"/lab/{query}").text)


def test_a_stopped_job_says_so_and_its_file_and_command_are_of_those_runs(server):
    with line(server) as socket:
        socket.send(SLOW)
        assert json.loads(socket.recv()) == {"done": 0, "wanted": 2000}
        socket.send("stop")
        page = last_frame(socket)["html"]
    runs = part(page, r"You stopped this after (\d+) of 2,000 runs")
    assert ["Assumed", "Runs", "Value", runs] in saved(page)
    assert "simulated, not exact" in summary(page)
    assert_the_command_line_agrees(page)


def test_jobs_whose_clients_have_gone_free_their_places(server):
    for _ in range(4):  # One more than one person may have.
        with line(server) as socket:
            socket.send(SLOW)
            assert "wanted" in json.loads(socket.recv())


def test_a_job_can_be_asked_for_without_a_socket_but_not_from_another_site(server):
    assert "99.65%" in server.http.post("/lab/deeds/job", content="do=odds").json()["html"]
    elsewhere = {"origin": "https://elsewhere.example"}
    assert (
        server.http.post("/lab/deeds/job", content="do=odds", headers=elsewhere).status_code == 403
    )
    with line(server, **elsewhere) as socket:
        assert "another site" in last_frame(socket)["reason"]


def with_files(server, files, **fields):
    for at, (name, text) in enumerate(files.items()):
        fields |= {f"files.{at}.name": name, f"files.{at}.text": text}
    form = urlencode({"do": "simulate", "runs": 2, "players": 4} | fields)
    return server.http.post(
        "/lab/bastard/job", content=form, headers={"accept": "application/json"}
    )


def test_a_heist_and_a_crew_from_files_are_broken_down(server, tmp_path, monkeypatch):
    grinder = tableside("character", "new", "bastard", "--random", "--seed", "1").stdout
    files = {"my heist.toml": HEIST, "one.toml": grinder}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    page = with_files(server, files).json()["html"]
    assert "By challenge" in page
    assert ["Assumed", "Players", "Value", "1"] in saved(page)
    monkeypatch.chdir(tmp_path)
    assert_the_command_line_agrees(page)


@pytest.mark.parametrize(
    ("files", "fields", "cause"),
    [
        ({"notes.txt": "hello"}, {}, "notes.txt: the file is not valid TOML"),
        ({"hero.toml": 'game = "deeds"'}, {}, "hero.toml: game: this file is for “deeds”"),
        ({"mud.toml": MUDLARKS.replace("2", "9")}, {}, "mud.toml: breeds[1]"),
        ({}, {"trial.pack": "pyproject.toml"}, "is not a BASTARD! pack"),
        ({"a.toml": HEIST, "b.toml": HEIST}, {}, "Only one heist"),
        ({}, {"trial.crew": "pyproject.toml"}, "is not a BASTARD! character"),
    ],
)
def test_a_bad_file_is_named_and_a_path_is_never_opened(server, files, fields, cause):
    refused = with_files(server, files, **fields)
    assert (refused.status_code, cause in refused.json()["reason"]) == (400, True)


def test_plain_requests_whose_clients_have_gone_free_their_places(server):
    for _ in range(4):
        with suppress(httpx.ReadTimeout):
            assert server.http.get(f"/lab/deeds?{SLOW}", timeout=0.3).status_code != 429
    assert server.http.get("/lab/deeds?do=odds").status_code == 200


def test_a_pack_is_played_with_and_the_command_names_its_file(server, tmp_path, monkeypatch):
    (tmp_path / "my pack.toml").write_text(MUDLARKS, encoding="utf-8")
    page = with_files(server, {"my pack.toml": MUDLARKS}).json()["html"]
    assert "Mudlark" in page
    monkeypatch.chdir(tmp_path)
    assert_the_command_line_agrees(page)
