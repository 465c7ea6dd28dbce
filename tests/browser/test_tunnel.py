"""What the host of a shared server sees when its tunnel is lost."""

import os
import signal

from playwright.sync_api import expect

from tests.browser.pages import connected, picture, press
from tests.web.features.test_sharing import Shared, Visitor, pytestmark  # noqa: F401


def test_the_host_is_told_of_a_new_address_and_invitations_use_it(device, tmp_path, monkeypatch):
    with Shared(tmp_path, monkeypatch, "--password", "ours") as server:
        ann = server.table("deeds", password="ours", bots=1)
        page = device(f"{server.url}/t/{ann.id}/seat/{ann.token}")
        connected(page)
        os.kill(server.tunnel["pid"], signal.SIGUSR1)
        notice = page.locator('[data-tunnel="moved"]')
        expect(notice).to_be_visible()
        picture(page, "tunnel-moved")
        notice.get_by_role("button", name="Invite").click()
        link = page.locator("#invite").get_by_label("The link").first.input_value()
        server.tunnel = server.notes()
        assert link.startswith(server.tunnel["url"])
        preview = Visitor(server).ask(link).text
        assert f'property="og:image" content="{server.tunnel["url"]}/icon/' in preview
        page.keyboard.press("Escape")
        press(page, "Dismiss")
        expect(notice).to_have_count(0)
