"""Adventures through the API and the front page."""

import json
from functools import cache

import httpx
import pytest

from tests.support.server import tableside

GAMES = ["deeds", "capes", "bastard"]


@cache
def listed(game):
    return json.loads(tableside("adventures", game, "--json").stdout)


def test_a_name_is_remembered_as_it_was_typed(server):
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as browser:
        browser.get("/")
        browser.post("/new/deeds", data={"name": "100% Ælin; 李%41", "bots": "1"})
        assert 'value="100% Ælin; 李%41"' in browser.get("/solo/capes").text


def test_a_mistyped_adventure_is_refused_with_the_nearest(server):
    key = listed("deeds")[0]["key"]
    made = server.http.post(
        "/api/tables", json={"game": "deeds", "name": "Ann", "adventure": key[:-1]}
    )
    assert made.status_code == 400
    assert key in made.json()["reason"]


def test_another_adventure_waits_for_the_end_of_the_scene(server):
    key = listed("deeds")[0]["key"]
    ann = server.table("deeds", bots=1, adventure=key)
    while not ann.view()["view"].get("hand"):
        ann.move()
    refusal = ann.post(request={"type": "start_adventure", "key": key})
    assert (refusal.status_code, "Finish this scene" in refusal.text) == (409, True)


def test_another_adventure_is_offered_until_the_chosen_scene_is_dealt(server):
    first, second = (each["key"] for each in listed("deeds")[:2])
    gina = server.table("deeds", "Gina", adventure=first)
    ann = gina.invite("Ann")
    ann.move()
    ann.move({"type": "follow", "lead": 0})
    with httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False) as browser:
        browser.get(gina.url)
        sheet = f"/t/{gina.id}/sheets/adventure"
        assert "Start it" in browser.get(sheet).text
        gina.request("start_adventure", key=second)
        ann.move({"type": "follow", "lead": 0})
        gina.move({"type": "frame", "goal": "Save the city"})
        assert "another adventure between scenes" in browser.get(sheet).text


def said_with_its_line(server, ann, move):
    line = server.http.post(f"{ann.path}/line", json={"move": move}, headers=ann.headers).json()
    seq = ann.move(move, offered_line=True)["version"]
    passage = next(each for each in ann.view()["story"] if each["seq"] == seq)
    assert passage.get("narration", "") == line["text"]
    return line["text"]


def test_the_line_that_is_offered_is_the_line_that_is_said(server):
    pack = 'game = "deeds"\nkind = "pack"\nname = "Mine"\n'
    gina = server.table(
        "deeds", packs=[pack + '[[lines]]\nwhen = ["played"]\ntext = "A bell rings."']
    )
    ann = gina.invite("Bo")
    ann.move()
    gina.move({"type": "frame", "goal": "Hold on"})
    while not (plays := [move for move in ann.view()["moves"] if move["type"] == "play"]):
        gina.move()
    assert said_with_its_line(server, ann, plays[0]) == "A bell rings."


def test_a_written_deed_needs_no_line(server):
    ann = server.table("deeds", bots=1, adventure=listed("deeds")[0]["key"])
    while not ann.view()["view"].get("hand"):
        ann.move()
    assert said_with_its_line(server, ann, ann.view()["choices"][0]["move"]) == ""


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_three_adventures_whose_files_check(game, tmp_path):
    adventures = listed(game)
    assert len(adventures) == 3
    file = tmp_path / "mine.toml"
    file.write_text(tableside("adventures", game, adventures[0]["key"]).stdout, "utf-8")
    assert json.loads(tableside("check", file, "--json").stdout)["name"] == adventures[0]["title"]
