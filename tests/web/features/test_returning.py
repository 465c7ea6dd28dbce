"""“That's me”: getting back in from another browser."""

from tableside.table.core import tokens
from tests.support.server import Server
from tests.web.visitors import Browser, in_round_one, words


def invitation(host):
    return f"/t/{host.id}/join/{host.welcome['invitation']}"


def knock(server, host, person):
    browser = Browser(server)
    browser.get(invitation(host))
    return browser, browser.post(f"{invitation(host)}/back", {"person": person})


def answer(approver, number, let_in=True):
    return approver.post(request={"type": "answer_return", "id": number, "let_in": let_in})


def test_the_host_lets_a_player_back_in_and_the_old_browser_still_works(server):
    gina, ann, bo = in_round_one(server)
    browser, page = knock(server, gina, 2)
    browser.post(f"{invitation(gina)}/back", {"person": 2})  # A second tap.
    [asker] = gina.view()["returning"]
    assert asker["word"] in page.text
    assert asker["word"] in browser.get(invitation(gina)).text
    assert browser.get(f"/t/{gina.id}").status_code == 403
    assert bo.view()["returning"] == []
    assert "Only the host" in answer(bo, asker["id"]).json()["reason"]

    assert answer(gina, asker["id"]).status_code == 200
    assert browser.get(page.url).url.path == f"/t/{gina.id}"
    headers = {"Authorization": f"Bearer {browser.cookies[f'seat_{gina.id}']}"}
    theirs = server.http.get(gina.path, headers=headers).json()
    assert theirs == ann.view() | {"proven": False, "let_in": []}
    assert "Gina lets Ann back in" in ann.view()["story"][-1]["lines"][0]["text"]

    gina.request("new_link", person=2)
    assert server.http.get(gina.path, headers=headers).status_code == 403
    assert "Take a seat" in browser.get(invitation(gina)).text


def test_a_seated_person_but_no_watcher_answers_for_the_host(server):
    gina, ann, _ = in_round_one(server)
    watcher = gina.invite("Wes", "watcher")
    browser, page = knock(server, gina, 1)
    [asker] = ann.view()["returning"]
    assert answer(watcher, asker["id"]).status_code == 409
    assert answer(ann, asker["id"], let_in=False).status_code == 200
    assert "turned down" in browser.get(page.url).text
    assert answer(ann, asker["id"]).status_code == 409
    assert browser.get(f"/t/{gina.id}").status_code == 403


def test_a_taken_name_points_the_way_back(server):
    gina, _, _ = in_round_one(server)
    page = words(Browser(server).post(invitation(gina), {"name": "ANN"}))
    assert "Are you the Ann" in page
    assert 'form="back" name="person" value="2">That\'s me' in page


def test_a_lone_host_is_told_what_to_do(server):
    ann = server.table("deeds", bots=2)
    version = ann.view()["version"]
    assert f"tableside tables link {ann.id}" in knock(server, ann, 1)[1].text
    assert ann.view()["version"] == version


def test_a_request_can_be_cancelled_and_bad_ones_say_why(server):
    gina, _, _ = in_round_one(server)
    browser, page = knock(server, gina, 2)
    assert "Take a seat" in browser.post(f"{page.url}/withdraw").text
    assert "not at this table" in browser.post(page.url, {"person": 9}).text
    assert browser.post(page.url, {"person": "x"}).status_code == 400
    assert browser.post(f"/t/{gina.id}/join/wrong/back", {"person": 2}).status_code == 403
    assert "blocking cookies" in Browser(server).post(page.url, {"person": 2}).text
    assert gina.view()["returning"] == []


def test_a_request_outlasts_a_restart_is_answered_elsewhere_and_shows_no_key(tmp_path):
    with Server(tmp_path / "t.db") as one, Server(tmp_path / "t.db") as two:
        gina = one.table("deeds", "Gina")
        gina.invite("Ann")
        browser, page = knock(two, gina, 2)
        token, host = browser.cookies["spare_token"], Browser(one, gina)
        archive = host.get(f"/t/{gina.id}/archive")
        assert "knocked" in archive.text
        for text in (page.text, host.page.text, str(gina.view()), archive.text):
            assert token not in text
            assert tokens.hashed(token) not in text
        two.restart()
        assert browser.get(f"{page.url}/waiting").json() == {"waiting": True}
        answer(gina, gina.view()["returning"][0]["id"])
        assert browser.get(page.url).url.path == f"/t/{gina.id}"
