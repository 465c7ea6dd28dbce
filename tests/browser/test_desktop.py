"""Hosting with no terminal, and under a path."""

import socket

from playwright.sync_api import expect

from tests.browser.pages import connected, from_menu, join, picture, play_solo, press
from tests.support import cloudflared
from tests.support.server import Server
from tests.web.features.test_switches import Desktop, pytestmark  # noqa: F401


def invitation_on(page):
    from_menu(page, "Invite")
    return page.locator("#invite").get_by_label("The link").input_value()


def test_the_operator_lets_friends_in_and_quits(device, tmp_path, monkeypatch):
    with Desktop(tmp_path, monkeypatch) as server:
        page = device(server.link)
        picture(page, "desktop-front")
        page.goto(f"{server.url}/new/deeds")
        page.get_by_label("Your name").fill("Ann")
        press(page, "Make the table")
        assert invitation_on(page).startswith(server.url)
        picture(page, "desktop-invite")
        page.get_by_role("link", name="Let friends in").click()
        page.get_by_role("button", name="Let in phones").click()
        expect(page.locator("#wifi")).to_contain_text("No phone is connected")
        picture(page, "desktop-wifi")
        page.get_by_role("link", name="Back to your table").click()
        connected(page)
        join(device, invitation_on(page), "Ben")

        page.set_viewport_size({"width": 1280, "height": 900})
        page.goto(f"{server.url}/friends")
        expect(page.locator("#wifi")).to_contain_text("1 device connected")
        cloudflared.install(tmp_path, monkeypatch, "fails")
        page.get_by_role("button", name="Let in friends far away").click()
        expect(page.locator("#far")).to_contain_text("gave no address")
        cloudflared.install(tmp_path, monkeypatch)
        page.get_by_role("button", name="Try again").click()
        expect(page.locator("#far")).to_contain_text("On, at https://")
        picture(page, "desktop-far")
        page.get_by_role("button", name="Quit Tableside").click()
        expect(page.get_by_role("heading")).to_have_text("Tableside has stopped")
        assert server.process.wait(30) == 0


def test_a_site_under_a_path_keeps_its_links_cookies_and_socket_there(device, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    site = f"http://127.0.0.1:{port}/Club/games"
    server = Server(tmp_path / "tables.db", "--public-url", f"{site}/")
    server.port = port
    with server:
        page, asked = device(site), []
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda line: asked.append(line.url.replace("ws:", "http:")))
        play_solo(page, "deeds")
        link = invitation_on(page)
        assert link.startswith(f"{site}/t/")
        assert any("/live" in url for url in asked)
        assert [url for url in asked if not url.startswith(f"{site}/")] == []
        assert {each["path"][:12] for each in page.context.cookies()} == {"/Club/games/"}
        # As from a proxy that takes the path off.
        ann = server.table("deeds", bots=2)
        assert ann.url.startswith(f"{site}/t/") and ann.move()
        entering = server.http.get(ann.url.removeprefix(site))
        assert entering.headers["location"].startswith(f"/Club/games/t/{ann.id}")
