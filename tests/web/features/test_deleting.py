"""A host deletes a table, and its guests keep their characters."""

import re

import pytest

from tableside.games import find_game
from tableside.kit import Chance
from tableside.kit.files import write_document
from tests.support.games import BUNDLED
from tests.web.visitors import Browser, words


def with_a_guest(server, game, **wish):
    gina = server.table(game, "Gina", title="Secret Fridays", **wish)
    bo, text = gina.invite("Bo"), write_document(game, find_game(game).random_character(Chance(1)))
    bo.request("bring_file", text=text)
    return gina, bo, text


def delete(host):
    return host.server.http.delete(host.path, headers=host.headers)


def file_at(browser, page):
    return browser.get(f"{page.url.path}/files/character").text


@pytest.mark.parametrize("game", BUNDLED)
def test_a_guests_cookie_and_link_lead_to_their_character_and_to_nothing_else(server, game):
    gina, bo, text = with_a_guest(server, game)
    watcher = gina.invite("Wes", role="watcher")
    gina.request("say", text="Between ourselves")
    phone, laptop, host = Browser(server, bo), Browser(server, bo), Browser(server, gina)
    assert "The others keep their characters" in host.get(f"/t/{bo.id}?open=menu").text
    host.post(f"/t/{gina.id}/delete")

    name = re.search('name = "(.*)"', text)[1]
    assert name in words(phone.get("/"))
    page, fresh = laptop.get(f"/t/{bo.id}"), Browser(server, bo)
    assert f"The table where you played {name} was deleted" in words(page)
    assert file_at(laptop, page) == file_at(phone, page) == file_at(fresh, fresh.page) == text
    assert not re.search("Gina|Secret Fridays|Between ourselves", page.text)
    assert [Browser(server, each).page.status_code for each in (gina, watcher)] == [404, 404]
    assert server.http.get(bo.path, headers=bo.headers).status_code == 404

    laptop.post(f"{page.url.path}/delete")
    assert Browser(server, bo).page.status_code == 404


def test_a_host_cannot_take_a_character_away_by_first_cancelling_its_players_link(server):
    gina, bo, text = with_a_guest(server, "bastard")
    issued = Browser(server)
    link = f"/t/{bo.id}/seat/{gina.request('new_link', person=2)['token']}"
    delete(gina)
    old, page = Browser(server, bo), issued.get(link)
    assert old.page.status_code == 403  # The link may be on a lost phone.
    assert old.get(page.url.path).status_code == 403
    download = re.search('href="([^"]*/character)"', old.page.text)[1]
    assert old.get(download).text == file_at(issued, page) == text
    assert issued.post(f"{page.url.path}/delete").status_code == 409


def test_someone_who_was_removed_keeps_their_character_too(server):
    gina, bo, text = with_a_guest(server, "deeds")
    gina.request("remove", person=2)
    delete(gina)
    own = Browser(server, bo)
    assert file_at(own, own.page) == text


def test_a_character_takes_along_the_house_rules_that_they_need(server):
    gina = server.table("capes", "Gina", options={"drives": "published"})
    bo = gina.invite("Bo")
    hero = next(
        each
        for seed in range(20)
        if (each := find_game("capes").random_character(Chance(seed), "published")).drives
    )
    bo.request("bring_file", text=write_document("capes", hero))
    assert delete(gina).status_code == 204
    own = Browser(server, bo)
    assert file_at(own, own.page) == write_document("capes", hero)
