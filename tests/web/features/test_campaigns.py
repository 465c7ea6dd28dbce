"""A browser's characters, over several tables."""

import re
from html import unescape
from urllib.parse import parse_qs

import pytest

from tableside.games import find_game
from tableside.kit import Chance
from tableside.kit.files import write_document
from tests.web.visitors import Browser, words


def solo(server, browser=None, **more):
    client = server.table("bastard", role="player", **more)
    browser = browser or Browser(server)
    browser.get(client.url)
    return client, browser


def rolled(seed):
    return write_document("bastard", find_game("bastard").random_character(Chance(seed)))


def with_a_grinder(server):
    client, browser = solo(server)
    client.request("bring_file", text=rolled(1))
    return client, browser


def sheet(browser, client):
    return browser.get(f"/t/{client.id}/files/character").text


def changed(browser, client, field, value):
    return re.sub(rf"(?m)^{field} = .*$", f"{field} = {value}", sheet(browser, client), count=1)


def gain(browser, client, coins):
    client.request("bring_file", text=changed(browser, client, "coins", coins))
    assert f"coins = {coins}" in sheet(browser, client)


def names(browser):
    return re.findall(r'<b translate="no">(.*?)</b>', words(browser.get("/characters")))


def offers(browser, client):
    html = browser.sheet(client.id, "your-characters")
    return [parse_qs(unescape(each)) for each in re.findall(r'name="_with" value="([^"]*)"', html)]


def at_a_second_table(server, browser):
    client, _ = solo(server, browser)
    assert "Play as" in browser.get(f"/t/{client.id}/onward").json()["html"]
    (offer,) = offers(browser, client)
    assert browser.post(f"/t/{client.id}", offer).status_code == 200
    return client


@pytest.mark.parametrize("grows", [0, 1])
def test_a_character_at_two_tables_is_one_and_comes_with_their_gains(server, grows):
    first, browser = with_a_grinder(server)
    both = first, at_a_second_table(server, browser)
    gain(browser, both[grows], 77)
    third = at_a_second_table(server, browser)
    assert "coins = 77" in sheet(browser, third)
    assert len(names(browser)) == 1


def test_gains_at_both_tables_are_a_question_that_is_asked_once(server):
    first, browser = with_a_grinder(server)
    second = at_a_second_table(server, browser)
    gain(browser, first, 77)
    gain(browser, second, 88)
    asked = words(browser.post(f"/t/{first.id}/solo"))
    assert ("comes?" in asked, "77" in asked, "88" in asked) == (True, True, True)
    third, _ = solo(server, browser)
    (richer,) = [each for each in offers(browser, third) if "coins = 88" in each["text"][0]]
    browser.post(f"/t/{third.id}", richer)
    assert "coins = 88" in sheet(browser, at_a_second_table(server, browser))
    assert "coins = 77" in sheet(browser, first)


def test_a_rename_makes_no_second_character_and_a_replacement_does(server):
    first, browser = with_a_grinder(server)
    second = at_a_second_table(server, browser)
    second.request("bring_file", text=changed(browser, second, "name", '"Old Nan"'))
    assert names(browser) == ["Old Nan"]
    second.request("bring_file", text=rolled(2))
    assert len(names(browser)) == 2
    second.request("take_back")
    assert names(browser) == ["Old Nan"]
    assert "Old Nan" not in sheet(browser, first)


def test_play_solo_goes_on_at_the_characters_own_table(server):
    first, browser = with_a_grinder(server)
    assert browser.post(f"/t/{first.id}/solo").url.path == f"/t/{first.id}"
    page = browser.post(f"/t/{first.id}/solo", {"adventure": "tithe-train"})
    assert (page.url.path, first.view()["adventure"]["key"]) == (f"/t/{first.id}", "tithe-train")


def test_a_character_and_their_memories_can_outlive_their_table(server):
    first, browser = with_a_grinder(server)
    first.request("remember", text="Kit owes us.")
    (name,) = names(browser)
    assert f"What {name} gained here goes" in words(browser.get(f"/t/{first.id}?open=menu"))
    kept = browser.post(f"/t/{first.id}/solo", {"head": first.id, "away": "yes"}).url.path
    browser.post(f"/t/{first.id}/delete")
    assert names(browser) == [name]
    assert "Kit owes us." in browser.get(f"{kept}/sheets/campaign").text


def test_play_solo_knows_every_table(server):
    browser = Browser(server)
    first = re.search(
        r'name="adventure" value="([^"]+)" checked', browser.get("/solo/bastard").text
    )
    solo(server, browser, adventure=first[1])
    for _ in range(4):
        solo(server, browser)
    assert first[0] not in browser.get("/solo/bastard").text


def test_your_own_adventure_is_offered_after_an_ending(server):
    ann = server.table("deeds", bots=2, adventure="final-demand", standing_orders=True)
    while not ann.view()["adventure"]["ending"]:
        ann.move(server.http.get(f"{ann.path}/hint", headers=ann.headers).json()["move"])
    while choices := ann.view()["choices"]:
        ann.move(choices[0]["move"])
    browser = Browser(server, ann)
    browser.post("/write", {"start": "deeds/low-water"})
    onward = browser.get(f"/t/{ann.id}/onward").json()
    assert onward["found"].startswith("Ending 1 of")
    browser.post(re.search('action="(.*?)"', onward["html"])[1], {"_request": "start_adventure"})
    assert ann.view()["adventure"]["key"] == "own"


def test_importing_your_own_archive_does_not_double_a_characters_adventures(server):
    ann = server.table("deeds", role="player", bots=2, adventure="final-demand")
    while not ann.view()["adventure"]["ending"]:
        ann.move(server.http.get(f"{ann.path}/hint", headers=ann.headers).json()["move"])
    browser = Browser(server, ann)
    archive = browser.get(f"/t/{ann.id}/archive").content
    browser._send("POST", "/import", files={"archive": archive})
    front = words(browser.get("/"))
    assert len(set(re.findall(r'href="/t/(\w+)"', front))) == 2
    assert "· 1 adventure" in front
