"""The browser's line over plain requests."""

from concurrent.futures import ThreadPoolExecutor

from tests.web.visitors import Browser, in_round_one

OPEN = {"page": "1", "open": "board strip"}


def poll(browser, table_id, **query):
    return browser._send("POST", f"/t/{table_id}/live/poll", params=OPEN | query)


def send(browser, table_id, id, form):
    message = {"id": id, "form": form}
    return browser._send("POST", f"/t/{table_id}/live/send", json=message).json()["answer"]


def test_a_poll_waits_for_news_and_a_lost_frame_is_made_good(server):
    _, ann, bo = in_round_one(server)
    browser = Browser(server, ann)
    first = poll(browser, ann.id).json()
    with ThreadPoolExecutor() as pool:
        held = pool.submit(poll, browser, ann.id, cursor=first["cursor"])
        bo.request("say", text="Hello")
        update = held.result().json()["update"]
    assert ["Hello" in passage for passage in update["story"]] == [True]
    assert "board" not in update["panels"]
    again = poll(browser, ann.id, cursor=first["cursor"]).json()["update"]
    assert "board" in again["panels"]
    assert "Hello" in again["story"][-1]


def test_a_message_sent_twice_lands_once(server):
    _, ann, _ = in_round_one(server)
    browser, before = Browser(server, ann), ann.view()["version"]
    answers = [send(browser, ann.id, "m1", "_request=say&text=Hi") for _ in range(2)]
    assert answers == [{"id": "m1", "version": before + 1}] * 2
    assert "not paused" in send(browser, ann.id, "m2", "_request=resume")["reason"]
    assert ann.view()["version"] == before + 1


def test_a_page_that_polls_is_company(server):
    gina, ann, _ = in_round_one(server)
    host = Browser(server, gina)
    first = poll(host, gina.id).json()
    poll(Browser(server, ann), ann.id)
    strip = poll(host, gina.id, cursor=first["cursor"]).json()["update"]["panels"]["strip"]
    assert strip != first["update"]["panels"]["strip"]


def test_only_those_with_a_place_can_poll(server):
    gina, ann, _ = in_round_one(server)
    browser, stranger = Browser(server, ann), Browser(server)
    cursor = poll(browser, ann.id).json()["cursor"]
    assert poll(stranger, ann.id, cursor=cursor).status_code == 403
    assert poll(stranger, ann.id, screen="wrong").status_code == 403
    for route in ("poll", "send"):
        assert browser.post(f"/t/{ann.id}/live/{route}", origin="null").status_code == 403
    gina.request("new_link", person=2)
    assert poll(browser, ann.id, cursor=cursor).status_code == 403
